// What stands beside the field in a game: the steps to come, and the controls for the pair in hand.
import { html } from "../../common/html.js";
import { words } from "../../common/language.js";
import { facts } from "../core/analysis.js";
import { isOutOfReach, steeredTo, turnOf } from "../core/steering.js";
import { actionButton } from "../input/action-button.js";
import { describeStep } from "../wording/describe.js";
import { stepPicture } from "./chips.js";

/** @import { View } from "../../common/html.js" */
/** @import { Tab } from "../core/task.js" */

/** @param {Tab["state"]} state */
function describeHand(state) {
  const { step } = turnOf(state);
  if (!step || "nuisance" in step) return step ? describeStep(step) : "";
  const steered = describeStep({ ...step, ...steeredTo(state) });
  return isOutOfReach(state) ? words.puyo.pad.outOfReach({ step: steered }) : steered;
}

/** @type {(steps: import("../../pkg/puyo.js").Step[], count?: number) => View} */
export function upcoming(steps, count = facts().steps_in_sight - 1) {
  const isMany = count >= facts().steps_in_sight;
  const pictures = Array.from({ length: count }, (_, ahead) =>
    stepPicture(isMany ? `+${ahead + 1}` : words.puyo.pad.upcoming[ahead], steps[ahead]),
  );
  return html`<div class="puyo-next" ?data-many=${isMany}>${pictures}</div>`;
}

/** @type {(tab: Tab, stepsAhead?: number) => View} */
export function pad(tab, stepsAhead) {
  const { state } = tab;
  const text = words.puyo.pad;
  return html`<div class="puyo-rail puyo-pad" role="group" aria-label=${text.label}>
    ${actionButton(tab, "moveLeft", { picture: "left" })}
    ${actionButton(tab, "moveRight", { picture: "right" })}
    ${actionButton(tab, "turnLeft", { picture: "turnLeft" })}
    ${actionButton(tab, "turnRight", { picture: "turnRight" })}
    ${actionButton(tab, "takeBack", { isAvailable: Boolean(state.doc.played) })}
    ${actionButton(tab, "drop", { picture: "down", kind: "primary" })}
    <p class="visually-hidden" role="status" aria-label=${text.inHand}>${describeHand(state)}</p>
  </div>
  ${upcoming(turnOf(state).upcoming, stepsAhead)}`;
}
