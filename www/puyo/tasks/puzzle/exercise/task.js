// An exercise, which the page calls the Trigger theme: finding the one puyo that fires a chain. Each guess replaces the
// last.
import { rememberEach } from "../../../../common/remember.js";
import { chainOf, facts, landed } from "../../../core/analysis.js";
import { writeHidden } from "../../../core/game.js";
import { PAINTED_TASK, readPainted } from "../../../core/painted.js";
import { COLORS, WIDTH } from "../../../core/rows.js";
import { readHints, writeHints } from "../hints.js";

/** @import { AddedPuyo } from "../../../../pkg/puyo.js" */
/** @import { UrlData } from "../../../core/task.js" */

/** @typedef {import("../../../core/painted.js").Painted & { task: "exercise", links: number, hints: number, guess?: AddedPuyo }} Exercise */

/** @param {UrlData} data */
const linksIn = ({ parameters: { find = "" } }) =>
  /^\d+$/.test(find) && Number(find) <= facts().limits.chains.max ? Number(find) : 0;

const fieldWith = rememberEach(
  (/** @type {AddedPuyo} */ guess, /** @type {string[]} */ rows) => landed(rows, [guess]).rows,
);

/** @param {Exercise} doc */
const timeline = ({ rows, guess }) => chainOf(guess ? fieldWith(guess, rows) : rows);

/** @param {Exercise} doc */
export const isFound = (doc) => timeline(doc).chains >= doc.links;

/** @type {import("../../../core/task.js").Task<Exercise>} */
export const exercise = {
  name: "exercise",
  parent: "puzzle",
  // Only one that the page made is left out of the drafts. One from a shared URL is kept.
  isTemporary: ({ origin }) => Boolean(origin),
  read(data) {
    const [, color, column] = data.parameters.guess?.match(new RegExp(`^([${COLORS}])([1-${WIDTH}])$`)) ?? [];
    const guess = color ? { color, column: Number(column) } : undefined;
    const links = linksIn(data);
    return links > 0 ? { ...readPainted(data), task: "exercise", links, hints: readHints(data), guess } : undefined;
  },
  write(doc) {
    const [{ parameters, view, ...position }, guess] = [PAINTED_TASK.write(doc), doc.guess];
    return {
      ...position,
      parameters: { lines: parameters.lines, find: String(doc.links), ...parameters },
      view: { ...view, guess: guess && `${guess.color}${guess.column}`, ...writeHints(doc) },
    };
  },
  handOver(doc, frame) {
    const { parameters, ...rest } = PAINTED_TASK.handOver(doc, doc.guess ? 1 : frame);
    return { ...rest, parameters: { ...parameters, ...writeHidden(!isFound(doc)) } };
  },
  timeline,
  preview: ({ rows }) => ({ rows, summary: ({ puyo }) => puyo.summaries.exercise }),
};
