// The tab's layout, and what it does with pasted text.

import { button, entriesOf, hint, segmented } from "../common/controls.js";
import { copy, copyNews } from "../common/copying.js";
import { pageUrl } from "../common/export.js";
import { html, nothing } from "../common/html.js";
import { loadingJob, runJobs } from "../common/jobs.js";
import { words } from "../common/language.js";
import { rememberEach } from "../common/remember.js";
import { newId } from "../common/storage.js";
import { createStore } from "../common/store.js";
import { besides, lastEdit, remember } from "./core/saving.js";
import { change, createState } from "./core/state.js";
import { fieldsFor, readUrl, urlToShare, writeUrl } from "./core/url.js";
import { PROBLEMS } from "./problems.js";

/** @import { Tab, Doc } from "./core/state.js" */

/** @type {(...given: Parameters<typeof fieldsFor>) => boolean} */
const isTyped = (problem, fields) => Object.keys(fieldsFor(problem, fields)).length > 0;

/** @type {(page?: string) => Partial<Doc>} */
const problemOn = (page) => (page === "baekjoon" || page === "euler" ? { problem: page } : {});

/** @param {Tab} tab */
function layout(tab) {
  const { doc, message, loaded } = tab.state;
  const text = words.check;
  const url = pageUrl(urlToShare(doc));
  const isAnyTyped = isTyped(doc.problem, doc.fields);
  const problem = {
    value: doc.problem,
    set: (/** @type {Doc["problem"]} */ problem) => tab.update(change, { problem }),
  };
  return html`<p class="notice" role="alert" ?hidden=${!message}>${message?.wording(words)}</p>
    <div class="check stack" aria-busy=${!loaded[doc.problem]}>
      <div>${segmented(text.problem, entriesOf(text.problems), problem)}</div>
      ${loaded[doc.problem]?.view(tab) ?? (message ? nothing : hint(words.page.loading))}
      <div class="spread sharing" ?hidden=${!isAnyTyped}>
        ${hint(text.url.holds)}${button(copyNews(tab.state, url) || text.url.copy, () => copy(tab, url))}
      </div>
    </div>`;
}

const entryOf = rememberEach((/** @type {Doc} */ doc) => ({ id: doc.id, url: writeUrl(doc), page: doc.problem }));

/** @type {(context: import("../common/page.js").TabContext<Tab["pool"]>) => Tab & import("../common/page.js").Tab} */
export function createTab({ pool, history, window, redraw }) {
  const tab = { ...createStore(createState(), redraw), pool };
  const { state, update } = tab;
  tab.subscribe(() => history.save(entryOf(state.doc)));
  const loadUi = loadingJob(PROBLEMS, (/** @type {Tab["state"]} */ { doc }) => doc.problem);
  runJobs(tab, () => [loadUi, ...(state.loaded[state.doc.problem]?.jobs ?? [])]);
  return {
    ...tab,
    view: () => layout(tab),
    receive(given) {
      // A pasted chainlab URL, such as the one that the command prints, is opened.
      const url = given.text.match(/^\s*\S*(#(?:puyo|monopoly|check)=\S+)\s*$/)?.[1];
      if (url) window.location.hash = url;
      // Euler is asked first, since 40 numbers are counts whichever problem is on screen.
      return Boolean(url) || [PROBLEMS.euler, PROBLEMS.baekjoon].some(({ paste }) => paste(tab, given));
    },
    openUrl(url) {
      const { problem, fields } = readUrl(url);
      const isForBoth = Object.keys(fields).some((name) => !(name in fieldsFor(problem, fields)));
      update(change, { id: newId(), problem, fields: isForBoth ? fields : { ...besides(problem), ...fields } });
    },
    restore({ id, url }, page) {
      update(change, { id, ...readUrl(url), ...problemOn(page) });
      const { problem, fields } = state.doc;
      // Back has taken Clear back.
      if (isTyped(problem, fields) && !isTyped(problem, lastEdit()?.fields)) remember(state.doc);
    },
    openDefault: (page) => update(change, { ...lastEdit(), ...problemOn(page) }),
  };
}
