import { svg } from "../../common/dom.js";
import { words } from "../../common/language.js";
import { rentOf } from "../model/exact.js";
import { describeBuilding, describeWait, groupName } from "../wording/rent.js";
import { ACCENT, box, chart, INK, label, scale, widthOf } from "./chart.js";
import { colorOf } from "./colors.js";

const ROW = 36;
const FONT = 13;

/**
 * The rounds until each set breaks even, built as suits it best.
 * @param {import("../model/state.js").Opened & import("../model/state.js").Sized} state
 */
export function paybackChart(state) {
  const { run, opponents, width } = state;
  const { best, hotel } = rentOf(run.settings, opponents);
  const chosen = state.rentGroup ?? best[0].group;
  const waits = best.map(({ payback }) => describeWait(payback));
  const start =
    16 +
    Math.max(
      ...best.flatMap(({ group, houses }) => [
        widthOf(groupName(state, group), FONT),
        widthOf(describeBuilding(houses, hotel)),
      ]),
    );
  const end = width - 14 - Math.max(...waits.map((wait) => widthOf(wait, FONT)));
  const x = scale([0, Math.max(...best.map(({ payback }) => payback ?? 1))], [start, end]);
  const rows = best.map(({ group, houses, payback }, row) => {
    const y = (row + 0.5) * ROW;
    return svg(
      "g",
      { "data-group": group, role: "button", tabindex: 0, "aria-pressed": String(group === chosen) },
      box([1, y - ROW / 2 + 1], [width - 1, y + ROW / 2 - 1], {
        class: "band",
        fill: ACCENT,
        "fill-opacity": group === chosen ? 0.12 : 0,
        rx: 6,
      }),
      label(groupName(state, group), [8, houses > 0 ? y - 7 : y], "start", { fill: INK, "font-size": FONT }),
      houses > 0 && label(describeBuilding(houses, hotel), [8, y + 8]),
      box([start, y - 9], [x(payback ?? 0), y + 9], { fill: colorOf(group), rx: 3 }),
      label(waits[row], [x(payback ?? 0) + 6, y], "start", { fill: INK, "font-size": FONT }),
    );
  });
  return chart(words.monopoly.rent.chart, width, best.length * ROW, ...rows);
}
