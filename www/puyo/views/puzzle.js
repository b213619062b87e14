// The solver's controls and findings.
import { button } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { createSolver } from "../jobs/solver.js";
import { nextStep } from "../model/analysis.js";
import { replay } from "../model/playing.js";
import { chip, icon, setAvailable, stepPicture } from "./widgets.js";
import { count, describeStep } from "./words.js";

/** @import { Step } from "../../pkg/chainlab.js" */
/** @import { Search } from "../jobs/solver.js" */

const MAX_STEPS_SHOWN = 24;

/** @param {Search} search */
function describeSolutions({ status, solutions: { length } }) {
  const found = count(length, "solution");
  if (status === "running") return "Searching…";
  if (status === "enough") return `Cut short at ${found}; there are more.`;
  if (status === "stopped") return `Stopped early, with ${found} so far; there may be more.`;
  if (length === 0) return "No solution: every line was tried.";
  return length === 1 ? "The solution is unique." : `${found}, and no others.`;
}

/**
 * @param {Search} search
 * @param {number} played
 */
function describeHint({ status, solutions: [solution] }, played) {
  if (solution?.[played]) return `Hint: drop ${describeStep(solution[played])}.`;
  if (status === "running") return "Searching…";
  if (status === "stopped") return "Stopped before a hint was found.";
  return played > 0 ? "No solution follows from here: take a move back." : "No solution: every line was tried.";
}

/** @param {Step} step */
function stepChip(step) {
  if ("nuisance" in step) return chip("O", describeStep(step));
  return chip(step.pair[0], describeStep(step), String(step.column), icon(step.child ?? "up"));
}

/**
 * @param {import("../model/store.js").Store} store
 * @param {() => void} showField
 */
export function puzzleView(store, showField) {
  const { state, update, watch } = store;
  const solver = createSolver(store, showField);
  const hint = button("Hint", () => nextStep(state.work) && solver.start("hint"));
  const solve = button("Solve", () => (state.search?.status === "running" ? solver.stop() : solver.start("solutions")));
  const queue = html("div", { class: "row", role: "group", "aria-label": "Steps to come" });
  const progress = html("progress", { "aria-label": "Search progress" });
  const status = html("p", { role: "status", "aria-label": "Search" });
  const effort = html("p", { class: "hint" });
  const list = html("ol", { class: "puyo-list puyo-scroller", "aria-label": "Solutions" });
  const element = html(
    "section",
    { class: "card stack", "aria-label": "Puzzle" },
    html("div", { class: "puyo-heading" }, html("h2", {}, "Puzzle"), html("div", { class: "row" }, hint, solve)),
    queue,
    html("div", {}, status, effort, progress),
    list,
  );

  /** @type {Step[] | undefined} */
  let firstListed;

  /** @param {Step[]} steps */
  function item(steps) {
    const play = button(html("span", { class: "visually-hidden" }, "Play solution:"), () => {
      update(replay, steps);
      showField();
    });
    play.append(html("span", {}, ...steps.map(stepChip)), icon("play"));
    return html("li", {}, play);
  }

  watch(
    ({ work }) => [work],
    (work) => {
      element.hidden = work.mode !== "play" || !work.goal;
      const toCome = element.hidden ? [] : work.queue.slice(work.played, work.played + MAX_STEPS_SHOWN);
      queue.replaceChildren(...toCome.map((step, ahead) => stepPicture(String(work.played + ahead + 1), step)));
      setAvailable(hint, Boolean(nextStep(work)));
    },
  );
  watch(
    ({ search }) => [search],
    (search) => {
      const isRunning = search?.status === "running";
      solve.textContent = isRunning ? "Stop" : "Solve";
      progress.hidden = !isRunning;
      progress.value = search?.progress ?? 0;
      const describe = search?.purpose === "hint" ? describeHint : describeSolutions;
      const text = search ? describe(search, state.work.played) : "";
      if (status.textContent !== text) status.textContent = text;
      effort.textContent = search
        ? `${count(search.nodes, "placement")} tried`
        : "Hint aims the next pair. Solve lists every solution.";

      // Rows are only added to, so that one can be clicked while more arrive.
      const solutions = search?.purpose === "solutions" ? search.solutions : [];
      if (solutions[0] !== firstListed) list.replaceChildren();
      firstListed = solutions[0];
      list.append(...solutions.slice(list.children.length).map(item));
      list.hidden = solutions.length === 0;
    },
  );
  return element;
}
