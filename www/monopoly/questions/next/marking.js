// Placing the token and marking squares, and the odds that follow.
import { rememberLast } from "../../../common/remember.js";
import { defineSlice } from "../../../common/slice.js";
import { page_exposures } from "../../../pkg/monopoly.js";
import { holdingsOf, ME, token } from "../../core/my-game.js";
import { answering } from "../../core/settings.js";
import { IN_JAIL } from "../../core/state.js";
import { params } from "./question.js";

/** @import { State } from "../../core/state.js" */
/** @import { Marks } from "./question.js" */

export const tapping = defineSlice(() => ({ does: /** @type {"stand" | "mark"} */ ("stand") }));

/** The deeds that charge the user rent in the game that was entered under Building, if there are any. */
const marksIn = rememberLast((/** @type {ReturnType<typeof holdingsOf>} */ holdings) => {
  const charging = holdings.filter(({ owner, mortgaged }) => owner !== ME && !mortgaged);
  return charging.length > 0 ? Object.fromEntries(charging.map(({ square, level }) => [square, level])) : undefined;
});

/** @type {(state: State) => { from: number, ahead: number, marks: Marks, hasGame: boolean, usesGame: boolean }} */
export function sceneOf(state) {
  const [{ ahead, marks, marked }, inGame] = [params.of(state), marksIn(holdingsOf(state))];
  const [from, used] = [token.of(state).from ?? IN_JAIL, marked === "game" ? inGame : undefined];
  return { from, ahead, marks: used ?? marks, hasGame: Boolean(inGame), usesGame: Boolean(used) };
}

/**
 * Marks a square at a level of rent, or removes its mark if no level is given.
 * @type {(state: State, square: number, level?: number) => void}
 */
export function mark(state, square, level) {
  const { [square]: _, ...others } = params.of(state).marks;
  params.set(state, { marks: level === undefined ? others : { ...others, [square]: level } });
}

/**
 * The first tap places the token, and later taps mark squares. A game's marks need no taps.
 * @type {(state: State, square: number) => void}
 */
export function tapSquare(state, square) {
  const { marks, usesGame } = sceneOf(state);
  if (!usesGame && tapping.of(state).does === "mark") return mark(state, square, square in marks ? undefined : 0);
  token.set(state, { from: state.board[square].kind === "jail" ? IN_JAIL : square });
  if (!usesGame) tapping.set(state, { does: "mark" });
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
  const { from, ahead, marks } = sceneOf(state);
  return exposures(state.run.settings, from, ahead, marks);
}
