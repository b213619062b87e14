// The tab's layout, and what it does with pasted text.
import { button, entriesOf, hint, segmented } from "../common/controls.js";
import { isTyping } from "../common/dom.js";
import { pageUrl } from "../common/export.js";
import { html, nothing } from "../common/html.js";
import { loadingJob, runJobs } from "../common/jobs.js";
import { words } from "../common/language.js";
import { createStore } from "../common/store.js";
import { copy, copyLabel } from "./core/copying.js";
import { keepWork, urlToShare } from "./core/keeping.js";
import { change, createState } from "./core/state.js";
import { KINDS } from "./problems.js";

/** @import { Tab, Work } from "./core/state.js" */

/** @param {Tab["state"]} state */
const unloadedWork = ({ work, loaded }) => work && !loaded[work.problem] && work;

/** Its subject is the work, so that any change tries again after a failure. */
const loadProblem = {
  ...loadingJob((/** @type {Tab["state"]} */ state) => state.work?.problem),
  subject: unloadedWork,
};

/** @param {Tab} tab */
function layout(tab) {
  const { work, message, loaded } = tab.state;
  if (!work) return nothing;
  const text = words.check;
  const shown = KINDS[work.problem];
  const url = pageUrl(urlToShare(work, shown));
  const isAnyTyped = Object.keys(work.fields).some((name) => shown.fields.includes(name));
  const problem = {
    value: work.problem,
    set: (/** @type {Work["problem"]} */ problem) => tab.update(change, { problem }),
  };
  return html`<p class="notice" role="alert" ?hidden=${!message}>${message?.wording(words)}</p>
    <div class="check stack" aria-busy=${!loaded[work.problem]}>
      <div>${segmented(text.problem, entriesOf(text.problems), problem)}</div>
      ${loaded[work.problem]?.view(tab) ?? (message ? nothing : hint(words.page.loading))}
      <div class="spread sharing" ?hidden=${!isAnyTyped}>
        ${hint(text.url.holds)}${button(copyLabel(tab.state, url, text.url.copy), () => copy(tab, url))}
      </div>
    </div>`;
}

/** @param {import("../common/page.js").Setting<Tab["pool"]>} setting */
export function createTab({ pool, browser, redraw, isShown }) {
  const tab = { ...createStore(createState(KINDS), redraw), pool };
  const keeper = keepWork(tab, browser);
  runJobs(tab, () => [loadProblem, ...((tab.state.work && tab.state.loaded[tab.state.work.problem]?.jobs) ?? [])]);
  browser.window.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!isShown()) return;
    // A pasted chainlab URL, such as the one that the command prints, is opened.
    const url = text.match(/^\s*\S*(#(?:puyo|monopoly|check)=\S+)\s*$/)?.[1];
    if (url) browser.window.location.hash = url;
    // Euler is asked first, since 40 numbers are counts whichever problem is on screen.
    if (url || [KINDS.euler, KINDS.baekjoon].some(({ paste }) => paste(tab, text, isTyping(event))))
      event.preventDefault();
  });
  /** @type {typeof keeper.arrive} Coming back to the tab tries again too. */
  function arrive(place) {
    if (unloadedWork(tab.state)) tab.update(change, {});
    keeper.arrive(place);
  }
  return { ...tab, keeper: { ...keeper, arrive }, view: () => layout(tab) };
}
