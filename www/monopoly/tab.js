// The tab's layout. It knows the questions only through their list.
import { segmented } from "../common/controls.js";
import { html, noChange } from "../common/html.js";
import { loadingJob, runJobs } from "../common/jobs.js";
import { words } from "../common/language.js";
import { createStore } from "../common/store.js";
import { chooseQuestion } from "./core/form.js";
import { createState } from "./core/state.js";
import { keepRuns } from "./exchange/keeping.js";
import { leadCountsToCheck } from "./exchange/paste.js";
import { QUESTIONS } from "./questions/list.js";
import { keepView } from "./shell/keep.js";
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
      ${question && html`<div class="card stack headline"><h2 class="answer">${answer}</h2>${question.view(tab)}${keepView(tab, question)}</div>`}
    </div>
    <p class="visually-hidden" role="status">${question?.isChanging?.(state) ? noChange : answer}</p>`;
}

/** @param {import("../common/page.js").Setting<Tab["pool"]>} setting */
export function createTab({ pool, browser, redraw, isShown }) {
  const tab = { ...createStore(createState(QUESTIONS), redraw), pool };
  const keeper = keepRuns(tab, browser);
  const load = loadingJob((/** @type {Tab["state"]} */ state) => state.hasOpened && state.question);
  runJobs(tab, () => [load, ...Object.values(tab.state.loaded).flatMap(({ jobs = [] }) => jobs)]);
  leadCountsToCheck(tab.state, browser, isShown);
  return { ...tab, keeper, view: () => layout(tab) };
}
