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
import {
  chooseAim,
  chooseForm,
  earlierResult,
  formName,
  hasFiredChain,
  hasResult,
  hasUsedForm,
  progressOf,
} from "./aim.js";
import { describeAim, describeBest } from "./aim-wording.js";
import { comparisonOf, resultOf } from "./results.js";
import { AIMS } from "./task.js";
import { describeSpoiling, formInSentence } from "./wording.js";

/** @import { View } from "../../../common/html.js" */
/** @import { Practice } from "./task.js" */
/** @typedef {import("../../core/task.js").Tab<Practice>} Tab */

/** @param {Tab} tab */
export function aimMenus({ state: { doc }, update }) {
  const { aims, forms } = words.practise;
  /** @type {[string, string][]} */
  const sizes = AIMS.map((aim) => [aim, describeAim(aim)]);
  /** @type {[string | undefined, string][]} */
  const shapes = [[undefined, forms.none], ...entriesOf(words.puyo.forms)];
  return html`<div class="puyo-menus">
    ${captionedMenu(aims.label, sizes, { value: doc.aim, set: (aim) => update(chooseAim, aim) })}
    ${captionedMenu(forms.label, shapes, { value: formName(doc), set: (form) => update(chooseForm, form) })}
  </div>`;
}

/** @param {Tab["state"]} state */
function describeResult(state) {
  const { doc } = state;
  const text = words.practise.aims;
  const { isRecord, isUncounted, best } = comparisonOf(state);
  const standard = best && describeBest(doc.aim, best);
  const against = standard && (isRecord ? text.earlier : text.best)({ result: standard });
  return paragraph(text.took(resultOf(doc)), isRecord ? text.record : isUncounted && text.notCounted, against);
}

/** @param {Practice} doc */
function formStatus(doc) {
  const [text, form] = [words.practise.forms, formInSentence(doc)];
  const { needed, spoiled, color } = progressOf(doc);
  if (hasFiredChain(doc)) return html`<p>${text.passedBy({ form })}</p>`;
  if (doc.played === 0 && new Set(needed?.map(({ cell }) => xOf(cell))).size === WIDTH)
    return html`<p>${text.tooWide}</p>`;
  if (needed?.length) return html`<p>${text.toGo({ form, count: needed.length })}</p>`;
  if (needed || hasUsedForm(doc)) return badge(text.built({ form }), "good");
  if (spoiled.length > 0) return html`<p class="error">${describeSpoiling(doc, color)}</p>`;
  return html`<p class="error">${(doc.played > 0 ? text.lost : text.noRoom)({ form })}</p>`;
}

/**
 * Whether the aim is met, and how far the form is. It shows nothing while a chain is popping.
 * @type {(state: Tab["state"]) => View}
 */
export function aimStatus(state) {
  const { doc } = state;
  if (!isOver(state)) return nothing;
  if (!hasResult(doc)) {
    const move = doc.aim !== LARGEST && earlierResult(doc);
    return [move ? badge(words.practise.aims.metAt({ move }), "good") : nothing, doc.form ? formStatus(doc) : nothing];
  }
  return [badge(doc.aim !== LARGEST && words.practise.aims.met, "good"), html`<p>${describeResult(state)}</p>`];
}
