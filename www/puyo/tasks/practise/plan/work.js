// The coach's plan: a line that it foresaw, with imagined pairs. The player only watches it, and the draft stays the
// game's.
import { newId } from "../../../../common/keeping/document.js";
import { GAME_KIND, readGame, standingOf, writeHidden } from "../../../core/game.js";
import { replay } from "../../../core/moves.js";
import { placedQueue } from "../../../core/tree.js";
import { readSteps, writeSteps } from "../../../core/tree-text.js";
import { open, returnTo } from "../../../core/undo.js";
import { practise } from "../work.js";

/** @import { Step } from "../../../../pkg/puyo.js" */
/** @import { Game } from "../../../core/game.js" */
/** @import { State } from "../../../core/state.js" */
/** @import { Practice } from "../work.js" */
/** @typedef {Game & { game: Practice }} Plan */

/** @type {(game: Practice, queue: Step[], move?: string) => import("../../../core/task.js").Fields<Plan>} */
const planFor = (game, queue, move) => ({
  ...readGame({ rows: standingOf(game).rows, queue, parameters: { move } }),
  game,
});

/**
 * It shares the game's draft, but has a history entry of its own, so that Back returns to the game.
 * @type {(state: State<Practice>, steps: Step[]) => void}
 */
export function watchPlan(state, steps) {
  const { document, origin } = state.work;
  open(state, { ...planFor(state.work, steps), task: "plan", origin, document: { ...document, visit: newId() } });
  replay(state);
}

/** @param {State<Plan>} state */
export function leavePlan(state) {
  const { game, document, origin } = state.work;
  returnTo(state, { ...game, task: "practise", origin, document: game.document ?? document });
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
  handOver: ({ game }) => ({ queue: [], parameters: writeHidden(game.hidesReach) }),
  preview: practise.preview,
};
