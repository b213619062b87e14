// The caption under an answer, and the buttons that copy its URL and save its files.
import { button, entriesOf, menu } from "../../common/controls.js";
import { copy, copyNews } from "../../common/copying.js";
import { download, pageUrl } from "../../common/export.js";
import { html, nothing } from "../../common/html.js";
import { words } from "../../common/language.js";
import { bind, defineSlice } from "../../common/slice.js";
import { writeCsv } from "../exchange/files.js";
import { pngOf, writeSvg } from "../exchange/paper.js";
import { withoutSeeds, writeUrl } from "../exchange/url.js";

/** @import { View } from "../../common/html.js" */
/** @import { QuestionUi, Tab } from "../core/question.js" */

const handingOut = defineSlice(() => ({ dice: /** @type {"same" | "different"} */ ("same") }));

/** @type {(tab: Tab, question: QuestionUi) => View} */
export function downloadsView(tab, question) {
  const { state } = tab;
  const text = words.monopoly.keep;
  const downloads = question.downloads(tab);
  if (!downloads) return nothing;
  const { caption, title = question.answer(state), fileName, rows, json, hasDice, isPartial } = downloads;
  const dice = bind(tab, handingOut, "dice");
  const isDifferent = hasDice && dice.value === "different";
  const url = pageUrl(isDifferent ? withoutSeeds(writeUrl(state)) : writeUrl(state));
  const copied = isDifferent ? text.copiedDifferent : isPartial ? text.copiedPartial : text.copied;
  const svg = () => new Blob([writeSvg(state, title, downloads)], { type: "image/svg+xml" });

  /** @type {(format: string, write: () => Blob | Promise<Blob>) => View} */
  function saver(format, write) {
    const save = async () => download(`${fileName}.${format.toLowerCase()}`, await write());
    return button(format, save, { label: text.download({ format }), isOnce: true });
  }

  return html`<div class="keep row card">
    <p class="hint caption">${caption}</p>
    <div class="row for-screen">
      ${button(text.copy, () => copy(tab, url))}${hasDice ? menu(entriesOf(text.dice), dice, { label: text.diceLabel }) : nothing}
    </div>
    <div class="row for-screen">
      ${saver("CSV", () => new Blob([writeCsv(rows())], { type: "text/csv" }))}${saver("SVG", svg)}${saver("PNG", () => pngOf(svg()))}
      ${json && saver("JSON", () => new Blob([`${JSON.stringify(json(), null, 2)}\n`], { type: "application/json" }))}
    </div>
    <p class="hint url-status for-screen" role="status">${copyNews(state, url, copied, text.copyThis({ url }))}</p>
  </div>`;
}
