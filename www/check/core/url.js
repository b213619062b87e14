// Reads and writes this tab's URLs. docs/storage.md lists their fields.
import { Refusal } from "../../common/refusal.js";

/** @import { Doc, Problem } from "./state.js" */

const VERSION = 1;

/** @type {(doc: Omit<Doc, "id">) => string} `problem` goes last, so that a URL that was cut short lacks it. */
export const writeUrl = ({ problem, fields }) =>
  `#${new URLSearchParams({ check: String(VERSION), ...fields, problem })}`;

/**
 * Refuses a malformed URL. Its values are not checked here: they go into the boxes as if they had been typed.
 * @type {(url: string, problems: Record<Doc["problem"], Problem>) => Omit<Doc, "id">}
 */
export function readUrl(url, problems) {
  const entries = [...new URLSearchParams(url.slice(1))];
  const { check: version, problem, ...fields } = Object.fromEntries(entries);
  if (Number(version) > VERSION) throw new Refusal((words) => words.check.url.newer);
  const [names, known] = [Object.keys(fields), Object.values(problems).flatMap(({ fields }) => fields)];
  const isWhole = entries.length === names.length + 2 && names.every((name) => known.includes(name));
  if (version === String(VERSION) && (problem === "baekjoon" || problem === "euler") && isWhole)
    return { problem, fields };
  throw new Refusal((words) => words.check.url.damaged);
}

/**
 * The URL of the problem on screen. It leaves out what was typed for the other one, which the user cannot see.
 * @type {(doc: Doc, shown: Problem) => string}
 */
export function urlToShare({ problem, fields }, shown) {
  const own = Object.entries(fields).filter(([name]) => shown.fields.includes(name));
  return writeUrl({ problem, fields: Object.fromEntries(own) });
}
