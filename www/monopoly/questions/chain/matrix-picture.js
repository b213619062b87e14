import { box, chart, GRID, label, moved, shape } from "../../../common/chart.js";
import { words } from "../../../common/language.js";
import { SHADES } from "../../charts/board-map.js";

const LARGEST_SIDE = 600;
const MARGIN = 18;

/**
 * Draws a dot for each possible move, in blocks by the doubles thrown so far. Each paler shade is half as likely.
 * @param {import("../../../pkg/monopoly.js").Transitions} transitions
 * @param {number} width
 */
export function matrixPicture({ states, matrix }, width) {
  const text = words.monopoly.chain;
  const side = Math.min(width, LARGEST_SIDE);
  const cell = (side - MARGIN - 1) / states.length;
  /** @param {number} index */
  const at = (index) => MARGIN + index * cell;
  const shades = SHADES.slice(1).reverse();
  const paths = shades.map(() => "");
  const largest = Math.max(...matrix.map((row) => Math.max(...row.filter((chance) => chance < 0.5))));
  for (const [from, row] of matrix.entries()) {
    for (const [to, chance] of row.entries()) {
      const shade = Math.max(0, Math.min(shades.length - 1, Math.floor(Math.log2(largest / chance))));
      if (chance > 0) paths[shade] += `M${to} ${from}h1v1h-1z`;
    }
  }
  const blocks = [...new Set(states.map(({ doubles }) => doubles))].map((count) => ({
    name: text.doubles({ count }),
    from: at(states.findIndex(({ doubles }) => doubles === count)),
    to: at(states.findLastIndex(({ doubles }) => doubles === count) + 1),
  }));
  return chart(
    text.matrixHelp({ states: states.length }),
    side,
    side,
    ...blocks.flatMap(({ name, from, to }) => [
      label(name, [(from + to) / 2, 7], "middle"),
      label(name, [-(from + to) / 2, 7], "middle", { transform: "rotate(-90)" }),
      ...blocks.map((other) => box([from, other.from], [to, other.to], { fill: "none", stroke: GRID })),
    ]),
    moved(
      `translate(${MARGIN} ${MARGIN}) scale(${cell})`,
      ...shades.map(({ paint }, shade) => shape(paths[shade], paint)),
    ),
  );
}
