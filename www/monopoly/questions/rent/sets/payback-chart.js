import { ACCENT, box, chart, INK, label, labelWidth, scale } from "../../../../common/chart.js";
import { nothing, svg } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { widthOf } from "../../../../common/measure.js";
import { colorOf } from "../../../charts/squares.js";
import { describeBuilding, describeWait, groupName } from "../../../core/wording.js";

/** @typedef {import("../../../../pkg/monopoly.js").PropertySet} Group */

const ROW = 36;
const FONT = 13;

/**
 * The rounds until each set breaks even, at its best number of houses.
 * @param {import("../../../core/state.js").State} state
 * @param {{ best: import("../../../../pkg/monopoly.js").Investment[], chosen: Group, width: number }} figures
 * @param {(group: Group) => void} choose
 */
export function paybackChart(state, { best, chosen, width }, choose) {
  const waits = best.map(({ payback }) => describeWait(payback));
  const start =
    16 +
    Math.max(...best.flatMap((set) => [widthOf(groupName(state, set.group), FONT), labelWidth(describeBuilding(set))]));
  const end = width - 14 - Math.max(...waits.map((wait) => widthOf(wait, FONT)));
  const x = scale([0, Math.max(...best.map(({ payback }) => payback ?? 1))], [start, end]);
  const rows = best.map((set, row) => {
    const { group, houses, payback } = set;
    const y = (row + 0.5) * ROW;
    const band = { isBand: true, fill: ACCENT, opacity: group === chosen ? 0.12 : 0, rx: 6 };
    return svg`<g data-group=${group} role="button" tabindex="0" aria-pressed=${group === chosen} @click=${() => choose(group)}>${[
      box([1, y - ROW / 2 + 1], [width - 1, y + ROW / 2 - 1], band),
      label(groupName(state, group), [8, houses > 0 ? y - 7 : y], "start", { fill: INK, size: FONT }),
      houses > 0 ? label(describeBuilding(set), [8, y + 8]) : nothing,
      box([start, y - 9], [x(payback ?? 0), y + 9], { fill: colorOf(group), rx: 3 }),
      label(waits[row], [x(payback ?? 0) + 6, y], "start", { fill: INK, size: FONT }),
    ]}</g>`;
  });
  return chart(words.monopoly.rent.chart, width, best.length * ROW, ...rows);
}
