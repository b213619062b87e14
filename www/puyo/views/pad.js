// Play mode's controls, with the pair in hand and the next two.
import { button } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { aimOf, nextStep, placementOf } from "../model/analysis.js";
import { drop, movePair, turnPair } from "../model/playing.js";
import { icon, pictureButton, setAvailable, stepPicture } from "./widgets.js";
import { describeStep } from "./words.js";

/** @param {import("../model/state.js").State} state */
function describeHand(state) {
  const step = nextStep(state.work);
  if (!step || "nuisance" in step) return step ? describeStep(step) : "";
  const aim = aimOf(state);
  return describeStep({ ...step, ...aim }) + (placementOf(state.work, aim)?.reachable ? "" : ", out of reach");
}

/** @param {import("../model/store.js").Store} store */
export function padView({ state, update, watch }) {
  const queue = html("div", { class: "puyo-next" });
  const spoken = html("p", { class: "visually-hidden", role: "status", "aria-label": "Pair in hand" });
  const controls = [
    pictureButton(icon("turnLeft"), "Turn left", () => update(turnPair, -1), "Z"),
    pictureButton(icon("turnRight"), "Turn right", () => update(turnPair, 1), "X"),
    pictureButton(icon("left"), "Move left", () => update(movePair, -1)),
    pictureButton(icon("right"), "Move right", () => update(movePair, 1)),
    button("Drop", () => update(drop), { class: "primary" }),
  ];
  watch(
    ({ work, aim }) => [work, aim],
    (work) => {
      queue.replaceChildren(
        ...["Now", "Next", "Then"].map((when, ahead) => stepPicture(when, work.queue[work.played + ahead])),
      );
      spoken.textContent = describeHand(state);
      for (const control of controls) setAvailable(control, Boolean(nextStep(work)));
    },
  );
  return html("div", { class: "puyo-rail puyo-pad", role: "group", "aria-label": "Pair" }, queue, ...controls, spoken);
}
