// What `chainlab check puyo` says of a program that fails.
import { describeCause, findCause } from "../../www/check/baekjoon/suspect.js";
import { words } from "../../www/common/language.js";
import { resolve_chain, write_position } from "../../www/pkg/puyo.js";
import { countPuyo } from "./trials.js";

/** @import { Run } from "./program.js" */
/** @import { Outcome } from "./search.js" */
/** @import { Trial } from "./trials.js" */

const FIELDS_A_LINE = 8;
const LINES_QUOTED = 12;
const LONGEST_QUOTED_LINE = 200;

/**
 * Indents a program's output under a heading, without any control characters that could affect the terminal.
 * @type {(heading: string, lines: string[]) => string[]}
 */
function quoted(heading, lines) {
  const plain = lines.map((line) => line.replace(/\p{Cc}/gu, " ").slice(0, LONGEST_QUOTED_LINE));
  return plain.join("").trim() ? [[heading, ...plain.map((line) => `  ${line}`.trimEnd())].join("\n")] : [];
}

/** @param {string[]} rows */
function fieldsAfterLinks(rows) {
  const fields = resolve_chain(rows).links.map((link, index) => [
    String(index + 1).padEnd(rows[0].length),
    ...link.rows.slice(-rows.length),
  ]);
  const blocks = [];
  for (let first = 0; first < fields.length; first += FIELDS_A_LINE) {
    const some = fields.slice(first, first + FIELDS_A_LINE);
    const lines = some[0].map((_, line) => some.map((field) => field[line]).join("   "));
    blocks.push(lines.map((line) => line.trimEnd()).join("\n"));
  }
  return blocks.length > 0 ? [`${words.command.afterLinks}\n${blocks.join("\n\n")}`] : [];
}

/**
 * How a run ended, and what it printed if that was no answer.
 * @type {(run: Run, seconds: number) => string}
 */
function describeRun({ end, answer, output, errors, exit }, seconds) {
  const text = words.command;
  if (answer !== undefined) return text.ends.answered({ answer });
  const ends = { crashed: text.ends.crashed({ exit }), hung: text.ends.hung({ seconds }), flooded: text.ends.flooded };
  return [
    Reflect.get(ends, end) ?? (output.trim() ? text.ends.garbled : text.ends.silent),
    ...quoted(text.output, output.trimEnd().split("\n").slice(0, LINES_QUOTED)),
    ...quoted(text.errors, errors.trimEnd().split("\n").slice(-LINES_QUOTED)),
  ].join("\n\n");
}

/** @type {(failure: Trial, outcome: Outcome) => string[]} */
function causeOf({ run }, { trials, varies }) {
  if (varies) return [words.command.varies];
  const cause = findCause(trials.map(({ rows, run }) => ({ rows, answer: run.answer })));
  const { heading, sentences } = describeCause(cause);
  // What a crash or stray output shows has already been said.
  if (run.end !== "answered" && sentences.length === 0) return [];
  return [[heading, ...sentences.map((sentence) => `- ${sentence}`)].join("\n")];
}

/** @type {(run: Run, seconds: number) => string} */
export const describeSilence = (run, seconds) => `${words.command.neverAnswered}\n${describeRun(run, seconds)}`;

/** @type {(failure: Trial, outcome: Outcome, seconds: number) => string} */
export function describeFailure(failure, outcome, seconds) {
  const text = words.command;
  const { rows, chains, run } = failure;
  return [
    `${text.failed({ number: outcome.tried, puyo: countPuyo(failure) })}\n${rows.join("\n")}`,
    `${text.expected({ chains })}\n${describeRun(run, seconds)}`,
    ...fieldsAfterLinks(rows),
    ...causeOf(failure, outcome),
    `${text.url}\n${write_position({ rows }, "chainlab")}`,
  ].join("\n\n");
}
