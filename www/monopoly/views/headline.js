// The modal string, the top three squares, and how far to trust them.
import { html } from "../../common/dom.js";
import { percent, points } from "../../common/format.js";
import { words } from "../../common/language.js";
import { patch } from "../../common/patch.js";
import { swatch } from "../charts/colors.js";
import { comparison, hasResult } from "../model/state.js";
import { describeResult } from "../wording/captions.js";
import { describeChanges, describeVerdict, explanations } from "../wording/findings.js";
import { fullName, twoDigits } from "../wording/squares.js";

/** @import { Result } from "../model/result.js" */
/** @import { Shown, State, Store } from "../model/state.js" */

/**
 * @param {Store} store
 * @param {(games: number) => void} runGames
 */
export function headlineView({ state, watch }, runGames) {
  /** @param {MouseEvent} event */
  function onclick({ target }) {
    const { games } = /** @type {HTMLElement} */ (target).dataset;
    if (games) runGames(Number(games));
  }

  const element = html("div", { class: "card headline", onclick });
  const announcement = html("p", { class: "visually-hidden", role: "status" });
  watch(
    () => [state.isRunning, state.result, state.pinned, state.naming],
    (isRunning) => {
      const text = words.monopoly.headline;
      if (!hasResult(state)) return patch(element, [isRunning ? text.throwing : text.empty]);
      patch(element, headline(state));
      const { modal } = state.result.summary;
      patch(announcement, [isRunning ? text.running : text.announcement({ modal, ...describeVerdict(state) })]);
    },
  );
  return { element, announcement };
}

/** @param {Shown} state */
function headline(state) {
  const { summary, ranking, verdict } = state.result;
  const { title, text } = describeVerdict(state);
  const games = verdict.kind === "open" && !state.isRunning && verdict.games_needed;
  const { modal, runGames } = words.monopoly.headline;
  return [
    html(
      "div",
      { class: "podium" },
      html("h2", {}, html("span", { class: "hint" }, modal, " "), html("span", { class: "modal" }, summary.modal)),
      html("ol", {}, ...ranking.slice(0, 3).map((square) => podiumPlace(state, square))),
    ),
    html(
      "div",
      { class: verdict.kind === "settled" ? "verdict settled" : "verdict" },
      html("p", {}, html("b", {}, title), " ", text),
      games ? html("button", { type: "button", "data-games": games }, runGames({ games })) : null,
    ),
    ...explanations(state).map(({ title, text }) => html("p", { class: "hint" }, html("b", {}, title), " ", text)),
    state.pinned && pinnedLine(state, state.pinned),
  ];
}

/**
 * @param {Shown} state
 * @param {number} square
 */
function podiumPlace(state, square) {
  const { summary, margins } = state.result;
  const spread = margins?.[square];
  // One digit of the margin is as much as the figure can bear.
  const decimals = spread ? Math.max(2, Math.min(4, Math.ceil(-Math.log10(spread * 100)))) : 2;
  const number = html("span", { class: "number" }, twoDigits(square));
  return html(
    "li",
    {},
    html("span", {}, swatch(state.board[square].group), number, " ", fullName(state, square)),
    html(
      "span",
      {},
      html("b", {}, percent(summary.probabilities[square], decimals)),
      spread !== undefined && html("span", { class: "hint" }, ` ± ${points(spread, decimals)}`),
    ),
  );
}

/**
 * @param {Shown} state
 * @param {Result} pinned
 */
function pinnedLine(state, pinned) {
  const { line, captioned, waiting } = words.monopoly.pin;
  const parts = line.parts({
    pinned: html("b", {}, captioned({ what: pinned.summary.modal })),
    settings: describeResult(pinned),
    news: comparison(state) ? describeChanges(state, pinned) : waiting,
  });
  return html("p", { class: "hint pinned" }, ...parts);
}
