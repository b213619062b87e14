// Which puzzle comes next. A new one is composed in a worker beforehand.
import { defineSlice } from "../../../../common/slice.js";
import { page_mirror, page_swap_colors } from "../../../../pkg/puyo.js";
import { openData } from "../../../core/doc.js";
import { changeProgress, readProgress, today } from "../../../core/progress.js";
import { COLORS } from "../../../core/rows.js";
import { readInner } from "../../../core/tree-text.js";
import { compose, feasible, streamData, withTheme } from "./task.js";

/** @import { Position } from "../../../../pkg/puyo.js" */
/** @import { UrlData } from "../../../core/task.js" */
/** @import { Order } from "./task.js" */
/** @typedef {import("../../../core/task.js").Tab<import("./task.js").Stream>} Tab */
/** @typedef {Tab["state"]} State */

/** @type {(state: State) => Order} */
export const orderOf = (state) => feasible({ level: readProgress(state).level, theme: state.doc.theme });

const upcoming = defineSlice(
  () => ({ data: /** @type {UrlData | undefined} */ (undefined) }),
  (/** @type {State} */ state) => JSON.stringify(orderOf(state)),
);

/** @type {import("../../../../common/jobs.js").Job<Tab>} */
export const composeNext = {
  input: (state) => !upcoming.of(state).data && upcoming.resetsWith(state),
  async run({ state, update, pool }, signal) {
    const order = orderOf(state);
    const position = await pool.run("compose", withTheme(order), { signal });
    if (!signal.aborted) update(upcoming.set, { data: streamData(position, order) });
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
 * @type {(state: State) => UrlData | undefined}
 */
function takeReturning(state) {
  const { returning } = readProgress(state);
  const name = Object.keys(returning).find((name) => returning[name].due <= today());
  if (!name || state.doc.isReturning || state.doc.theme) return undefined;
  const { [name]: entry, ...others } = returning;
  changeProgress(state, { returning: others });
  const missed = readInner(name);
  if (!missed?.goal) return undefined;
  const { rows, queue, goal } = missed;
  return streamData(/** @type {UrlData} */ (disguised({ rows, queue, goal })), entry, { again: "1" });
}

/** @param {State} state */
export function nextPuzzle(state) {
  const returning = takeReturning(state);
  const data = returning ?? upcoming.of(state).data ?? compose(orderOf(state));
  if (!returning) upcoming.reset(state);
  openData(state, data);
}

/** @type {(state: State, level: number) => void} */
export function chooseLevel(state, level) {
  changeProgress(state, { level, run: 0 });
  openData(state, compose(orderOf(state)));
}
