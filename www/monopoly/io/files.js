// A result as files to keep.
import { svg } from "../../common/dom.js";
import { barChart } from "../charts/bar-chart.js";
import { box, INK, label, SOFT_INK, SURFACE } from "../charts/chart.js";
import { comparison } from "../model/state.js";
import { describeResult } from "../views/headline.js";
import { VIEWS } from "../views/views.js";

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

/** By extension. */
export const FILE_FORMATS = {
  csv: { type: "text/csv", write: writeCsv },
  json: { type: "application/json", write: writeJson },
  svg: { type: "image/svg+xml", write: writeSvg },
};

/** @param {Shown} state */
export function fileName({ result: { settings, isComplete } }) {
  const { faces, games, turns, options } = settings;
  return `monopoly-d${faces}-${games}x${turns}-seed${options.seed}${isComplete ? "" : "-partial"}`;
}

/** @param {Shown} state */
function writeCsv({ board, result: { summary, exact, longRun } }) {
  const rows = board.map(({ code, us_name, uk_name, group, kind }, square) => ({
    square,
    code,
    us_name,
    uk_name,
    group,
    visits: summary.counts[square],
    probability: summary.probabilities[square],
    standard_error: summary.errors?.[square],
    exact: exact.probabilities[square],
    long_run: longRun.probabilities[square],
    in_jail: kind === "jail" ? summary.in_jail : 0,
  }));
  // No name on the board has a comma or a double quote, so no cell needs quoting.
  return [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => `${cells.join(",")}\r\n`).join("");
}

/** @param {Shown} state */
function writeJson({ result: { settings, summary, exact, longRun, isComplete } }) {
  const { faces, games, turns, options } = settings;
  const { turns_played, ...counts } = summary;
  const simulation = { seed: options.seed, ...counts };
  const file = {
    faces,
    games,
    turns,
    options,
    partial: !isComplete,
    turns_played,
    simulation,
    exact,
    long_run: longRun,
  };
  return `${JSON.stringify({ version: 1, ...file }, null, 2)}\n`;
}

/**
 * The chart on screen, or the bars where the view has none, under a title that says where it came from.
 * @param {Shown} state
 */
function writeSvg(state) {
  const { chart = barChart } = VIEWS[state.view];
  const drawing = chart({ ...state, inspected: null, width: PAPER_WIDTH - 2 * PAPER_MARGIN });
  const pinned = comparison(state);
  const title = `Where a Monopoly token lands: ${state.result.summary.modal}`;
  const captions = [describeResult(state.result), ...(pinned ? [`Pinned: ${describeResult(pinned)}`] : [])];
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
