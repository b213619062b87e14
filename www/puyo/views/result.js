import { button } from "../../common/controls.js";
import { html, svg } from "../../common/dom.js";
import { gameOf, ghostTrigger, nextStep, timelineOf } from "../model/analysis.js";
import { applyTrigger } from "../model/editing.js";
import { count, describeGoal, figure } from "./words.js";

/** @import { Work } from "../model/state.js" */

/** @type {Record<number, string>} Filled shapes on a 24-unit square, by the nuisance that each stands for. */
const TRAY_ICONS = {
  1: "M12 10a6 6 0 1 0 .01 0",
  6: "M12 2a10 10 0 1 0 .01 0",
  30: "M7 3h9l7 9-4 10H5L1 12z",
  180: "m12 1 3.4 7.2 7.6 1-5.6 5.5 1.4 7.8-6.8-3.8-6.8 3.8 1.4-7.8L1 9.2l7.6-1z",
  360: "M13 1a11 11 0 1 0 10 14A9 9 0 0 1 13 1",
  720: "m1 5 6 6 5-9 5 9 6-6-2 17H3z",
};

/** @param {number} worth */
function trayIcon(worth) {
  const shape = svg("path", { d: TRAY_ICONS[worth] });
  return svg("svg", { viewBox: "0 0 24 24", "data-worth": worth }, svg("title", {}, `${worth} nuisance`), shape);
}

/**
 * @param {Work} work
 * @returns {[text: string, tone: "good" | "bad"] | undefined}
 */
function verdictOf(work) {
  if (work.mode === "edit") {
    const { chains } = timelineOf(work);
    if (!work.exercise || chains === 0) return undefined;
    return chains >= work.exercise ? ["Found it!", "good"] : ["Too short: undo and try again", "bad"];
  }
  const { verdict } = gameOf(work);
  if (verdict === "solved") return ["Solved!", "good"];
  if (verdict === "dead") return [`${work.goal ? "Failed" : "Game over"}: topped out`, "bad"];
  if (nextStep(work)) return undefined;
  return [work.goal ? "Failed: no pairs left" : "No pairs left", "bad"];
}

/** @param {Work} work */
function taskOf({ mode, goal, exercise }) {
  if (mode === "play") return goal && describeGoal(goal);
  return exercise ? `Add one puyo to fire a chain of ${exercise}.` : undefined;
}

/**
 * @param {string} name
 * @param {number} value
 */
const reading = (name, value) => html("p", { class: "puyo-reading" }, `${name} `, html("b", {}, figure(value)), " ");

/** @param {Work} work */
function contents(work) {
  const { chains, score, nuisance, tray, all_clear } = timelineOf(work);
  const total = work.mode === "play" && gameOf(work).moves.reduce((sum, move) => sum + move.score, 0);
  const verdict = verdictOf(work);
  const task = taskOf(work);
  return html(
    "div",
    {},
    html("p", { class: "puyo-chains" }, html("b", {}, String(chains)), " chain "),
    html("div", {}, reading("Score", score), total !== false && reading("Total", total), reading("Nuisance", nuisance)),
    html("div", { class: "puyo-tray", "aria-hidden": "true" }, ...tray.map(trayIcon)),
    html(
      "div",
      { class: "puyo-outcome" },
      task && html("p", {}, `${task} `),
      all_clear && html("p", { class: "puyo-badge good" }, "All clear "),
      verdict && html("p", { class: `puyo-badge ${verdict[1]}` }, verdict[0]),
    ),
  );
}

/**
 * @param {import("../model/store.js").Store} store
 * @param {() => void} focusField
 */
export function resultView({ state, update, watch }, focusField) {
  const figures = html("div", { class: "puyo-figures", role: "status", "aria-label": "Result" });
  const addGhosts = button("", () => {
    update(applyTrigger, state.chosenTrigger);
    focusField();
  });
  watch(
    ({ work }) => [work],
    (work) => {
      const fresh = contents(work);
      // Screen readers announce every rewrite, even of the same words.
      if (fresh.textContent !== figures.textContent) figures.replaceChildren(...fresh.children);
    },
  );
  watch(
    () => [ghostTrigger(state)],
    (trigger) => {
      addGhosts.hidden = !trigger;
      addGhosts.textContent = trigger ? `Add the ghosts: ${count(trigger.chains, "link").replace(" ", "\u00a0")}` : "";
    },
  );
  return html("div", { class: "puyo-result card" }, figures, addGhosts);
}
