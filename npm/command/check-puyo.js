// `chainlab check puyo`: its options, its progress and its report.
import { availableParallelism } from "node:os";
import { stripVTControlCharacters } from "node:util";
import { describeLikely, suspect } from "../../www/check/baekjoon/suspect.js";
import { words } from "../../www/common/language.js";
import { Refusal } from "../../www/common/refusal.js";
import { resolve_chain, test_grids, write_position } from "../../www/pkg/chainlab.js";
import { wholeOption } from "./input.js";
import { endProgramsOnExit, runProgram } from "./program.js";
import { countPuyo, search } from "./search.js";

/** @import { Progress, Trial } from "./search.js" */

const USUAL_GRIDS = 200;
const USUAL_SECONDS = 5;
const MOST_SECONDS = 3600;
const MOST_JOBS = 256;
const FIELDS_A_LINE = 8;
const LINES_QUOTED = 12;
const LONGEST_QUOTED_LINE = 200;

/** @type {(name: string, value: number, least: number, most: number) => number} */
function within(name, value, least, most) {
  if (value >= least && value <= most) return value;
  throw new Refusal((words) => words.command.outOfRange({ name, least, most }));
}

/** @param {string} text On a terminal, it replaces the previous line of progress. */
const showProgress = (text) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);

/**
 * Indents a program's output under a heading, without any control characters that could affect the terminal.
 * @type {(heading: string, lines: string[]) => string[]}
 */
function quoted(heading, lines) {
  const plain = lines.map((line) =>
    stripVTControlCharacters(line)
      .replace(/\p{Cc}/gu, " ")
      .slice(0, LONGEST_QUOTED_LINE),
  );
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

/** @type {(failure: Trial, trials: Trial[], tried: number, seconds: number) => string} */
export function describeFailure(failure, trials, tried, seconds) {
  const text = words.command;
  const { rows, chains, run } = failure;
  const ends = {
    answered: text.ends.answered({ answer: run.answer ?? 0 }),
    garbled: run.output.trim() ? text.ends.garbled : text.ends.silent,
    crashed: text.ends.crashed({ exit: run.exit }),
    hung: text.ends.hung({ seconds }),
    flooded: text.ends.flooded,
  };
  const { heading, sentences } = describeLikely(
    suspect(trials.map(({ rows, run }) => ({ rows, answer: run.answer }))).overall,
  );
  const printed = [
    ...quoted(text.output, run.output.trimEnd().split("\n").slice(0, LINES_QUOTED)),
    ...quoted(text.errors, run.errors.trimEnd().split("\n").slice(-LINES_QUOTED)),
  ];
  // A program that gives no answer even for an empty grid has some other fault, so no grid is shown.
  if (run.end !== "answered" && countPuyo(failure) === 0)
    return [`${text.failedAtOnce}\n${ends[run.end]}`, ...printed].join("\n\n");
  return [
    `${text.failed({ number: tried, puyo: countPuyo(failure) })}\n${rows.join("\n")}`,
    `${text.expected({ chains })}\n${ends[run.end]}`,
    ...(run.end === "answered" ? [] : printed),
    ...fieldsAfterLinks(rows),
    ...(run.end === "answered" || sentences.length > 0
      ? [[heading, ...sentences.map((sentence) => `- ${sentence}`)].join("\n")]
      : []),
    `${text.url}\n${write_position({ rows }, "chainlab")}`,
  ].join("\n\n");
}

/** @type {import("./input.js").Subcommand} */
export const checkPuyo = {
  usage: "[--grids N] [--seed N] [--timeout SECONDS] [--jobs N] -- COMMAND…",
  operands: [1, Infinity],
  options: ["grids", "seed", "timeout", "jobs"],
  async run(command, options) {
    const grids = test_grids(wholeOption(options, "grids") ?? USUAL_GRIDS, { seed: wholeOption(options, "seed") });
    const jobs = within(
      "--jobs",
      wholeOption(options, "jobs") ?? Math.min(availableParallelism(), MOST_JOBS),
      1,
      MOST_JOBS,
    );
    const seconds = within("--timeout", Number(options.timeout ?? USUAL_SECONDS), 0.01, MOST_SECONDS);
    /** @param {Progress} progress */
    const onProgress = (progress) =>
      showProgress(
        "grid" in progress
          ? words.command.trying({ ...progress, grids: grids.length })
          : words.command.shrinking(progress),
      );

    endProgramsOnExit();
    const searching = search(grids, {
      program: runProgram.bind(null, command),
      jobs,
      timeout: 1000 * seconds,
      onProgress,
    });
    const { tried, failure, trials } = await searching.finally(() => showProgress(""));
    if (!failure)
      return { text: words.command.passed({ grids: tried }), json: { passed: true, grids: tried }, exitCode: 0 };
    const json = {
      passed: false,
      grids: tried,
      rows: failure.rows,
      expected: failure.chains,
      got: failure.run.answer ?? null,
    };
    return { text: describeFailure(failure, trials, tried, seconds), json, exitCode: 1 };
  },
};
