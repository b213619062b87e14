import { html } from "../common/dom.js";
import { roughly } from "../common/format.js";
import { words } from "../common/language.js";
import { createStore } from "../common/store.js";
import { createForm } from "./form/form.js";
import { linkProblem, readLink, writeLink } from "./io/link.js";
import { createRunner } from "./jobs/run.js";
import { checkRequest, EXAMPLE, isQuick, shortestRequest } from "./model/settings.js";
import { createState } from "./model/state.js";
import { headlineView } from "./views/headline.js";
import { keepView } from "./views/keep.js";
import { stageView } from "./views/stage.js";

/** @import { Settings } from "./model/settings.js" */

/** @type {import("../common/tabs.js").TabFactory<typeof import("./jobs/offered.js").monopolyJobs>} */
export function createTab({ panel, link, pool }) {
  const store = createStore(createState(), requestAnimationFrame);
  const { state, set, watch } = store;
  const runner = createRunner(store, pool);
  const form = createForm(store, { onRun: runAndRemember, onStop: runner.stop });
  const headline = headlineView(store, runGames);
  const notice = html("p", { class: "notice", role: "alert" });
  const results = html("div", { class: "stack results" }, headline.element, stageView(store));
  panel.append(notice, html("div", { class: "lab" }, form.element, results, keepView(store)), headline.announcement);
  watch(
    () => [state.message],
    (message) => Object.assign(notice, { textContent: message?.wording(words) ?? "", hidden: !message }),
  );

  /**
   * The address follows the runs that the user asks for, so that reloading or bookmarking keeps them.
   * @param {Settings} settings
   */
  function runAndRemember(settings) {
    history.replaceState(null, "", writeLink(shortestRequest(settings)));
    runner.start(settings);
  }

  /** @param {number} games */
  function runGames(games) {
    if (state.result) form.fill({ ...state.result.settings, games });
    form.pressRun();
  }

  /** @param {string} fragment */
  function openLink(fragment) {
    try {
      const request = readLink(fragment);
      const settings = checkRequest(request);
      runner.stop();
      form.fill(settings, request.options.seed);
      const turns = roughly(settings.games * settings.turns);
      if (isQuick(settings)) runner.start(settings);
      else set({ message: { wording: (words) => words.monopoly.link.longRun({ turns }) } });
    } catch (error) {
      set({ message: linkProblem(error) });
    }
  }

  const example = checkRequest(EXAMPLE);
  form.fill(example);
  if (link) openLink(link);
  else runner.start(example);
  return { openLink };
}
