// Reads and writes this tab's URLs. docs/storage.md lists their fields.
import { Refusal } from "../../common/refusal.js";

/** @import { Doc } from "./state.js" */

const VERSION = 1;
/** Baekjoon has one for each grid. */
export const FIELDS = {
  baekjoon: Array.from({ length: 12 }, (_, index) => `a${index + 1}`),
  euler: ["counts", "faces", "visits"],
};

/** @type {(doc: Omit<Doc, "id">) => string} `problem` goes last, so that a URL that was cut short lacks it. */
export const writeUrl = ({ problem, fields }) =>
  `#${new URLSearchParams({ check: String(VERSION), ...fields, problem })}`;

/**
 * Refuses a malformed URL. Its values are not checked here: they go into the boxes as if they had been typed.
 * @type {(url: string) => Omit<Doc, "id">}
 */
export function readUrl(url) {
  const entries = [...new URLSearchParams(url.slice(1))];
  const { check: version, problem, ...fields } = Object.fromEntries(entries);
  if (Number(version) > VERSION) throw new Refusal((words) => words.check.url.newer);
  const [names, known] = [Object.keys(fields), Object.values(FIELDS).flat()];
  const isWhole = entries.length === names.length + 2 && names.every((name) => known.includes(name));
  if (version === String(VERSION) && (problem === "baekjoon" || problem === "euler") && isWhole)
    return { problem, fields };
  throw new Refusal((words) => words.check.url.damaged);
}

/** @type {(problem: Doc["problem"], fields?: Doc["fields"]) => Doc["fields"]} */
export const fieldsFor = (problem, fields = {}) =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => FIELDS[problem].includes(name)));

/** @type {(doc: Doc) => string} It leaves out what was typed for the other problem, which the user cannot see. */
export const urlToShare = ({ problem, fields }) => writeUrl({ problem, fields: fieldsFor(problem, fields) });
