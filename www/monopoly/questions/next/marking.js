// Placing the token and marking squares, and the odds that follow.
import { defineSlice } from "../../../common/slice.js";
import { page_exposures } from "../../../pkg/monopoly.js";
import { answering } from "../../core/settings.js";
import { IN_JAIL } from "../../core/state.js";
import { params } from "./question.js";

/** @import { State } from "../../core/state.js" */
/** @import { Marks } from "./question.js" */

export const tapping = defineSlice(() => ({ does: /** @type {"stand" | "mark"} */ ("stand") }));

/**
 * Marks a square at a level of rent, or removes its mark if no level is given.
 * @type {(state: State, square: number, level?: number) => void}
 */
export function mark(state, square, level) {
  const { [square]: _, ...others } = params.of(state).marks;
  params.set(state, { marks: level === undefined ? others : { ...others, [square]: level } });
}

/**
 * The first tap places the token, and later taps mark squares.
 * @type {(state: State, square: number) => void}
 */
export function tapSquare(state, square) {
  if (tapping.of(state).does === "mark") return mark(state, square, square in params.of(state).marks ? undefined : 0);
  params.set(state, { from: state.board[square].kind === "jail" ? IN_JAIL : square });
  tapping.set(state, { does: "mark" });
}

const exposures = answering(
  (faces, rules, /** @type {number} */ from, /** @type {number} */ ahead, /** @type {Marks} */ marks) => {
    const listed = Object.entries(marks).map(([square, level]) => ({ square: Number(square), level }));
    return page_exposures(faces, from, ahead, listed, rules);
  },
);

/**
 * Gives one set of odds, or from jail two: one for paying and one for waiting.
 * @param {State} state
 */
export function exposuresOf(state) {
  const { from, ahead, marks } = params.of(state);
  return exposures(state.run.settings, from, ahead, marks);
}
