// The tab's layout. It knows the questions only through their list.
import { segmented } from "../common/controls.js";
import { isMeantAsCounts } from "../common/counts.js";
import { html, noChange } from "../common/html.js";
import { loadingJob, runJobs } from "../common/jobs.js";
import { words } from "../common/language.js";
import { createStore } from "../common/store.js";
import { chooseQuestion } from "./core/form.js";
import { createState } from "./core/state.js";
import { saveRuns } from "./exchange/saving.js";
import { QUESTIONS } from "./questions/list.js";
import { downloadsView } from "./shell/downloads.js";
import { settingsForm } from "./shell/settings.js";

/** @import { Tab } from "./core/question.js" */

/** @param {Tab} tab */
function layout(tab) {
  const { state, update } = tab;
  const { label, names } = words.monopoly.questions;
  const question = state.loaded[state.question];
  const [answer, notice] = [question?.answer(state), state.message?.wording(words) ?? question?.notice?.(state)];
  return html`<p class="notice" role="alert" ?hidden=${!notice}>${notice}</p>
    <div class="lab stack" aria-busy=${!question}>
      <div class="questions">
        ${segmented(label, Object.entries(names), { value: state.question, set: (name) => update(chooseQuestion, name) })}
      </div>
      ${settingsForm(tab)}
      ${question && html`<div class="card stack headline"><h2 class="answer">${answer}</h2>${question.view(tab)}</div>${downloadsView(tab, question)}`}
    </div>
    <p class="visually-hidden" role="status">${question?.isChanging?.(state) ? noChange : answer}</p>`;
}

/** @param {import("../common/page.js").TabContext<Tab["pool"]>} context */
export function createTab({ pool, history, redraw, handTo }) {
  const tab = { ...createStore(createState(QUESTIONS), redraw), pool, handTo };
  const routes = saveRuns(tab, history);
  const loadUi = loadingJob(QUESTIONS, (/** @type {Tab["state"]} */ state) => state.question);
  runJobs(tab, () => [loadUi, ...Object.values(tab.state.loaded).flatMap(({ jobs = [] }) => jobs)]);
  /** @type {import("../common/page.js").Tab["receive"]} A program's counts go to the Check tab, with the dice that are set here. */
  function receive({ text }) {
    const isCounts = isMeantAsCounts(text);
    if (isCounts) handTo("check", { text, faces: tab.state.run.settings.faces }, "euler");
    return isCounts;
  }
  return { ...tab, ...routes, receive, view: () => layout(tab) };
}
