// A finished match: how it went, and for a lost one, the move to try again.
import { rememberEach, rememberLast } from "../../../common/remember.js";
import { defineSlice } from "../../../common/slice.js";
import { page_match_story } from "../../../pkg/puyo.js";
import { changeView } from "../../core/doc.js";
import { isFinished, matchOf, momentOf, wholeOf } from "./line.js";
import { goToMove } from "./play.js";

/** @import { TurningPoint } from "../../../pkg/puyo.js" */
/** @import { State } from "./record.js" */

/** It is the same at every move of the match. */
const textOf = rememberEach((/** @type {State["doc"]} */ doc) => JSON.stringify(matchOf(wholeOf(doc))));

const storyIn = rememberLast((/** @type {string} */ text) => page_match_story(JSON.parse(text)));

/** @param {State["doc"]} doc */
export const storyOf = (doc) => (isFinished(doc) ? storyIn(textOf(doc)) : undefined);

/** @param {State["doc"]} doc */
export const isLost = (doc) => momentOf(wholeOf(doc)).outcome === "second_wins";

export const search = defineSlice(
  () => ({ isDone: false, point: /** @type {TurningPoint | undefined} */ (undefined) }),
  (/** @type {State} */ { doc }) => isLost(doc) && doc.level + textOf(doc),
);

/** @type {import("./play.js").Job} */
export const findTurningPoint = {
  input: (state) => !search.of(state).isDone && search.resetsWith(state),
  async run({ state: { doc }, update, pool }, signal) {
    const point = await pool.run("turningPoint", { match: matchOf(wholeOf(doc)), level: doc.level }, { signal });
    update(search.set, { isDone: true, point });
  },
};

/** @type {(state: State) => void} The win was checked without a clock, so the retry has none. */
export function retry(state) {
  const { point } = search.of(state);
  if (!point) return;
  changeView(state, { isTimed: false });
  goToMove(state, point.played);
}
