// Chains to start from: the examples, and one made to order.
import { button, entriesOf, form, labelled, menu, numbersIn } from "../../../common/controls.js";
import { html, nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { bind, catchRefusal } from "../../../common/slice.js";
import { spareRows } from "../../board/picture.js";
import { facts } from "../../core/analysis.js";
import { openData } from "../../core/doc.js";
import { HEIGHT, WIDTH } from "../../core/rows.js";
import { thumbnail } from "../../exchange/thumbnail.js";
import { thenFocus } from "../../widgets/figures.js";
import { colorsField, seedField } from "../../widgets/form-controls.js";
import { example, exampleOf } from "./examples.js";
import { generator, toggleGenerating } from "./generate.js";

/** @typedef {import("../../core/task.js").Tab<import("./task.js").Field>} Tab */

const CELL_PIXELS = 32;

/** @type {(tab: Tab, name: import("./examples.js").ExampleName, title: string) => unknown} */
function exampleButton(tab, name, title) {
  const { rows } = example(name);
  const top = spareRows(rows);
  const picture = thumbnail(() => rows, { cellPixels: CELL_PIXELS, top });
  const open = thenFocus(tab, (state) => openData(state, example(name)));
  return button(html`<span .style="aspect-ratio: ${WIDTH} / ${HEIGHT - top}">${picture}</span>${title}`, open, {
    isPressed: name === exampleOf(tab.state.doc),
    isOnce: true,
  });
}

/** @param {Tab} tab */
function generateForm(tab) {
  const text = words.editor.generate;
  const { order } = generator.of(tab.state);
  return form(
    () => catchRefusal(tab, generator, () => tab.update(toggleGenerating)),
    html`<div class="puyo-fields">
        ${labelled(text.links, menu(numbersIn(facts().limits.chains), bind(tab, generator, "chains")))}
        ${colorsField(tab, generator)}<button>${order ? words.page.stop : text.start}</button>
      </div>
      ${order ? html`<progress aria-label=${text.progress}></progress>` : nothing}${seedField(tab, generator)}`,
  );
}

/** @param {Tab} tab */
export function examplesCard(tab) {
  const { label, names } = words.editor.examples;
  return html`<section class="stack card" aria-label=${label}>
    <h2>${label}</h2>
    <div class="puyo-examples">${entriesOf(names).map(([name, title]) => exampleButton(tab, name, title))}</div>
    ${generateForm(tab)}
  </section>`;
}
