// Play mode's controls for the pair in hand.
import { button, setAvailable } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { icon, pictureButton } from "../../common/icons.js";
import { words } from "../../common/language.js";
import { aimOf, nextStep, placementOf } from "../model/analysis.js";
import { drop, movePair, previousMove, turnPair } from "../model/playing.js";
import { describeStep } from "../wording/describe.js";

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
  const spoken = html("p", { class: "visually-hidden", role: "status", "aria-label": text.inHand });
  const controls = [
    pictureButton(icon("turnLeft"), text.turnLeft, () => update(turnPair, -1), "Z"),
    pictureButton(icon("turnRight"), text.turnRight, () => update(turnPair, 1), "X"),
    pictureButton(icon("left"), text.moveLeft, () => update(movePair, -1)),
    pictureButton(icon("right"), text.moveRight, () => update(movePair, 1)),
    pictureButton(icon("down"), text.drop, () => update(drop)),
  ];
  controls[4].classList.add("primary");
  const takeBack = button(text.takeBack, () => update(previousMove), { class: "puyo-take-back" });
  watch(
    ({ work, aim }) => [work, aim],
    (work) => {
      setAvailable(takeBack, work.played > 0);
      spoken.textContent = describeHand(state);
      for (const control of controls) setAvailable(control, Boolean(nextStep(work)));
    },
  );
  return html(
    "div",
    { class: "puyo-rail puyo-pad", role: "group", "aria-label": text.label },
    ...controls.toSpliced(4, 0, takeBack),
    spoken,
  );
}
