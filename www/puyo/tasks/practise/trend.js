// The longest chain of each of the player's own games, and where that is heading.
import { ACCENT, circle, gridLine, label, line, SOFT_INK, scale } from "../../../common/chart.js";
import { hint } from "../../../common/controls.js";
import { dateOnly, inFull } from "../../../common/format.js";
import { html, nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { dateOf } from "../../core/daily.js";

/** @import { OwnGame } from "../../core/progress.js" */

const [WIDTH, HEIGHT] = [320, 180];
const PLOT = { left: 22, right: WIDTH - 6, top: 8, bottom: HEIGHT - 20 };
const GAMES_AVERAGED = 5;
const MOST_LINES = 7;
const LEAST_TOP = 5;

/** @param {OwnGame[]} games */
const recentMean = (games) =>
  games.slice(-GAMES_AVERAGED).reduce((sum, { chains }, _, { length }) => sum + chains / length, 0);

/** @param {OwnGame[]} games */
export function trend(games) {
  const text = words.puyo.progress.trend;
  const longest = Math.max(0, ...games.map(({ chains }) => chains));
  const top = Math.max(longest, LEAST_TOP);
  const step = Math.ceil(top / MOST_LINES);
  const lines = Array.from({ length: 1 + Math.ceil(top / step) }, (_, index) => index * step);
  const x = scale([-0.5, games.length - 0.5], [PLOT.left, PLOT.right]);
  const y = scale([0, Math.max(...lines)], [PLOT.bottom, PLOT.top]);
  const means = games.map((_, index) => [x(index), y(recentMean(games.slice(0, index + 1)))]);
  const [first, last] = [games[0], games.at(-1)].map((game) => (game ? dateOnly(dateOf(game.day)) : ""));
  const count = Math.min(games.length, GAMES_AVERAGED);
  const summary = count === 0 ? text.none : text.summary({ longest, count, mean: inFull(recentMean(games), 1) });
  return html`<svg class="puyo-trend" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-size="11" fill=${SOFT_INK} aria-hidden="true">
      ${lines.map((links) => [gridLine([PLOT.left, y(links)], [PLOT.right, y(links)]), label(inFull(links), [PLOT.left - 5, y(links)], "end")])}
      ${games.map(({ chains }, index) => circle([x(index), y(chains)], games.length > 40 ? 1.5 : 3, { fill: SOFT_INK }))}
      ${count === 0 ? nothing : line(means, ACCENT, { width: 2.5 })}
      ${label(first, [PLOT.left, HEIGHT - 7])}${label(last === first ? "" : last, [PLOT.right, HEIGHT - 7], "end")}
    </svg>
    ${hint(summary)}`;
}
