// The coach's plan: a line that it foresaw, with imagined pairs. The player only watches it.
import { open } from "../../../core/doc.js";
import { GAME_TASK, readGame, standingOf, writeHidden } from "../../../core/game.js";
import { replay } from "../../../core/moves.js";
import { placedQueue } from "../../../core/tree.js";
import { readSteps, writeSteps } from "../../../core/tree-text.js";
import { practise, readPractice } from "../task.js";

/** @import { Step } from "../../../../pkg/puyo.js" */
/** @import { Game } from "../../../core/game.js" */
/** @import { State } from "../../../core/state.js" */
/** @import { Practice } from "../task.js" */
/** @typedef {Game & { task: "plan", game: Practice }} Plan */

/** @type {(game: Practice, queue: Step[], move?: string) => Plan} */
const planFor = (game, queue, move) => ({
  ...readGame({ rows: standingOf(game).rows, queue, parameters: { move } }),
  task: "plan",
  origin: game.origin,
  game,
});

/** @type {(state: State<Practice>, steps: Step[]) => void} */
export function watchPlan(state, steps) {
  open(state, planFor(state.doc, steps));
  replay(state);
}

/** @type {(state: State<Plan>) => void} After a reload, the plan's own copy of the game has no draft, so the history's is better. */
export function leavePlan(state) {
  const [{ game }, latest] = [state.doc, state.findDoc((name) => name === practise.name)];
  /** @param {import("../../../core/task.js").Doc} doc */
  const textOf = (doc) => JSON.stringify(state.tasks.practise.write(doc));
  open(state, latest && (latest.id === game.id || textOf(latest) === textOf(game)) ? latest : game);
}

/** @type {import("../../../core/task.js").Task<Plan>} */
export const plan = {
  ...GAME_TASK,
  name: "plan",
  parent: "practise",
  read(data) {
    const steps = readSteps(data.parameters.plan) ?? [];
    return steps.length > 0 ? planFor(readPractice(data), steps, data.parameters.seen) : undefined;
  },
  write(doc) {
    const data = practise.write(doc.game);
    return {
      ...data,
      view: { ...data.view, task: "plan", plan: writeSteps(placedQueue(doc)), seen: String(doc.played) },
    };
  },
  handOver: ({ game }) => ({ queue: [], parameters: writeHidden(game.hidesReach) }),
  preview: practise.preview,
};
