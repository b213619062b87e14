import { button, entriesOf, errorLine, hint, labelled, menu, tick } from "../../common/controls.js";
import { copy } from "../../common/copying.js";
import { pageUrl } from "../../common/export.js";
import { html, nothing } from "../../common/html.js";
import { words } from "../../common/language.js";
import { wordingOf } from "../../common/refusal.js";
import { bind, defineSlice } from "../../common/slice.js";
import { pictureControls } from "./picture-controls.js";
import { chosenScope, sharesOf } from "./sharing.js";
import { writeShared } from "./url.js";

/** @import { Format } from "../../pkg/puyo.js" */
/** @import { Share, Tab } from "../core/task.js" */

const site = defineSlice(() => ({ format: /** @type {Format} */ ("chainlab") }));

/**
 * @param {Tab["state"]} state
 * @param {Share} share
 */
function written(state, { data, reveals }) {
  const { format } = site.of(state);
  try {
    const text = writeShared(data, format);
    return { text: format === "chainlab" ? pageUrl(text) : text, reveals: reveals(format === "chainlab") };
  } catch (error) {
    return { text: "", error: wordingOf(error) };
  }
}

/** @type {(tab: Tab, text: string) => Promise<void>} */
async function copyOrSelect(tab, text) {
  const isCopied = await copy(tab, text);
  if (!isCopied) /** @type {HTMLTextAreaElement | null} */ (document.querySelector("#puyo-shared"))?.select();
  tab.set({ message: { wording: ({ share }) => (isCopied ? share.copied : share.selected) } });
}

/** @param {Tab} tab */
export function shareSheet(tab) {
  const text = words.share;
  const { shares, chosen } = sharesOf(tab.state);
  const output = written(tab.state, chosen);
  const formats = entriesOf(/** @satisfies {Record<Format, string>} */ (words.puyo.formats));
  const scopes = shares.map(({ scope }) => {
    const choice = { value: scope === chosen.scope, set: () => tab.update(chosenScope.set, { scope }) };
    return tick(text.scopes[scope], choice, { type: "radio", name: "puyo-scope" });
  });
  return html`
    ${scopes.length > 1 ? html`<div class="stack tight" role="radiogroup" aria-label=${text.scope}>${scopes}</div>` : nothing}
    <div class="puyo-fields">
      ${labelled(text.format, menu(formats, bind(tab, site, "format")))}
      ${button(text.copy, () => copyOrSelect(tab, output.text), { kind: "primary", isAvailable: !output.error })}
    </div>
    <textarea id="puyo-shared" class="puyo-text" rows=${Math.max(2, output.text.trim().split("\n").length)} readonly aria-label=${text.output} ?hidden=${!output.text}
      .value=${output.text}></textarea>
    ${hint(output.reveals)}${errorLine(output.error)}${pictureControls(tab, chosen.picture)}`;
}
