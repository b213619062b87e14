// What the keys, the gamepad and the pointer do in Practise.
import { startAgain } from "../../core/moves.js";
import { steeringOrResuming } from "../../core/playing.js";
import { askCoach, togglePlayingOn, tryAdvice, tryMove } from "./coach.js";
import { newGame } from "./games.js";
import { endRetry, retryOf, tryAgain } from "./retry.js";

/** @import { State } from "./games.js" */
/** @typedef {import("../../core/task.js").TaskUi<import("./task.js").Practice>} TaskUi */

/** @param {State} state */
const showsMistake = (state) => retryOf(state)?.status === "seen";

/** While a mistake is shown there is no pair in hand, so steering tries that move again. */
const steering = steeringOrResuming(showsMistake, tryAgain);

/** @type {(change: (state: State) => unknown) => (state: State) => unknown} */
const leavingRetry = (change) => (state) => {
  endRetry(state);
  change(state);
};

export const startAfresh = leavingRetry(startAgain);

/** @type {(state: State, key?: string) => void} */
function tryChoice(state, key) {
  const retry = retryOf(state);
  if (!retry) tryAdvice(state, Number(key) - 1);
  else if (retry.isRevealed && retry.status === "trying") tryMove(state, retry.mistake.better);
}

/** @type {Pick<TaskUi, "actions" | "otherKey" | "startDrag">} */
export const CONTROLS = {
  ...steering,
  actions: {
    ...steering.actions,
    samePairs: { ...steering.actions.samePairs, change: startAfresh },
    newGame: { change: (state) => newGame(state), keys: ["N"], buttons: ["start"] },
    askCoach: { change: leavingRetry(askCoach), keys: ["C"], buttons: ["X"] },
    tryAdvice: { change: tryChoice, keys: ["1", "2", "3"] },
    playOn: { change: leavingRetry(togglePlayingOn), keys: ["A"] },
  },
};
