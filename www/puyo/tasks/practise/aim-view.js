// Choosing an aim and a form, and how the game stands against them.
import { entriesOf } from "../../../common/controls.js";
import { paragraph } from "../../../common/format.js";
import { html, nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { isOver } from "../../core/playback.js";
import { LARGEST } from "../../core/progress.js";
import { WIDTH, xOf } from "../../core/rows.js";
import { badge } from "../../widgets/figures.js";
import { captionedMenu } from "../../widgets/form-controls.js";
import { describeAim, describeBest } from "../../wording/aim.js";
import { chooseAim, chooseForm, earlierResult, formName, hasFiredChain, hasResult, progressOf } from "./aim.js";
import { comparisonOf, resultOf } from "./bests.js";
import { describeSpoiling, formInSentence } from "./wording.js";
import { AIMS } from "./work.js";

/** @import { View } from "../../../common/html.js" */
/** @import { Practice } from "./work.js" */
/** @typedef {import("../../core/task.js").Tab<Practice>} Tab */

/** @param {Tab} tab */
export function aimMenus({ state: { work }, update }) {
  const { aims, forms } = words.practise;
  /** @type {[string, string][]} */
  const sizes = AIMS.map((aim) => [aim, describeAim(aim)]);
  /** @type {[string | undefined, string][]} */
  const shapes = [[undefined, forms.none], ...entriesOf(words.puyo.forms)];
  return html`<div class="puyo-menus">
    ${captionedMenu(aims.label, sizes, { value: work.aim, set: (aim) => update(chooseAim, aim) })}
    ${captionedMenu(forms.label, shapes, { value: formName(work), set: (form) => update(chooseForm, form) })}
  </div>`;
}

/** @param {Tab["state"]} state */
function describeResult(state) {
  const { work } = state;
  const text = words.practise.aims;
  const { isRecord, best } = comparisonOf(state);
  const standard = best && describeBest(work.aim, best);
  const against = standard && (isRecord ? text.earlier : text.best)({ result: standard });
  return paragraph(text.took(resultOf(work)), isRecord && text.record, against);
}

/** @param {Practice} work */
function formStatus(work) {
  const [text, form] = [words.practise.forms, formInSentence(work)];
  const { needed, spoiled, color } = progressOf(work);
  if (hasFiredChain(work)) return html`<p>${text.passedBy({ form })}</p>`;
  if (work.played === 0 && new Set(needed?.map(({ cell }) => xOf(cell))).size === WIDTH)
    return html`<p>${text.tooWide}</p>`;
  if (needed?.length) return html`<p>${text.toGo({ form, count: needed.length })}</p>`;
  if (needed) return badge(text.built({ form }), "good");
  if (spoiled.length > 0) return html`<p class="error">${describeSpoiling(work, color)}</p>`;
  return html`<p class="error">${(work.played > 0 ? text.lost : text.noRoom)({ form })}</p>`;
}

/**
 * Whether the aim is met, and how far the form is. It shows nothing while a chain is popping.
 * @type {(state: Tab["state"]) => View}
 */
export function aimStatus(state) {
  const { work } = state;
  if (!isOver(state)) return nothing;
  if (!hasResult(work)) {
    const move = work.aim !== LARGEST && earlierResult(work);
    return [
      move ? badge(words.practise.aims.metAt({ move }), "good") : nothing,
      work.form ? formStatus(work) : nothing,
    ];
  }
  return [badge(work.aim !== LARGEST && words.practise.aims.met, "good"), html`<p>${describeResult(state)}</p>`];
}
