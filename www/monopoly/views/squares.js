import { html, svg } from "../../common/dom.js";
import { inFull, points } from "../model/numbers.js";
import { comparison } from "../model/state.js";
import { margin } from "../model/statistics.js";

/** @import { PageGroup } from "../../pkg/chainlab.js" */
/** @import { Shown, State } from "../model/state.js" */

/** @type {Record<PageGroup, { label: string, color: string }>} */
export const GROUPS = {
  brown: { label: "Brown", color: "#9a5b3c" },
  light_blue: { label: "Light blue", color: "#86cbee" },
  pink: { label: "Pink", color: "#dd55a4" },
  orange: { label: "Orange", color: "#f59427" },
  red: { label: "Red", color: "#e23d3d" },
  yellow: { label: "Yellow", color: "#edcd2b" },
  green: { label: "Green", color: "#27a55f" },
  dark_blue: { label: "Dark blue", color: "#336cd0" },
  railroad: { label: "Railroads", color: "#7b7992" },
  utility: { label: "Utilities", color: "#6fb3ab" },
};

/** @param {PageGroup | null} group */
export const colorOf = (group) => (group ? GROUPS[group].color : "var(--plain-square)");

/** @param {PageGroup | null} group */
export function swatch(group) {
  const dot = svg("rect", { width: 10, height: 10, rx: 3, fill: colorOf(group) });
  return svg("svg", { class: "swatch", width: 10, height: 10, "aria-hidden": "true" }, dot);
}

/**
 * A square's name for tight places, without the words that most names share.
 * @param {State} state
 * @param {number} square
 */
export function shortName({ board, naming }, square) {
  return board[square][naming]
    .replace(/ (Avenue|(?<!Park )Place|Gardens|Company|Islington|\/.*)$|^Community /, "")
    .replace("Railroad", "RR")
    .replace("Road", "Rd")
    .replace("Square", "Sq")
    .replace("Street", "St")
    .replace(/(St )?Station/, "Stn");
}

/**
 * A square's name, with its code where the name alone would not tell which square is meant.
 * @param {State} state
 * @param {number} square
 */
export function fullName({ board, naming }, square) {
  const { [naming]: name, code } = board[square];
  const isShared = board.some((other) => other[naming] === name && other.code !== code);
  return isShared ? `${name} (${code})` : name.replace(/ \/.*/, "");
}

/**
 * Everything known about a square, as phrases.
 * @param {Shown} state
 * @param {number} square
 */
export function squareFacts(state, square) {
  const { summary, exact, longRun } = state.result;
  const { probabilities, counts, in_jail: jailed } = summary;
  const pinned = comparison(state);
  const spread = margin(summary, square);
  return [
    `${points(probabilities[square])}%${spread === undefined ? "" : ` ± ${points(spread)}`}`,
    state.board[square].kind === "jail" &&
      `${points(jailed, 2)}% jailed, ${points(probabilities[square] - jailed, 2)}% visiting`,
    `exact ${points(exact.probabilities[square])}%`,
    `long run ${points(longRun.probabilities[square])}%`,
    pinned && `pinned ${points(pinned.summary.probabilities[square])}%`,
    `visits ${inFull(counts[square])}`,
  ].filter(Boolean);
}

/**
 * The line under a chart, about the square that is pointed at, touched or focused.
 * @param {Shown} state
 */
export function readout(state) {
  const { inspected, board } = state;
  if (inspected === null) return html("p", { class: "readout hint" }, "Point at or touch a square for details.");
  return html(
    "p",
    { class: "readout inspecting" },
    swatch(board[inspected].group),
    html("b", {}, fullName(state, inspected)),
    ` ${squareFacts(state, inspected).join(" · ")}`,
  );
}
