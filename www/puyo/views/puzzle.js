// The solver's controls and findings.
import { button, setAvailable } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { icon } from "../../common/icons.js";
import { words } from "../../common/language.js";
import { whenSeen } from "../../common/when-seen.js";
import { answerSolves, nextStep } from "../model/analysis.js";
import { replay } from "../model/playing.js";
import { describeHint, describeSolutions } from "../wording/search.js";
import { stepChip, stepPicture } from "./pictures.js";

/** @import { Step } from "../../pkg/chainlab.js" */

const MAX_STEPS_SHOWN = 24;

/**
 * The first steps of a queue or a solution, and how many more there are.
 * @param {Step[]} steps
 * @param {(step: Step, index: number) => Element} draw
 */
function firstSteps(steps, draw) {
  const more = steps.length - MAX_STEPS_SHOWN;
  const rest = more > 0 ? [html("span", { class: "hint" }, words.puyo.puzzle.more({ more }))] : [];
  return [...steps.slice(0, MAX_STEPS_SHOWN).map(draw), ...rest];
}

/**
 * Screen readers announce every rewrite, even of the same words.
 * @param {HTMLElement} line
 * @param {string} news
 */
function tell(line, news) {
  if (line.textContent !== news) line.textContent = news;
}

/**
 * @param {import("../model/state.js").Store} store
 * @param {ReturnType<typeof import("../jobs/solver.js").createSolver>} solver
 * @param {import("../board/board.js").Board} board
 */
export function puzzleView(store, solver, board) {
  const { state, update, watch } = store;
  const text = words.puyo.puzzle;
  const running = () => [state.solving, state.hinting].find((search) => search?.status === "running");
  const hint = button(text.hint, () => nextStep(state.work) && solver.hint().then(() => state.aim && board.show()));
  const solve = button(text.solve, () => (running() ? solver.stop() : solver.solve()));
  const answer = button("", () => watchMoves(state.work.answer));
  const queue = html("div", { class: "row", role: "group", "aria-label": text.toCome });
  const progress = html("progress", { "aria-label": text.progress });
  const [hinted, found] = [text.hint, text.search].map((label) => html("p", { role: "status", "aria-label": label }));
  const effort = html("p", { class: "hint" });
  const list = html("ol", { class: "puyo-list puyo-scroller", "aria-label": text.solutions });
  const element = html(
    "section",
    { class: "card stack", "aria-label": text.title },
    html("div", { class: "puyo-heading" }, html("h2", {}, text.title), html("div", { class: "row" }, hint, solve)),
    queue,
    answer,
    html("div", {}, hinted, found, effort, progress),
    list,
  );

  /** @param {Step[]} [steps] */
  function watchMoves(steps) {
    update(replay, steps);
    board.show();
  }

  /** @param {Step[]} steps */
  function item(steps) {
    const chips = html("span");
    const play = button(html("span", { class: "visually-hidden" }, text.play), () => watchMoves(steps));
    play.append(chips, icon("play"));
    whenSeen(play, () => chips.append(...firstSteps(steps, stepChip)));
    return html("li", {}, play);
  }

  watch(
    ({ work }) => [work],
    (work) => {
      element.hidden = work.mode !== "play" || !work.goal;
      if (element.hidden) return;
      const toCome = work.queue.slice(work.played);
      queue.replaceChildren(...firstSteps(toCome, (step, ahead) => stepPicture(String(work.played + ahead + 1), step)));
      setAvailable(hint, Boolean(nextStep(work)));
      answer.hidden = !work.answer;
      answer.textContent = answerSolves(work) ? text.watchSolution : text.watchMoves;
    },
  );
  watch(
    ({ solving, hinting }) => [solving, hinting],
    (solving, hinting) => {
      solve.textContent = running() ? words.page.stop : text.solve;
      progress.hidden = !running();
      progress.value = running()?.progress ?? 0;
      tell(hinted, hinting ? describeHint(hinting, state.work.played) : "");
      tell(found, solving ? describeSolutions(solving) : "");
      const search = running() ?? solving;
      const tried = running()?.length ? text.trying : text.tried;
      effort.textContent = search ? tried({ count: search.nodes, length: search.length }) : hinting ? "" : text.help;
    },
  );

  /** @type {Step[] | undefined} */
  let firstListed;
  watch(
    ({ solving }) => [solving?.solutions],
    (solutions = []) => {
      // Rows are only added to, so that one can be clicked while more arrive.
      if (solutions[0] !== firstListed) list.replaceChildren();
      firstListed = solutions[0];
      list.append(...solutions.slice(list.children.length).map(item));
      list.hidden = solutions.length === 0;
    },
  );
  return element;
}
