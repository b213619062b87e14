import { html } from "../common/dom.js";
import { words } from "../common/language.js";
import { createStore } from "../common/store.js";
import { createForm } from "./form/form.js";
import { keepRuns } from "./io/keeping.js";
import { createRunner } from "./jobs/run.js";
import { createState } from "./model/state.js";
import { headlineView } from "./views/headline.js";
import { keepView } from "./views/keep.js";
import { stageView } from "./views/stage.js";

/** @type {import("../common/tabs.js").TabFactory<typeof import("./jobs/offered.js").monopolyJobs>} */
export function createTab({ panel, pool, browser }) {
  const store = createStore(createState(), requestAnimationFrame);
  const runner = createRunner(store, pool);
  const form = createForm(store, { onRun: runner.start, onStop: runner.stop });
  const headline = headlineView(store, form.runGames);
  const notice = html("p", { class: "notice", role: "alert" });
  const results = html("div", { class: "stack results" }, headline.element, stageView(store));
  panel.append(notice, html("div", { class: "lab" }, form.element, results, keepView(store)), headline.announcement);
  store.watch(
    ({ message }) => [message],
    (message) => Object.assign(notice, { textContent: message?.wording(words) ?? "", hidden: !message }),
  );
  return keepRuns(store, browser, runner);
}
