// A chart as a file that stands alone.
import { svg } from "../../common/dom.js";
import { words } from "../../common/language.js";
import { comparison } from "../model/state.js";
import { describeResult } from "../wording/captions.js";
import { barChart } from "./bar-chart.js";
import { CHARTS } from "./by-view.js";
import { box, INK, label, SOFT_INK, SURFACE } from "./chart.js";

/** @import { Shown } from "../model/state.js" */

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
const PAPER_WIDTH = 1000;
const PAPER_MARGIN = 20;

/**
 * The chart on screen, or the bars where the view has none, under a title that says where it came from.
 * @param {Shown} state
 */
export function writeSvg(state) {
  const chart = CHARTS[state.view] ?? barChart;
  const drawing = chart({ ...state, inspected: null, width: PAPER_WIDTH - 2 * PAPER_MARGIN });
  const pinned = comparison(state);
  const title = words.monopoly.keep.title({ modal: state.result.summary.modal });
  const captions = [
    describeResult(state.result),
    ...(pinned ? [words.monopoly.pin.captioned({ what: describeResult(pinned) })] : []),
  ];
  const top = 56 + 18 * captions.length;
  const height = top + Number(drawing.getAttribute("height")) + PAPER_MARGIN;
  const picture = svg(
    "svg",
    {
      width: PAPER_WIDTH,
      height,
      viewBox: `0 0 ${PAPER_WIDTH} ${height}`,
      "font-family": "Helvetica, Arial, sans-serif",
    },
    svg("title", {}, title),
    box([0, 0], [PAPER_WIDTH, height], { fill: SURFACE }),
    label(title, [PAPER_MARGIN, 28], "start", { fill: INK, "font-size": 18, "font-weight": 700 }),
    ...captions.map((text, row) =>
      label(text, [PAPER_MARGIN, 52 + 18 * row], "start", { fill: SOFT_INK, "font-size": 12 }),
    ),
    svg("g", { transform: `translate(${PAPER_MARGIN} ${top})` }, drawing),
  );
  return new XMLSerializer().serializeToString(picture).replace(/var\(--([\w-]+)\)/g, (_, name) => PAPER_COLORS[name]);
}
