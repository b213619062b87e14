// The tokens that the run's seed plays on this board.
import { rememberLast } from "../../../../common/remember.js";
import { page_journey, page_luck } from "../../../../pkg/monopoly.js";
import { checkRequest } from "../../../core/settings.js";
import { openRun } from "../../../core/state.js";
import { boardOf, ifOnBoard, startOf } from "../board/board.js";
import { params } from "../question.js";

/** @import { State } from "../../../core/state.js" */

const [luckFor, journeyFor] = [rememberLast(page_luck), rememberLast(page_journey)];

/** @param {State} state */
export const seedOf = (state) => state.run.settings.options.seed;

/** @param {State} state */
export const watchedOf = (state) =>
  ifOnBoard(state, params.of(state).watch) ??
  (boardOf(state).ring ? 0 : state.board.findIndex(({ kind }) => kind === "jail"));

/** @param {State} state */
export const luckOf = (state) => luckFor(boardOf(state), startOf(state), watchedOf(state), seedOf(state));

/** @param {State} state */
export const journeyOf = (state) => journeyFor(boardOf(state), startOf(state), seedOf(state), params.of(state).throws);

/** @param {State} state */
export function drawNewDice(state) {
  const { settings } = state.run;
  openRun(state, checkRequest({ ...settings, options: { ...settings.options, seed: undefined } }), false);
}
