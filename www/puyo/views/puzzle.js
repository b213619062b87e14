// The solver's controls and findings.
import { button, setAvailable } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { icon } from "../../common/icons.js";
import { words } from "../../common/language.js";
import { createSolver } from "../jobs/solver.js";
import { nextStep } from "../model/analysis.js";
import { replay } from "../model/playing.js";
import { describeStep } from "../wording/describe.js";
import { describeSearch } from "../wording/search.js";
import { chip, stepPicture } from "./pictures.js";

/** @import { Step } from "../../pkg/chainlab.js" */

const MAX_STEPS_SHOWN = 24;

/** @param {Step} step */
function stepChip(step) {
  if ("nuisance" in step) return chip("O", describeStep(step));
  return chip(step.pair[0], describeStep(step), String(step.column), icon(step.child ?? "up"));
}

/**
 * @param {import("../model/state.js").Store} store
 * @param {import("../jobs/offered.js").Pool} pool
 * @param {import("../board/board.js").Board} board
 */
export function puzzleView(store, pool, board) {
  const text = words.puyo.puzzle;
  const { state, update, watch } = store;
  const solver = createSolver(store, pool, board.show);
  const hint = button(text.hint, () => nextStep(state.work) && solver.start("hint"));
  const solve = button(text.solve, () =>
    state.search?.status === "running" ? solver.stop() : solver.start("solutions"),
  );
  const queue = html("div", { class: "row", role: "group", "aria-label": text.toCome });
  const progress = html("progress", { "aria-label": text.progress });
  const status = html("p", { role: "status", "aria-label": text.search });
  const effort = html("p", { class: "hint" });
  const list = html("ol", { class: "puyo-list puyo-scroller", "aria-label": text.solutions });
  const element = html(
    "section",
    { class: "card stack", "aria-label": text.title },
    html("div", { class: "puyo-heading" }, html("h2", {}, text.title), html("div", { class: "row" }, hint, solve)),
    queue,
    html("div", {}, status, effort, progress),
    list,
  );

  /** @type {Step[] | undefined} */
  let firstListed;

  /** @param {Step[]} steps */
  function item(steps) {
    const play = button(html("span", { class: "visually-hidden" }, text.play), () => {
      update(replay, steps);
      board.show();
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
      solve.textContent = isRunning ? words.page.stop : text.solve;
      progress.hidden = !isRunning;
      progress.value = search?.progress ?? 0;
      const news = search ? describeSearch(search, state.work.played) : "";
      if (status.textContent !== news) status.textContent = news;
      effort.textContent = search ? text.tried({ count: search.nodes }) : text.help;

      // Rows are only added to, so that one can be clicked while more arrive.
      const solutions = search?.purpose === "solutions" ? search.solutions : [];
      if (JSON.stringify(solutions[0]) !== JSON.stringify(firstListed)) list.replaceChildren();
      firstListed = solutions[0];
      list.append(...solutions.slice(list.children.length).map(item));
      list.hidden = solutions.length === 0;
    },
  );
  return element;
}
