// What the keys, the gamepad and the pointer do in Practise.
import { startAgain } from "../../core/moves.js";
import { STEERING } from "../../core/playing.js";
import { askCoach, togglePlayingOn, tryAdvice, tryMove } from "./coach.js";
import { newGame } from "./games.js";
import { endLesson, lessonOf, tryAgain } from "./lesson.js";

/** @import { State } from "./games.js" */
/** @typedef {import("../../core/task.js").Task<import("./work.js").Practice>} Task */
/** @typedef {import("../../core/task.js").Action<import("./work.js").Practice>} Action */

/** @param {State} state */
const showsMistake = (state) => lessonOf(state)?.stage === "seen";

/** @type {(action: Action) => Action} While a mistake is on show no pair is, so steering brings that pair back. */
const retrying = (action) => ({
  ...action,
  change: (state) => (showsMistake(state) ? tryAgain(state) : action.change?.(state)),
});

/** @type {(change: (state: State) => unknown) => (state: State) => unknown} */
const leavingLesson = (change) => (state) => {
  endLesson(state);
  change(state);
};

export const startAfresh = leavingLesson(startAgain);

/** @type {(state: State, key?: string) => void} */
function tryChoice(state, key) {
  const lesson = lessonOf(state);
  if (!lesson) tryAdvice(state, Number(key) - 1);
  else if (lesson.isRevealed && lesson.stage === "trying") tryMove(state, lesson.mistake.better);
}

const steering = Object.entries(STEERING.actions).map(([name, action]) => [
  name,
  action.isSteering ? retrying(action) : action,
]);

/** @type {Pick<Task, "actions" | "otherKey" | "startDrag">} */
export const CONTROLS = {
  actions: {
    ...Object.fromEntries(steering),
    samePairs: { ...STEERING.actions.samePairs, change: startAfresh },
    newGame: { change: (state) => newGame(state), keys: ["N"], buttons: ["start"] },
    askCoach: { change: leavingLesson(askCoach), keys: ["C"], buttons: ["X"] },
    tryAdvice: { change: tryChoice, keys: ["1", "2", "3"] },
    playOn: { change: leavingLesson(togglePlayingOn), keys: ["A"] },
  },
  otherKey(press) {
    const action = STEERING.otherKey(press);
    return action && retrying(action);
  },
  startDrag: (store, isTurning) =>
    showsMistake(store.state) ? void store.update(tryAgain) : STEERING.startDrag(store, isTurning),
};
