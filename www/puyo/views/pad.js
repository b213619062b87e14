// Play mode's controls, with the pair in hand and the next two.
import { button, setAvailable } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { icon, pictureButton } from "../../common/icons.js";
import { words } from "../../common/language.js";
import { aimOf, nextStep, placementOf } from "../model/analysis.js";
import { drop, movePair, turnPair } from "../model/playing.js";
import { describeStep } from "../wording/describe.js";
import { stepPicture } from "./pictures.js";

/** @param {import("../model/state.js").State} state */
function describeHand(state) {
  const step = nextStep(state.work);
  if (!step || "nuisance" in step) return step ? describeStep(step) : "";
  const aim = aimOf(state);
  const aimed = describeStep({ ...step, ...aim });
  return placementOf(state.work, aim)?.reachable ? aimed : words.puyo.pad.outOfReach({ step: aimed });
}

/** @param {import("../model/state.js").Store} store */
export function padView({ state, update, watch }) {
  const text = words.puyo.pad;
  const queue = html("div", { class: "puyo-next" });
  const spoken = html("p", { class: "visually-hidden", role: "status", "aria-label": text.inHand });
  const controls = [
    pictureButton(icon("turnLeft"), text.turnLeft, () => update(turnPair, -1), "Z"),
    pictureButton(icon("turnRight"), text.turnRight, () => update(turnPair, 1), "X"),
    pictureButton(icon("left"), text.moveLeft, () => update(movePair, -1)),
    pictureButton(icon("right"), text.moveRight, () => update(movePair, 1)),
    button(text.drop, () => update(drop), { class: "primary" }),
  ];
  watch(
    ({ work, aim }) => [work, aim],
    (work) => {
      queue.replaceChildren(...text.upcoming.map((when, ahead) => stepPicture(when, work.queue[work.played + ahead])));
      spoken.textContent = describeHand(state);
      for (const control of controls) setAvailable(control, Boolean(nextStep(work)));
    },
  );
  return html(
    "div",
    { class: "puyo-rail puyo-pad", role: "group", "aria-label": text.label },
    queue,
    ...controls,
    spoken,
  );
}
