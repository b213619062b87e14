import { html } from "../../common/dom.js";
import { counted, duration, points, roughly, twoDigits } from "../model/numbers.js";
import { describeSettings } from "../model/settings.js";
import { comparison } from "../model/state.js";
import { margin, ranked } from "../model/statistics.js";
import { changeInWords, explanations, percentPlayed, verdictInWords } from "./findings.js";
import { fullName, swatch } from "./squares.js";

/** @import { Result } from "../jobs/run.js" */
/** @import { Shown, State } from "../model/state.js" */

/** Over fewer, a speed would mostly measure how long workers take to start. */
const ENOUGH_THROWS_TO_TIME = 5e7;

/**
 * The modal string, the top three squares, and how far to trust them.
 * @param {Shown} state
 */
export function headline(state) {
  const { result, isRunning } = state;
  const { summary } = result;
  const { title, text, isSettled, games } = verdictInWords(state);
  const topThree = ranked(summary.probabilities).slice(0, 3);
  return [
    html(
      "div",
      { class: "podium" },
      html("h2", {}, html("span", { class: "hint" }, "Modal string "), html("span", { class: "modal" }, summary.modal)),
      html("ol", {}, ...topThree.map((square) => podiumPlace(state, square))),
    ),
    html(
      "div",
      { class: isSettled ? "verdict settled" : "verdict" },
      html("p", {}, html("b", {}, title), ` ${text}`),
      games && !isRunning
        ? html("button", { type: "button", "data-games": games }, `Run ${counted(games, "game")}`)
        : null,
    ),
    ...explanations(state).map(([title, text]) => html("p", { class: "hint" }, html("b", {}, title), ` ${text}`)),
    state.pinned && pinnedLine(state, state.pinned),
  ];
}

/**
 * @param {Shown} state
 * @param {number} square
 */
function podiumPlace(state, square) {
  const { summary } = state.result;
  const spread = margin(summary, square);
  // One digit of the margin is as much as the figure can bear.
  const decimals = spread ? Math.max(2, Math.min(4, Math.ceil(-Math.log10(spread * 100)))) : 2;
  return html(
    "li",
    {},
    html(
      "span",
      {},
      swatch(state.board[square].group),
      html("span", { class: "number" }, twoDigits(square)),
      ` ${fullName(state, square)}`,
    ),
    html(
      "span",
      {},
      html("b", {}, `${points(summary.probabilities[square], decimals)}%`),
      spread !== undefined && html("span", { class: "hint" }, ` ± ${points(spread, decimals)}`),
    ),
  );
}

/**
 * @param {Shown} state
 * @param {Result} pinned
 */
function pinnedLine(state, pinned) {
  const news = comparison(state) ? changeInWords(state, pinned) : "Change a setting and run again to compare.";
  return html(
    "p",
    { class: "hint pinned" },
    html("b", {}, `Pinned: ${pinned.summary.modal}`),
    ` (${describeResult(pinned)}). ${news}`,
  );
}

/**
 * A result's settings, and whether it is partial.
 * @param {Result} result
 */
export function describeResult(result) {
  return describeSettings(result.settings) + (result.isComplete ? "" : ` · partial, ${percentPlayed(result)} played`);
}

/**
 * How far the run has come, and how fast.
 * @param {State} state
 */
export function progress({ result, isRunning }) {
  if (!result || (isRunning && result.isComplete)) return { fraction: 0, text: isRunning ? "Starting…" : "" };
  const { summary, settings, seconds, workers, crashes } = result;
  const fraction = summary.turns_played / (settings.games * settings.turns);
  const outcome = result.isComplete ? "Done" : "Stopped";
  const sentences = [
    isRunning
      ? `${percentPlayed(result)}, about ${duration(Math.ceil(seconds / fraction - seconds))} left.`
      : `${outcome}: ${counted(summary.rolls, "throw")} in ${duration(seconds)}.`,
    summary.rolls > ENOUGH_THROWS_TO_TIME &&
      `${roughly(summary.rolls / seconds)} throws a second on ${counted(workers, "worker")}.`,
    crashes && `Replaced ${counted(crashes, "crashed worker")}.`,
  ];
  return { fraction, text: sentences.filter(Boolean).join(" ") };
}
