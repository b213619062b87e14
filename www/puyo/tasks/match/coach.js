// The coach, which is the strongest level playing the player's side. Once it is asked, it stays for the match.
import { rememberEach } from "../../../common/remember.js";
import { defineSlice } from "../../../common/slice.js";
import { play_match } from "../../../pkg/puyo.js";
import { steer, steeredTo } from "../../core/steering.js";
import { isFieldReady, stopwatch } from "./film.js";
import { matchOf } from "./line.js";
import { drop } from "./play.js";
import { noteHelp } from "./record.js";

/** @import { MatchSuggestion } from "../../../pkg/puyo.js" */
/** @import { State } from "./record.js" */

export const coach = defineSlice(
  () => ({ isOn: false, question: "", advice: /** @type {MatchSuggestion | undefined} */ (undefined) }),
  (/** @type {State} */ state) => state.doc.id,
);

/** What the coach is asked, as text, once it is the player's turn. Holding the pair does not ask again. */
const questionOf = rememberEach((/** @type {State["doc"]} */ doc) => {
  const state = play_match(matchOf(doc, 0));
  return state.turn === 0 && JSON.stringify(state);
});

/** @param {State} state */
export function adviceOf(state) {
  const { isOn, question, advice } = coach.of(state);
  return isOn && question === questionOf(state.doc) && isFieldReady(state) ? advice : undefined;
}

/** @param {State} state */
export function toggleCoach(state) {
  const isOn = !coach.of(state).isOn;
  coach.set(state, { isOn });
  if (!isOn) return;
  noteHelp(state, "coach");
  stopwatch.reset(state);
}

/** @type {(state: State) => void} Steers the pair to the coach's move, or drops it if it is there. */
export function followAdvice(state) {
  const [advice, { column, child }] = [adviceOf(state), steeredTo(state)];
  if (advice?.column === column && advice.child === child) drop(state);
  else if (advice) steer(state, advice);
}

/** @type {import("./play.js").Job} */
export const advise = {
  input: (state) => coach.of(state).isOn && coach.of(state).question !== questionOf(state.doc) && questionOf(state.doc),
  async run({ state: { doc }, update, pool }, signal) {
    const advice = await pool.run("matchMove", { match: matchOf(doc, 0) }, { signal });
    update(coach.set, { question: questionOf(doc) || "", advice });
  },
};
