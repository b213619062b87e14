import { button, hint, menu, numbersIn, tick } from "../../../common/controls.js";
import { html, nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { bind } from "../../../common/slice.js";
import { facts } from "../../core/analysis.js";
import { chip } from "../../widgets/chips.js";
import { thenFocus } from "../../widgets/figures.js";
import { cellName, describeChain } from "../../wording/describe.js";
import { applyTrigger, chosen, finder, isSearching, listedTriggers, previewTrigger } from "./triggers.js";

/** @import { AddedPuyo } from "../../../pkg/puyo.js" */

const MAX_LISTED = 5;

/** @param {AddedPuyo} added */
const describeAdded = ({ color, column }) => words.editor.triggers.added({ color: cellName(color), column });

/** @param {import("../../core/task.js").Tab<import("./task.js").Field>} tab */
export function triggersCard(tab) {
  const { state, update } = tab;
  const text = words.editor.triggers;
  const triggers = listedTriggers(state);
  if (!triggers) return nothing;
  const items = triggers.slice(0, MAX_LISTED).map((trigger, index) => {
    const chips = trigger.added.map((added) => chip(added.color, describeAdded(added), text.column(added)));
    const label = text.applyThese({ added: trigger.added.map(describeAdded) });
    const preview = () => update(previewTrigger, index);
    const apply = thenFocus(tab, () => applyTrigger(state, index));
    return html`<li>
      ${button(html`${describeChain(trigger)}<span>${chips}</span>`, preview, { isPressed: index === chosen.of(state).index })}
      ${button(text.apply, apply, { label })}
    </li>`;
  });
  const depth = menu(numbersIn(facts().limits.max_added), bind(tab, finder, "depth"), { label: text.depth });
  return html`<section class="card stack" aria-label=${text.title}>
    <div class="row apart">
      <h2>${text.title}</h2>
      <div class="row puyo-options">
        <span>${text.upTo.parts({ count: Object(depth) })}</span>${tick(text.ghosts, bind(tab, finder, "showsGhosts"))}
      </div>
    </div>
    <ul class="puyo-list stack tight" ?hidden=${items.length === 0}>${items}</ul>
    ${hint(isSearching(state) ? text.searching : items.length === 0 && text.none({ count: finder.of(state).depth }))}
  </section>`;
}
