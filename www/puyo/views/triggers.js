import { button } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { awaitsDeepTriggers, timelineOf, triggersOf, wantsTriggers } from "../model/analysis.js";
import { applyTrigger } from "../model/editing.js";
import { amend } from "../model/history.js";
import { lastFrame, seek } from "../model/playback.js";
import { chip, numberSelect, setPressed, ticked } from "./widgets.js";
import { COLOR_NAMES, describeChain, listed } from "./words.js";

/** @import { AddedPuyo, Trigger } from "../../pkg/chainlab.js" */
/** @import { State } from "../model/state.js" */

const MAX_LISTED = 5;

/** @param {AddedPuyo} added */
const describeAdded = ({ color, column }) => `${COLOR_NAMES[color]} in column ${column}`;

/**
 * @param {State} state
 * @param {number} index
 */
function preview(state, index) {
  seek(state, lastFrame(state));
  state.chosenTrigger = index;
  state.showsGhosts = true;
}

/**
 * @param {import("../model/store.js").Store} store
 * @param {() => void} focusField
 * @param {() => void} showField
 */
export function triggersView({ state, update, set, watch }, focusField, showField) {
  const depth = numberSelect(1, 4, state.triggerDepth, {
    "aria-label": "Most puyo to add",
    onchange: () => set({ triggerDepth: Number(depth.value), chosenTrigger: 0 }),
  });
  const ghosts = html("input", { type: "checkbox", onchange: () => set({ showsGhosts: ghosts.checked }) });
  const list = html("ul", { class: "puyo-list" });
  const status = html("p", { class: "hint" });
  const options = html(
    "div",
    { class: "row puyo-options" },
    html("span", {}, "Up to ", depth, " puyo"),
    ticked("Ghosts", ghosts),
  );
  const finder = html(
    "section",
    { class: "card stack", "aria-label": "Triggers" },
    html("div", { class: "puyo-heading" }, html("h2", {}, "Triggers"), options),
    list,
    status,
  );
  const reveal = button("Give up and show the triggers", () => {
    update(amend, { exercise: undefined });
    focusField();
  });

  /**
   * @param {Trigger} trigger
   * @param {number} index
   */
  function item(trigger, index) {
    const where = listed(trigger.added.map(describeAdded));
    const chips = trigger.added.map((added) => chip(added.color, describeAdded(added), `col ${added.column}`));
    const choose = button(describeChain(trigger), () => {
      update(preview, index);
      showField();
    });
    choose.append(html("span", {}, ...chips));
    function apply() {
      update(applyTrigger, index);
      focusField();
    }
    return html("li", {}, choose, button("Apply", apply, { "aria-label": `Apply ${where}` }));
  }

  watch(
    () => [triggersOf(state)],
    (triggers) => list.replaceChildren(...triggers.slice(0, MAX_LISTED).map(item)),
  );
  watch(
    () => [state.work, triggersOf(state), awaitsDeepTriggers(state), state.triggerDepth],
    (work, triggers, isSearching, most) => {
      finder.hidden = !wantsTriggers(work);
      reveal.hidden = work.mode !== "edit" || !work.exercise || timelineOf(work).chains >= work.exercise;
      list.hidden = triggers.length === 0;
      depth.value = String(most);
      status.hidden = !isSearching && triggers.length > 0;
      status.textContent = isSearching ? "Searching deeper…" : `Nothing fires with up to ${most} more puyo.`;
    },
  );
  watch(
    () => [state.chosenTrigger, state.showsGhosts, triggersOf(state)],
    (chosen, showsGhosts) => {
      ghosts.checked = showsGhosts;
      setPressed([...list.querySelectorAll("li > :first-child")], chosen);
    },
  );
  return html("div", { class: "puyo-triggers" }, finder, reveal);
}
