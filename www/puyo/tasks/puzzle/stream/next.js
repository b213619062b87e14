// Which puzzle comes next. A new one is composed in a worker beforehand.
import { definePart } from "../../../../common/part.js";
import { page_mirror, page_swap_colors } from "../../../../pkg/puyo.js";
import { changeProgress, readProgress, today } from "../../../core/progress.js";
import { COLORS } from "../../../core/rows.js";
import { readInner } from "../../../core/tree-text.js";
import { openSetup } from "../../../core/undo.js";
import { compose, streamSetup, withTheme } from "./work.js";

/** @import { Position } from "../../../../pkg/puyo.js" */
/** @import { Setup } from "../../../core/task.js" */
/** @import { Order } from "./work.js" */
/** @typedef {import("../../../core/task.js").Tab<import("./work.js").Stream>} Tab */
/** @typedef {Tab["state"]} State */

/** @type {(state: State) => Order} */
const orderOf = (state) => ({ level: readProgress(state).level, theme: state.work.theme });

const upcoming = definePart(
  () => ({ setup: /** @type {Setup | undefined} */ (undefined) }),
  (/** @type {State} */ state) => JSON.stringify(orderOf(state)),
);

/** @type {import("../../../../common/jobs.js").Job<Tab>} */
export const composeNext = {
  subject: (state) => !upcoming.of(state).setup && upcoming.subjectOf(state),
  async run({ state, update, pool }, signal) {
    const order = orderOf(state);
    const position = await pool.run("compose", withTheme(order), { signal });
    if (!signal.aborted) update(upcoming.set, { setup: streamSetup(position, order) });
  },
};

/**
 * The mirror image, with every color changed to the next.
 * @param {Position} position
 */
const disguised = (position) =>
  [...COLORS.slice(1)].reduce((swapped, color) => page_swap_colors(swapped, COLORS[0], color), page_mirror(position));

/**
 * Takes a missed puzzle that is due off the list. None comes straight after another, or while a theme is chosen.
 * @type {(state: State) => Setup | undefined}
 */
function takeReturning(state) {
  const { returning } = readProgress(state);
  const name = Object.keys(returning).find((name) => returning[name].due <= today());
  if (!name || state.work.isReturning || state.work.theme) return undefined;
  const { [name]: entry, ...others } = returning;
  changeProgress(state, { returning: others });
  const missed = readInner(name);
  if (!missed?.goal) return undefined;
  const { rows, queue, goal } = missed;
  return streamSetup(/** @type {Setup} */ (disguised({ rows, queue, goal })), entry, { again: "1" });
}

/** @param {State} state */
export function nextPuzzle(state) {
  const returning = takeReturning(state);
  const setup = returning ?? upcoming.of(state).setup ?? compose(orderOf(state));
  if (!returning) upcoming.reset(state);
  openSetup(state, setup);
}

/** @type {(state: State, level: number) => void} */
export function chooseLevel(state, level) {
  changeProgress(state, { level, run: 0 });
  openSetup(state, compose(orderOf(state)));
}
