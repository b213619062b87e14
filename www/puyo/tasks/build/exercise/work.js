// An exercise: finding a chain's trigger. The field stays as it was set, and each guess takes the place of the last.
import { rememberEach } from "../../../../common/remember.js";
import { chainOf, facts, landed } from "../../../core/analysis.js";
import { writeOffer } from "../../../core/game.js";
import { COLORS, WIDTH } from "../../../core/rows.js";
import { build } from "../work.js";

/** @import { AddedPuyo } from "../../../../pkg/chainlab.js" */
/** @import { Setup } from "../../../core/task.js" */

/**
 * A guess names the field that it was made on, so that none outlasts a mirror or a swap.
 * @typedef {import("../work.js").Build & { links: number, guess?: AddedPuyo & { on: string[] } }} Exercise
 */

/** @param {Setup} setup */
const linksIn = ({ parameters: { find = "" } }) =>
  /^\d+$/.test(find) && Number(find) <= facts().limits.chains.max ? Number(find) : 0;

/** @param {Exercise} work */
export const guessOf = ({ guess, rows }) => (guess?.on === rows ? guess : undefined);

const fieldWith = rememberEach(
  (/** @type {NonNullable<Exercise["guess"]>} */ { on, color, column }) => landed(on, [{ color, column }]).rows,
);

/** @param {Exercise} work */
function timeline(work) {
  const guess = guessOf(work);
  return chainOf(guess ? fieldWith(guess) : work.rows);
}

/** @param {Exercise} work */
export const isFound = (work) => timeline(work).chains >= work.links;

/** @type {import("../../../core/task.js").Kind<Exercise>} */
export const exercise = {
  under: "build",
  claims: (setup) => setup.parameters.mode === "edit" && linksIn(setup) > 0,
  read(setup) {
    const [, color, column] = setup.parameters.guess?.match(new RegExp(`^([${COLORS}])([1-${WIDTH}])$`)) ?? [];
    const guess = color ? { color, column: Number(column), on: setup.rows } : undefined;
    return { ...build.read(setup), links: linksIn(setup), guess };
  },
  write(work) {
    const [{ parameters, view, ...position }, guess] = [build.write(work), guessOf(work)];
    return {
      ...position,
      parameters: { lines: parameters.lines, find: String(work.links), ...parameters },
      view: { ...view, guess: guess && `${guess.color}${guess.column}` },
    };
  },
  handOver(work, frame) {
    const { parameters, ...rest } = build.handOver(work, guessOf(work) ? 1 : frame);
    return { ...rest, parameters: { ...parameters, ...writeOffer(!isFound(work)) } };
  },
  timeline,
  restingFrame: 0,
  preview: ({ rows }) => ({ rows, summary: ({ puyo }) => puyo.summaries.exercise }),
};
