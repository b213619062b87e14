// The controls that step through the turns, or play them.
import { icon, pictureButton, slider } from "../../../common/controls.js";
import { html } from "../../../common/html.js";
import { pause } from "../../../common/jobs.js";
import { words } from "../../../common/language.js";
import { defineSlice } from "../../../common/slice.js";
import { LAST_STEP, params } from "./question.js";

/** @import { Tab } from "../../core/question.js" */
/** @import { State } from "../../core/state.js" */

const STEP_MILLISECONDS = 450;

const playing = defineSlice(() => ({ isOn: false }));

/** @param {State} state */
export const isPlaying = (state) => playing.of(state).isOn && state.views[state.question] === "chain";

/** @type {(state: State, step: number, isOn?: boolean) => void} */
function goTo(state, step, isOn = false) {
  params.set(state, { step: Math.max(0, Math.min(step, LAST_STEP)) });
  playing.set(state, { isOn: isOn && step < LAST_STEP });
}

/** @type {import("../../../common/jobs.js").Job<Tab>} */
export const stepOn = {
  input: (state) => isPlaying(state) && params.of(state).step + 1,
  run: ({ state, update }, signal) =>
    pause(STEP_MILLISECONDS, signal).then(() => update(goTo, params.of(state).step + 1, true)),
};

/** @param {Tab} tab */
export function stepper({ state, update }) {
  const text = words.monopoly.chain;
  const step = () => params.of(state).step;
  const toggle = () => update(goTo, step() % LAST_STEP, !isPlaying(state));
  const [picture, label] = isPlaying(state) ? [icon("pause"), text.pause] : [icon("play"), text.play];
  return html`<div class="spread">
    ${pictureButton(icon("back"), text.back, () => update(goTo, step() - 1))}
    ${pictureButton(picture, label, toggle, { kind: "primary" })}
    ${pictureButton(icon("forward"), text.forward, () => update(goTo, step() + 1))}
    ${slider({ value: step(), set: (to) => update(goTo, to) }, { label: text.turn, max: LAST_STEP })}
  </div>`;
}
