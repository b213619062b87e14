// The controls that step through a chain. In play mode the arrows are the moves', so here there are none.
import { button, select, setAvailable } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { icon, pictureButton } from "../../common/icons.js";
import { words } from "../../common/language.js";
import { timelineOf } from "../model/analysis.js";
import { editFromHere } from "../model/editing.js";
import { isMoving, seek, stepBack, stepForward, togglePlayback } from "../model/playback.js";

/** @import { PageFrame } from "../../pkg/chainlab.js" */
/** @import { Store } from "../model/state.js" */

const SPEEDS = [0.25, 0.5, 1, 2, 4];

/** @param {PageFrame} frame */
function describeFrame({ kind, link }) {
  const { start, firstFall, frames } = words.puyo.playback;
  if (kind === "start") return start;
  return link === 0 ? firstFall : frames[kind]({ link });
}

/** @param {Store} store */
export function transportView(store) {
  const { update, set, watch } = store;
  const text = words.puyo.playback;
  const rewind = pictureButton(icon("first"), text.rewind, () => update(seek, 0));
  const back = pictureButton(icon("back"), text.back, () => update(stepBack), "[");
  const forward = pictureButton(icon("forward"), text.forward, () => update(stepForward), "]");
  const toggle = pictureButton(icon("play"), text.toggle, () => update(togglePlayback), "K");
  toggle.classList.add("primary");
  const scrubber = html("input", {
    type: "range",
    "aria-label": text.scrubber,
    oninput: () => update(seek, scrubber.valueAsNumber),
  });
  const speed = select({}, { "aria-label": text.speed, onchange: () => set({ speed: Number(speed.value) }) });
  speed.append(
    ...SPEEDS.map((value) => html("option", { value, selected: value === 1 }, text.times({ speed: value }))),
  );
  const place = html("span", { class: "puyo-place" });
  const editHere = button(text.editFromHere, () => update(editFromHere));
  const element = html(
    "div",
    { class: "puyo-transport card", role: "group", "aria-label": text.label },
    html("div", { class: "puyo-bar" }, rewind, back, toggle, forward, scrubber),
    html("div", { class: "puyo-bar" }, place, speed, editHere),
  );

  watch(
    (state) => [state.work, Math.ceil(state.time)],
    (work, index) => {
      const { frames } = timelineOf(work);
      element.hidden = frames.length === 1;
      for (const control of [rewind, back, forward, editHere]) control.hidden = work.mode === "play";
      scrubber.max = String(frames.length - 1);
      scrubber.value = String(index);
      place.textContent = describeFrame(frames[index]);
      scrubber.setAttribute("aria-valuetext", place.textContent);
      for (const control of [rewind, back]) setAvailable(control, index > 0);
      setAvailable(forward, index < frames.length - 1);
      setAvailable(editHere, index > 0);
    },
  );
  watch(
    (state) => [isMoving(state)],
    (isPlaying) => {
      toggle.replaceChildren(icon(isPlaying ? "pause" : "play"));
      toggle.setAttribute("aria-label", isPlaying ? text.pause : text.play);
    },
  );
  return element;
}
