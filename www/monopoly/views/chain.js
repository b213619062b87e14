// The Markov chain: its distribution turn by turn, and its matrix.
import { html } from "../../common/dom.js";
import { icon, pictureButton } from "../../common/icons.js";
import { words } from "../../common/language.js";
import { rememberLast } from "../../common/remember.js";
import { distancePlot } from "../charts/distance-plot.js";
import { CHARTS } from "../charts/paper.js";
import { presetWith } from "../model/presets.js";
import { LAST_STEP } from "../model/state.js";
import { figure, switcher } from "./figure.js";

/** @import { Opened, Shown, Sized, Store } from "../model/state.js" */

const STEP_MILLISECONDS = 450;

/** @param {Store} store */
function stepper({ state, set, watch }) {
  const text = words.monopoly.chain;
  /** @type {(step: number, isSpreading?: boolean) => void} */
  const goTo = (step, isSpreading = false) =>
    set({ step: Math.max(0, Math.min(step, LAST_STEP)), isSpreading: isSpreading && step < LAST_STEP });
  const toggle = pictureButton(icon("play"), text.play, () => goTo(state.step % LAST_STEP, !state.isSpreading));
  toggle.classList.add("primary");
  const slider = html("input", {
    type: "range",
    max: LAST_STEP,
    "aria-label": text.turn,
    oninput: () => goTo(slider.valueAsNumber),
  });
  let timer = 0;
  watch(
    () => [state.step, state.isSpreading && state.view === "chain"],
    (step, isPlaying) => {
      slider.value = String(step);
      toggle.replaceChildren(icon(isPlaying ? "pause" : "play"));
      toggle.ariaLabel = toggle.title = isPlaying ? text.pause : text.play;
      clearTimeout(timer);
      if (isPlaying) timer = setTimeout(goTo, STEP_MILLISECONDS, step + 1, true);
    },
  );
  const back = pictureButton(icon("back"), text.back, () => goTo(state.step - 1));
  const forward = pictureButton(icon("forward"), text.forward, () => goTo(state.step + 1));
  return html("div", { class: "stepper" }, back, toggle, forward, slider);
}

/**
 * @param {Store} store
 * @param {(name: import("../model/presets.js").PresetName) => void} applyPreset
 */
export function chainView(store, applyPreset) {
  const { state, set, watch } = store;
  const text = words.monopoly.chain;
  const rungOf = rememberLast((/** @type {typeof state.run} */ run) => run && presetWith(run.settings.options));
  const turns = html(
    "div",
    { class: "stack" },
    stepper(store),
    figure(store, (state) => [html("p", { class: "hint" }, text.plot), distancePlot(state)]),
  );
  watch(
    () => [state.view !== "chain"],
    (hidden) => Object.assign(turns, { hidden }),
  );
  return html(
    "div",
    { class: "beside" },
    figure(store, (state) => [CHARTS[state.view]?.(/** @type {Opened & Shown & Sized} */ (state))]),
    html(
      "div",
      { class: "stack" },
      turns,
      html(
        "div",
        { class: "row" },
        switcher(
          store,
          text.lesson,
          text.ladder,
          () => rungOf(state.run),
          (rung) => applyPreset(rung),
        ),
      ),
      html(
        "div",
        { class: "row" },
        switcher(
          store,
          words.monopoly.views.label,
          text.views,
          () => state.view,
          (view) => set({ view }),
        ),
      ),
    ),
  );
}
