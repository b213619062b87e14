import { button, numberSelect, setPressed, ticked } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { words } from "../../common/language.js";
import { awaitsDeepTriggers, timelineOf, triggersOf, wantsTriggers } from "../model/analysis.js";
import { applyTrigger, previewTrigger } from "../model/editing.js";
import { giveUp } from "../model/exercise.js";
import { facts } from "../model/facts.js";
import { cellName, describeChain } from "../wording/describe.js";
import { chip } from "./pictures.js";

/** @import { AddedPuyo, Trigger } from "../../pkg/chainlab.js" */

const MAX_LISTED = 5;

/** @param {AddedPuyo} added */
const describeAdded = ({ color, column }) => words.puyo.triggers.added({ color: cellName(color), column });

/**
 * @param {import("../model/state.js").Store} store
 * @param {import("../board/board.js").Board} board
 */
export function triggersView({ state, update, set, watch }, board) {
  const text = words.puyo.triggers;
  const depth = numberSelect(facts().limits.max_added, state.triggerDepth, {
    "aria-label": text.depth,
    onchange: () => set({ triggerDepth: Number(depth.value), chosenTrigger: 0 }),
  });
  const ghosts = html("input", { type: "checkbox", onchange: () => set({ showsGhosts: ghosts.checked }) });
  const list = html("ul", { class: "puyo-list" });
  const status = html("p", { class: "hint" });
  const options = html(
    "div",
    { class: "row puyo-options" },
    html("span", {}, ...text.upTo.parts({ count: depth })),
    ticked(text.ghosts, ghosts),
  );
  const finder = html(
    "section",
    { class: "card stack", "aria-label": text.title },
    html("div", { class: "puyo-heading" }, html("h2", {}, text.title), options),
    list,
    status,
  );
  const reveal = button(text.giveUp, () => {
    update(giveUp);
    board.focus();
  });

  /**
   * @param {Trigger} trigger
   * @param {number} index
   */
  function item(trigger, index) {
    const label = text.applyThese({ added: trigger.added.map(describeAdded) });
    const chips = trigger.added.map((added) => chip(added.color, describeAdded(added), text.column(added)));
    const choose = button(describeChain(trigger), () => {
      update(previewTrigger, index);
      board.show();
    });
    choose.append(html("span", {}, ...chips));
    function apply() {
      update(applyTrigger, index);
      board.focus();
    }
    return html("li", {}, choose, button(text.apply, apply, { "aria-label": label }));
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
      status.textContent = isSearching ? text.searching : text.none({ count: most });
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
