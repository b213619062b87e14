// The controls that step through the turns, the powers or the throws, or play them.
import { icon, pictureButton, slider } from "../../../common/controls.js";
import { inFull } from "../../../common/format.js";
import { html } from "../../../common/html.js";
import { pause } from "../../../common/jobs.js";
import { words } from "../../../common/language.js";
import { defineSlice } from "../../../common/slice.js";
import { params } from "./question.js";

/** @import { Tab } from "../../core/question.js" */
/** @import { State } from "../../core/state.js" */
/** @import { Steps } from "./lesson-view.js" */

export const playing = defineSlice(
  () => ({ steps: /** @type {Steps | undefined} */ (undefined) }),
  (/** @type {State} */ state) => state.run,
);

/** @param {State} state */
export const playedSteps = (state) => (state.question === "chain" ? playing.of(state).steps : undefined);

/** @type {(state: State, steps: Steps, value: number, isPlaying?: boolean) => void} */
function goTo(state, steps, value, isPlaying) {
  const stops = steps.stops(state);
  const last = stops[stops.length - 1];
  params.set(state, { [steps.param]: Math.max(stops[0], Math.min(value, last)) });
  playing.set(state, { steps: isPlaying && value < last ? steps : undefined });
}

/** @type {import("../../../common/jobs.js").Job<Tab>} */
export const stepOn = {
  input(state) {
    const steps = playedSteps(state);
    return steps && params.of(state)[steps.param] + 1;
  },
  async run({ state, update }, signal) {
    const steps = /** @type {Steps} */ (playedSteps(state));
    const value = params.of(state)[steps.param];
    await pause(steps.milliseconds(value), signal);
    update(goTo, steps, steps.stops(state).find((stop) => stop > value) ?? value, true);
  },
};

/** @type {(tab: Tab, steps: Steps) => unknown} */
export function stepper({ state, update }, steps) {
  const [text, own, stops] = [words.markov.stepper, words.markov.steps[steps.param], steps.stops(state)];
  // Read afresh, since presses can come faster than the page is drawn.
  const value = () => params.of(state)[steps.param];
  const toggle = () => update(goTo, steps, value() === stops.at(-1) ? stops[0] : value(), !playedSteps(state));
  const [picture, label] = playedSteps(state) ? [icon("pause"), text.pause] : [icon("play"), own.play];
  const position = {
    value: stops.findLastIndex((stop) => stop <= value()),
    set: (/** @type {number} */ index) => update(goTo, steps, stops[index]),
  };
  return html`<div class="spread">
    ${pictureButton(icon("first"), text.first, () => update(goTo, steps, stops[0]))}
    ${pictureButton(icon("back"), own.back, () => update(goTo, steps, value() - 1))}
    ${pictureButton(picture, label, toggle, { kind: "primary" })}
    ${pictureButton(icon("forward"), own.forward, () => update(goTo, steps, value() + 1))}
    ${slider(position, { label: own.slider, max: stops.length - 1, valueText: inFull(value()) })}
  </div>`;
}
