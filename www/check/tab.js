// The tab's layout, and what it does with pasted text.
import { button, entriesOf, hint, segmented } from "../common/controls.js";
import { isTyping } from "../common/dom.js";
import { pageUrl } from "../common/export.js";
import { html, nothing } from "../common/html.js";
import { runJobs } from "../common/jobs.js";
import { words } from "../common/language.js";
import { createStore } from "../common/store.js";
import baekjoon from "./baekjoon/view.js";
import { copy, copyLabel } from "./core/copying.js";
import { keepWork, urlToShare } from "./core/keeping.js";
import { change, createState } from "./core/state.js";
import euler from "./euler/view.js";

/** @import { Tab, Work } from "./core/state.js" */

const PROBLEMS = { baekjoon, euler };

/** @param {Tab} tab */
function layout(tab) {
  const { work, message } = tab.state;
  if (!work) return nothing;
  const text = words.check;
  const shown = PROBLEMS[work.problem];
  const url = pageUrl(urlToShare(work, shown));
  const isAnyTyped = Object.keys(work.fields).some((name) => shown.fields.test(name));
  const problem = {
    value: work.problem,
    set: (/** @type {Work["problem"]} */ problem) => tab.update(change, { problem }),
  };
  return html`<p class="notice" role="alert" ?hidden=${!message}>${message?.wording(words)}</p>
    <div class="check stack">
      <div>${segmented(text.problem, entriesOf(text.problems), problem)}</div>
      ${shown.view(tab)}
      <div class="spread sharing" ?hidden=${!isAnyTyped}>
        ${hint(text.url.holds)}${button(copyLabel(tab.state, url, text.url.copy), () => copy(tab, url))}
      </div>
    </div>`;
}

/** @param {import("../common/page.js").Setting<Tab["pool"]>} setting */
export function createTab({ pool, browser, redraw, isShown }) {
  const tab = { ...createStore(createState(), redraw), pool };
  const keeper = keepWork(tab, browser, Object.values(PROBLEMS));
  runJobs(tab, () => (tab.state.work ? PROBLEMS[tab.state.work.problem].jobs : []));
  browser.window.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!isShown()) return;
    // A pasted chainlab URL, such as the one that the command prints, is opened.
    const url = text.match(/^\s*\S*(#(?:puyo|monopoly|check)=\S+)\s*$/)?.[1];
    if (url) browser.window.location.hash = url;
    // Euler is asked first, since 40 numbers are counts whichever problem is on screen.
    if (url || [euler, baekjoon].some(({ paste }) => paste(tab, text, isTyping(event)))) event.preventDefault();
  });
  return { ...tab, keeper, view: () => layout(tab) };
}
