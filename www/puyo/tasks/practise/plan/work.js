// A line that the coach foresaw. Its pairs are imagined, so it is only a way of looking at the game, which stays the work.
import { GAME_KIND, readGame, standingOf } from "../../../core/game.js";
import { replay } from "../../../core/moves.js";
import { placedQueue } from "../../../core/tree.js";
import { readSteps, writeSteps } from "../../../core/tree-text.js";
import { amend } from "../../../core/undo.js";
import { practise } from "../work.js";

/** @import { Step } from "../../../../pkg/chainlab.js" */
/** @import { Game } from "../../../core/game.js" */
/** @import { State } from "../../../core/state.js" */
/** @import { Practice } from "../work.js" */
/** @typedef {Game & { game: Practice }} Plan */

/** @type {(game: Practice, queue: Step[], move?: string) => import("../../../core/task.js").Fields<Plan>} */
const planFor = (game, queue, move) => ({
  ...readGame({ rows: standingOf(game).rows, queue, parameters: { move } }),
  deal: undefined,
  game,
});

/** @type {(state: State<Practice>, steps: Step[]) => void} */
export function watchPlan(state, steps) {
  amend(state, { ...planFor(state.work, steps), task: "plan" });
  replay(state);
}

/** @param {State<Plan>} state */
export function leavePlan(state) {
  const { game, document, origin } = state.work;
  amend(state, { ...game, task: "practise", document, origin, game: undefined });
}

/** @type {import("../../../core/task.js").Kind<Plan>} */
export const plan = {
  ...GAME_KIND,
  under: "practise",
  claims: (setup) => practise.claims(setup) && Boolean(readSteps(setup.parameters.plan)?.length),
  read(setup) {
    const game = /** @type {Practice} */ (practise.read(setup));
    return planFor(game, readSteps(setup.parameters.plan) ?? [], setup.parameters.seen);
  },
  write(work) {
    const setup = practise.write(work.game);
    return { ...setup, view: { ...setup.view, plan: writeSteps(placedQueue(work)), seen: String(work.played) } };
  },
  handOver: () => ({ queue: [], parameters: {} }),
  preview: practise.preview,
};
