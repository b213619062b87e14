// The controls that step through a chain and, in play mode, through the moves.
import { button, select, setAvailable } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { icon, pictureButton } from "../../common/icons.js";
import { words } from "../../common/language.js";
import { timelineOf } from "../model/analysis.js";
import { editFromHere } from "../model/editing.js";
import { isMoving, seek, stepBack, stepForward, togglePlayback } from "../model/playback.js";
import { hasRecordedMove, nextMove, previousMove, replay } from "../model/playing.js";
import { amend } from "../model/undo.js";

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
function movesBar({ update, watch }) {
  const text = words.puyo.playback;
  const restart = pictureButton(icon("first"), text.firstMove, () => update(amend, { played: 0 }));
  const back = pictureButton(icon("back"), text.previousMove, () => update(previousMove), ",");
  const forward = pictureButton(icon("forward"), text.nextMove, () => update(nextMove), ".");
  const replayButton = button(text.replay, () => update(replay));
  const place = html("span", { class: "puyo-place" });
  const element = html("div", { class: "puyo-bar puyo-moves" }, restart, back, forward, place, replayButton);
  watch(
    ({ work }) => [work],
    (work) => {
      element.hidden = work.mode !== "play";
      place.textContent = (work.deal ? text.move : text.moveOf)({ played: work.played, steps: work.queue.length });
      for (const control of [restart, back]) setAvailable(control, work.played > 0);
      setAvailable(forward, hasRecordedMove(work));
      setAvailable(replayButton, work.played > 0 || hasRecordedMove(work));
    },
  );
  return element;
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

  watch(
    (state) => [state.work, Math.ceil(state.time)],
    (work, index) => {
      const { frames } = timelineOf(work);
      scrubber.max = String(frames.length - 1);
      scrubber.value = String(index);
      scrubber.disabled = frames.length === 1;
      place.textContent = frames.length > 1 ? describeFrame(frames[index]) : words.puyo.noChain;
      scrubber.setAttribute("aria-valuetext", place.textContent);
      for (const control of [rewind, back]) setAvailable(control, index > 0);
      setAvailable(forward, index < frames.length - 1);
      setAvailable(editHere, index > 0 || work.mode === "play");
    },
  );
  watch(
    (state) => [isMoving(state), scrubber.disabled],
    (isPlaying, isStill) => {
      toggle.replaceChildren(icon(isPlaying ? "pause" : "play"));
      toggle.setAttribute("aria-label", isPlaying ? text.pause : text.play);
      setAvailable(toggle, isPlaying || !isStill);
    },
  );
  return html(
    "div",
    { class: "puyo-transport card", role: "group", "aria-label": text.label },
    movesBar(store),
    html("div", { class: "puyo-bar" }, rewind, back, toggle, forward, scrubber),
    html("div", { class: "puyo-bar" }, place, speed, editHere),
  );
}
