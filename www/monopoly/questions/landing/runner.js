// Starting and stopping a run from the form.
import { button } from "../../../common/controls.js";
import { focusSoon } from "../../../common/dom.js";
import { html, nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { form, submit, type, written } from "../../core/form.js";
import { counting, landingOf } from "./question.js";
import { describeProgress } from "./wording.js";

/** @import { Tab } from "../../core/question.js" */

const RUN_BUTTON = "#monopoly [type=submit]";

/**
 * Starts the run that the form describes, even a long one.
 * @param {Tab["state"]} state
 */
export const startRun = (state) =>
  submit(state, { isAsked: true }) && counting.set(state, { isRunning: true, isAsked: true });

/**
 * Starts a run from a button that then disappears, and moves the focus to Run so that it is not lost.
 * @type {(tab: Tab, values: Parameters<typeof type>[1]) => void}
 */
function runWith({ update }, values) {
  update(type, values);
  update(startRun);
  focusSoon(RUN_BUTTON, { preventScroll: true });
}

/**
 * Runs the result on screen again at another size, with the seed that is in the form.
 * @type {(tab: Tab, size: { games?: number, turns?: number }) => void}
 */
export function runAgain(tab, size) {
  const { faces, games, turns, options } = landingOf(tab.state).result?.settings ?? tab.state.run.settings;
  runWith(tab, { ...written({ faces, games, turns, ...options, ...size }), seed: form.of(tab.state).values.seed });
}

/** @param {Tab} tab */
export function progress(tab) {
  const text = words.monopoly.form;
  const state = landingOf(tab.state);
  const { fraction, text: status } = describeProgress(state);
  function stop() {
    tab.update(counting.set, { isRunning: false });
    focusSoon(RUN_BUTTON);
  }
  return html`<div class="row progress">
    <p class="hint run-status" ?hidden=${!status}>${status}</p>
    ${state.isRunning ? html`<progress aria-label=${text.progress} value=${fraction}></progress>${button(words.page.stop, stop)}` : nothing}
    ${form.of(tab.state).values.seed.trim() ? button(text.newSeed, () => runWith(tab, { seed: "" })) : nothing}
  </div>`;
}
