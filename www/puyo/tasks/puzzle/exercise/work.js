// An exercise, which the page calls the Trigger theme: finding the one puyo that fires a chain. Each guess replaces the
// last.
import { rememberEach } from "../../../../common/remember.js";
import { chainOf, facts, landed } from "../../../core/analysis.js";
import { writeHidden } from "../../../core/game.js";
import { PAINTED_KIND } from "../../../core/painted.js";
import { COLORS, WIDTH } from "../../../core/rows.js";

/** @import { AddedPuyo } from "../../../../pkg/puyo.js" */
/** @import { Setup } from "../../../core/task.js" */

/** @typedef {import("../../../core/painted.js").Painted & { links: number, guess?: AddedPuyo }} Exercise */

/** @param {Setup} setup */
const linksIn = ({ parameters: { find = "" } }) =>
  /^\d+$/.test(find) && Number(find) <= facts().limits.chains.max ? Number(find) : 0;

const fieldWith = rememberEach(
  (/** @type {AddedPuyo} */ guess, /** @type {string[]} */ rows) => landed(rows, [guess]).rows,
);

/** @param {Exercise} work */
const timeline = ({ rows, guess }) => chainOf(guess ? fieldWith(guess, rows) : rows);

/** @param {Exercise} work */
export const isFound = (work) => timeline(work).chains >= work.links;

/** @type {import("../../../core/task.js").Kind<Exercise>} */
export const exercise = {
  under: "puzzle",
  claims: (setup) => setup.parameters.mode === "edit" && linksIn(setup) > 0,
  // Only one that the page made is left out of the drafts. One from a shared URL is kept.
  isTemporary: ({ origin }) => Boolean(origin),
  read(setup) {
    const [, color, column] = setup.parameters.guess?.match(new RegExp(`^([${COLORS}])([1-${WIDTH}])$`)) ?? [];
    const guess = color ? { color, column: Number(column) } : undefined;
    return { ...PAINTED_KIND.read(setup), links: linksIn(setup), guess };
  },
  write(work) {
    const [{ parameters, view, ...position }, guess] = [PAINTED_KIND.write(work), work.guess];
    return {
      ...position,
      parameters: { lines: parameters.lines, find: String(work.links), ...parameters },
      view: { ...view, guess: guess && `${guess.color}${guess.column}` },
    };
  },
  handOver(work, frame) {
    const { parameters, ...rest } = PAINTED_KIND.handOver(work, work.guess ? 1 : frame);
    return { ...rest, parameters: { ...parameters, ...writeHidden(!isFound(work)) } };
  },
  timeline,
  restingFrame: 0,
  preview: ({ rows }) => ({ rows, summary: ({ puyo }) => puyo.summaries.exercise }),
};
