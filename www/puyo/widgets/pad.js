// What stands beside the field in a game: the steps to come, and the controls for the pair in hand.
import { html } from "../../common/html.js";
import { words } from "../../common/language.js";
import { facts } from "../core/analysis.js";
import { nextStep } from "../core/game.js";
import { isOutOfReach, steeredTo } from "../core/playing.js";
import { actionButton } from "../input/action-button.js";
import { describeStep } from "../wording/describe.js";
import { stepPicture } from "./chips.js";

/** @import { View } from "../../common/html.js" */
/** @typedef {import("../core/task.js").Tab<import("../core/game.js").Game>} Tab */

/** @param {Tab["state"]} state */
function describeHand(state) {
  const step = nextStep(state.doc);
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
  const { queue, played } = state.doc;
  return html`<div class="puyo-rail puyo-pad" role="group" aria-label=${text.label}>
    ${actionButton(tab, "moveLeft", { picture: "left" })}
    ${actionButton(tab, "moveRight", { picture: "right" })}
    ${actionButton(tab, "turnLeft", { picture: "turnLeft" })}
    ${actionButton(tab, "turnRight", { picture: "turnRight" })}
    ${actionButton(tab, "takeBack", { isAvailable: played > 0 })}
    ${actionButton(tab, "drop", { picture: "down", kind: "primary" })}
    <p class="visually-hidden" role="status" aria-label=${text.inHand}>${describeHand(state)}</p>
  </div>
  ${upcoming(queue.slice(played + 1), stepsAhead)}`;
}
