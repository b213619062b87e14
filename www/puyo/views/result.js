import { button, setPressed } from "../../common/controls.js";
import { html, svg } from "../../common/dom.js";
import { inFull, paragraph } from "../../common/format.js";
import { words } from "../../common/language.js";
import { gameOf, readingsOf, shownTrigger, splitsOf, timelineOf, totalOf } from "../model/analysis.js";
import { leavePlan, offerOf } from "../model/coaching.js";
import { applyTrigger } from "../model/editing.js";
import { isSuccess, outcomeOf, sequelOf } from "../model/outcome.js";
import { isAtRest } from "../model/playback.js";
import { newGame, startAgain, taskOf } from "../model/tasks.js";
import { amend } from "../model/undo.js";
import { describeGoal } from "../wording/describe.js";

/** @import { State, Store, Work } from "../model/state.js" */

/** @type {Record<number, string>} Filled shapes on a 24-unit square, by the nuisance that each stands for. */
const TRAY_ICONS = {
  1: "M12 10a6 6 0 1 0 .01 0",
  6: "M12 2a10 10 0 1 0 .01 0",
  30: "M7 3h9l7 9-4 10H5L1 12z",
  180: "m12 1 3.4 7.2 7.6 1-5.6 5.5 1.4 7.8-6.8-3.8-6.8 3.8 1.4-7.8L1 9.2l7.6-1z",
  360: "M13 1a11 11 0 1 0 10 14A9 9 0 0 1 13 1",
  720: "m1 5 6 6 5-9 5 9 6-6-2 17H3z",
};

const SEQUELS = { tryAgain: startAgain, newGame, backToGame: leavePlan };

/** @param {number} worth */
function trayIcon(worth) {
  const shape = svg("path", { d: TRAY_ICONS[worth] });
  return svg(
    "svg",
    { viewBox: "0 0 24 24", "data-worth": worth },
    svg("title", {}, words.puyo.steps.nuisance({ count: worth })),
    shape,
  );
}

/** @param {Work} work */
function describeTask({ mode, queue, goal, awaitsGoal, exercise }) {
  const isUnfinished = awaitsGoal || (goal && queue.length === 0);
  if (mode === "play") return paragraph(goal ? describeGoal(goal) : false, isUnfinished ? words.puyo.goal.help : false);
  return exercise ? words.puyo.result.exercise({ chains: exercise }) : undefined;
}

/**
 * @param {string} name
 * @param {number} value
 */
const reading = (name, value) => html("p", { class: "puyo-reading" }, `${name} `, html("b", {}, inFull(value)), " ");

/**
 * The chain on show, or while a player builds, the one on offer. Play has no use for a count of 0.
 * @param {State} state
 */
function headline(state) {
  const text = words.puyo.result;
  const { chains } = timelineOf(state.work);
  const offer = chains === 0 && offerOf(state);
  if (!offer && chains === 0 && state.work.mode === "play") return undefined;
  const figure = html("b", {}, String(offer ? offer.chains : chains));
  const kind = offer ? "offer" : chains > 0 ? "fired" : "none";
  return html(
    "p",
    { class: `puyo-chains ${kind}` },
    ...(offer ? text.onOffer : text.chains).parts({ chains: figure }),
    " ",
  );
}

/** @param {State} state */
function readings(state) {
  const { work } = state;
  const text = words.puyo.result;
  const { chains, score, nuisance } = timelineOf(work);
  if (taskOf(work) !== "practise")
    return chains > 0 ? [reading(text.score, score), reading(text.nuisance, nuisance)] : [];
  const { moves } = gameOf(work);
  const offer = offerOf(state);
  return [
    chains > 0 ? reading(text.score, moves[moves.length - 1].score) : offer && reading(text.worth, offer.score),
    reading(
      text.total,
      moves.reduce((sum, move) => sum + move.score, 0),
    ),
    reading(text.splits, splitsOf(work)),
  ];
}

/** @param {State} state */
function contents(state) {
  const { work } = state;
  const { tray, all_clear } = timelineOf(work);
  const text = words.puyo.result;
  const outcome = outcomeOf(state);
  const hasPopped = work.mode === "edit" || isAtRest(state);
  const count = work.mode === "play" ? totalOf(hasPopped ? work : { ...work, played: work.played - 1 }) : null;
  const task = describeTask(work);
  return html(
    "div",
    {},
    headline(state),
    html("div", { class: "puyo-readouts" }, ...readings(state)),
    html("div", { class: "puyo-tray", "aria-hidden": "true" }, ...tray.map(trayIcon)),
    html(
      "div",
      { class: "puyo-outcome" },
      task && html("p", {}, `${task} `),
      count !== null && html("p", { class: "puyo-badge plain" }, text.soFar({ count, n: work.goal?.n ?? 0 }), " "),
      all_clear && hasPopped && html("p", { class: "puyo-badge good" }, text.allClear, " "),
      outcome && html("p", { class: `puyo-badge ${isSuccess(outcome) ? "good" : "bad"}` }, text.outcomes[outcome]),
    ),
  );
}

/**
 * Chooses between the two counts of a field with floating puyo, when they differ.
 * @param {Store} store
 */
function readingSwitch({ update, watch }) {
  const text = words.puyo.result.readings;
  const choices = [undefined, true].map((isAsGiven) => button("", () => update(amend, { isAsGiven })));
  const element = html(
    "div",
    { class: "segmented puyo-readings", role: "group", "aria-label": text.label },
    ...choices,
  );
  watch(
    ({ work }) => [work.mode === "edit" && !work.guess && readingsOf(work.rows), work.isAsGiven],
    (readings, isAsGiven) => {
      element.hidden = !readings;
      if (!readings) return;
      choices[0].textContent = text.dropped({ chains: readings.dropped });
      choices[1].textContent = text.asGiven({ chains: readings.asGiven });
      setPressed(choices, isAsGiven ? 1 : 0);
    },
  );
  return element;
}

/**
 * @param {Store} store
 * @param {import("../board/board.js").Board} board
 */
export function resultView(store, board) {
  const { state, update, watch } = store;
  const figures = html("div", { class: "puyo-figures", role: "status", "aria-label": words.puyo.result.label });
  const addGhosts = button("", () => {
    update(applyTrigger, state.chosenTrigger);
    board.focus();
  });
  watch(
    () => [state.work, isAtRest(state), state.aids],
    () => {
      const fresh = contents(state);
      // Screen readers announce every rewrite, even of the same words.
      if (fresh.textContent !== figures.textContent) figures.replaceChildren(...fresh.children);
    },
  );
  watch(
    () => [shownTrigger(state)],
    (trigger) => {
      addGhosts.hidden = !trigger;
      addGhosts.textContent = trigger ? words.puyo.result.addGhosts(trigger) : "";
    },
  );
  const sequel = button("", () => {
    update(SEQUELS[sequelOf(state) ?? "tryAgain"]);
    board.focus();
  });
  watch(
    () => [sequelOf(state)],
    (name) => Object.assign(sequel, { hidden: !name, textContent: name && words.puyo.result.sequels[name] }),
  );
  return html("div", { class: "puyo-result card" }, figures, readingSwitch(store), addGhosts, sequel);
}
