import { html, oncePerFrame } from "../common/dom.js";
import { page_board } from "../pkg/chainlab.js";
import { createForm } from "./form/form.js";
import { readLink, writeLink } from "./io/link.js";
import { runSimulation } from "./jobs/run.js";
import { roughly } from "./model/numbers.js";
import { checkRequest, EXAMPLE, isQuick, shortestRequest } from "./model/settings.js";
import { initialState } from "./model/state.js";
import { verdictInWords } from "./views/findings.js";
import { headline, progress } from "./views/headline.js";
import { createKeepCard } from "./views/keep.js";
import { patch } from "./views/patch.js";
import { createViews } from "./views/views.js";

/** @import { Settings } from "./model/settings.js" */
/** @import { Shown, Update } from "./model/state.js" */

/** Redrawing a live run more often would blur its figures and take time from the workers. */
const LIVE_REDRAW_SECONDS = 0.1;

/** @type {import("../common/tabs.js").TabFactory} */
export function createMonopolyTab(panel, link) {
  const state = initialState(page_board());
  /** The same object, for the parts that are hidden until it has a result. */
  const shown = /** @type {Shown} */ (state);
  const redraw = oncePerFrame(draw);
  /** @type {Update} */
  const update = (change) => {
    Object.assign(state, change);
    redraw();
  };
  let current = new AbortController();

  const form = createForm({ onRun: runAndRemember, onStop: stop });
  const views = createViews(state, update);
  const keep = createKeepCard(shown, update);
  const notice = html("p", { class: "notice", role: "alert" });
  const summary = html("div", { class: "card headline", onclick: runSuggestedGames });
  const announcement = html("p", { class: "visually-hidden", role: "status" });
  const results = html("div", { class: "stack results" }, summary, views.element);
  panel.append(notice, html("div", { class: "lab" }, form.element, results, keep.element), announcement);

  function draw() {
    if (panel.hidden) return;
    const { result, isRunning } = state;
    patch(notice, [state.notice]);
    notice.hidden = !state.notice;
    form.showProgress(isRunning, progress(state));
    views.element.hidden = keep.element.hidden = !result;
    patch(
      summary,
      result ? headline(shown) : [isRunning ? "Throwing the dice…" : "Nothing is counted yet. Press Run."],
    );
    if (!result) return;
    views.draw(shown);
    keep.draw();
    const { title, text } = verdictInWords(shown);
    patch(announcement, [isRunning ? "Running." : `Modal string ${result.summary.modal}. ${title} ${text}`]);
  }

  function stop() {
    current.abort();
    update({ isRunning: false });
  }

  /** @param {Settings} settings */
  async function run(settings) {
    stop();
    current = new AbortController();
    const { signal } = current;
    update({ isRunning: true, notice: "" });
    let nextRedraw = 0;
    try {
      await runSimulation(settings, signal, (result) => {
        state.result = result;
        if (result.seconds < nextRedraw) return;
        nextRedraw = result.seconds + LIVE_REDRAW_SECONDS;
        redraw();
      });
    } catch (error) {
      if (signal.aborted) return;
      update({ notice: `The run failed before its end. Press Run to try again. (${messageOf(error)})` });
    }
    stop();
  }

  /**
   * The address follows the runs that the user asks for, so that reloading or bookmarking keeps them.
   * @param {Settings} settings
   */
  function runAndRemember(settings) {
    history.replaceState(null, "", writeLink(shortestRequest(settings)));
    run(settings);
  }

  /** @param {MouseEvent} event */
  function runSuggestedGames({ target }) {
    const { games } = /** @type {HTMLElement} */ (target).dataset;
    if (!games) return;
    form.fill({ ...shown.result.settings, games: Number(games) });
    form.pressRun();
  }

  /** @param {string} fragment */
  function openLink(fragment) {
    try {
      const request = readLink(fragment);
      const settings = checkRequest(request);
      stop();
      form.fill(settings, request.options.seed);
      const size = roughly(settings.games * settings.turns);
      if (isQuick(settings)) run(settings);
      else update({ notice: `This link asks for a long run, of ${size} turns. Press Run to start it.` });
    } catch (error) {
      update({ notice: `This link cannot be opened. ${messageOf(error)}` });
    }
  }

  const example = checkRequest(EXAMPLE);
  form.fill(example);
  if (link) openLink(link);
  else run(example);
  draw();
  // Charts are drawn to the pixel. This also fires when the tab is shown again.
  new ResizeObserver(redraw).observe(panel);
  return { openLink };
}

/** @param {unknown} error */
const messageOf = (error) => /** @type {Error} */ (error).message;
