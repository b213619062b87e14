// The tab's three tasks, and starting a game.
import { timelineOf } from "./analysis.js";
import { randomPattern, randomSeed } from "./deal.js";
import { example } from "./examples.js";
import { isPlaced } from "./lines.js";
import { chooseMode } from "./playing.js";
import { onFloor } from "./rows.js";
import { isBlank } from "./state.js";
import { amend, open } from "./undo.js";

/** @import { Deal } from "./deal.js" */
/** @import { State, Work } from "./state.js" */
/** @typedef {"build" | "practise" | "puzzle"} Task */

/**
 * @param {Work} work
 * @returns {Task}
 */
export const taskOf = ({ mode, goal, awaitsGoal }) =>
  mode === "edit" ? "build" : goal || awaitsGoal ? "puzzle" : "practise";

/**
 * On an empty field, as a document of its own.
 * @param {State} state
 * @param {Deal} [deal] Left out, it is another of the kind being played.
 */
export function newGame(state, deal) {
  const old = state.work.deal;
  const another = old && "seed" in old ? { ...old, seed: randomSeed() } : randomPattern(state.opening);
  open(state, { rows: onFloor([]), mode: "play", deal: deal ?? another });
}

/**
 * The moves made stay, as a variation to compare with.
 * @param {State} state
 */
export const startAgain = (state) => amend(state, { played: 0 });

/**
 * The work goes along if it suits the task. Otherwise the task opens on work of its own, and this stays a step back.
 * @param {State} state
 * @param {Task} task
 */
export function chooseTask(state, task) {
  const { work } = state;
  if (task === taskOf(work)) return;
  if (task === "build") return chooseMode(state, "edit");
  if (task === "practise") {
    const isSpent = work.mode === "edit" && work.queue.length === 0 && timelineOf(work).chains > 0;
    return work.goal || isSpent ? newGame(state) : chooseMode(state, "play");
  }
  const isGame = work.deal && work.queue.some(isPlaced);
  if (work.goal) amend(state, { mode: "play" });
  else if (!work.origin && !isGame && !isBlank(work)) {
    // Pairs that were only dealt are not the author's.
    amend(state, { mode: "play", awaitsGoal: true, ...(work.deal && { deal: undefined, queue: [] }) });
  } else open(state, example("puzzle"));
}
