// A chart as a file that stands alone.
import { svg } from "../../common/dom.js";
import { words } from "../../common/language.js";
import { comparison, questionOf } from "../model/state.js";
import { describeAnswer } from "../wording/answers.js";
import { describeGame, describeResult } from "../wording/captions.js";
import { barChart } from "./bar-chart.js";
import { forecastBoard, landingBoard, spreadBoard } from "./boards.js";
import { box, INK, label, SOFT_INK, SURFACE, wrapped } from "./chart.js";
import { convergencePlot } from "./convergence-plot.js";
import { matrixPicture } from "./matrix-picture.js";
import { paybackChart } from "./payback-chart.js";

/** @import { Opened, Shown, Sized, State } from "../model/state.js" */

/** @type {Partial<Record<State["view"], (state: Opened & Shown & Sized) => SVGSVGElement>>} */
export const CHARTS = {
  bars: barChart,
  board: landingBoard,
  convergence: convergencePlot,
  next: forecastBoard,
  chain: spreadBoard,
  matrix: matrixPicture,
  rent: paybackChart,
};

/**
 * A saved chart is for slides and paper, so it is light whatever the screen is.
 * @type {Record<string, string>}
 */
const PAPER_COLORS = {
  surface: "#ffffff",
  line: "#dcdae7",
  ink: "#1d1b2b",
  "ink-soft": "#5a576e",
  accent: "#5544d6",
  bad: "#b3261e",
  "plain-square": "#c4c1d4",
};
const WIDEST_CHART = 960;
const MARGIN = 20;

/** @param {Opened & Shown} state */
function captionsOf(state) {
  if (questionOf(state) !== "landing") return [describeGame(state.run.settings)];
  const pinned = comparison(state);
  return [
    describeResult(state.result),
    ...(pinned ? [words.monopoly.pin.captioned({ what: describeResult(pinned) })] : []),
  ];
}

/**
 * The chart on screen, or the bars where the view has none, under a title that says where it came from.
 * @param {Opened & Shown} state
 */
export function writeSvg(state) {
  const drawing = (CHARTS[state.view] ?? barChart)({ ...state, inspected: null, width: WIDEST_CHART });
  const [room, tall] = ["width", "height"].map((size) => Number(drawing.getAttribute(size)));
  const title = describeAnswer(state);
  let top = MARGIN;
  /** @type {(text: string, size: number, fill: string) => SVGElement[]} */
  const write = (text, size, fill) =>
    wrapped(text, room, size).map((line) => {
      top += 1.5 * size;
      return label(line, [MARGIN, top - size], "start", { fill, "font-size": size });
    });
  const heading = [...write(title, 17, INK), ...captionsOf(state).flatMap((caption) => write(caption, 12, SOFT_INK))];
  const [width, height] = [room + 2 * MARGIN, Math.ceil(top + tall + 1.5 * MARGIN)];
  const picture = svg(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": "system-ui, Helvetica, Arial, sans-serif" },
    svg("title", {}, title),
    box([0, 0], [width, height], { fill: SURFACE }),
    ...heading,
    svg("g", { transform: `translate(${MARGIN} ${top + MARGIN / 2})` }, drawing),
  );
  return new XMLSerializer().serializeToString(picture).replace(/var\(--([\w-]+)\)/g, (_, name) => PAPER_COLORS[name]);
}
