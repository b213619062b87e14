// The caption under an answer, and the buttons that copy its URL and save its files.
import { button } from "../../common/controls.js";
import { copy, copyNews } from "../../common/copying.js";
import { download, pageUrl } from "../../common/export.js";
import { html, nothing } from "../../common/html.js";
import { words } from "../../common/language.js";
import { writeCsv } from "../exchange/files.js";
import { writeSvg } from "../exchange/paper.js";
import { writeUrl } from "../exchange/url.js";

/** @import { View } from "../../common/html.js" */
/** @import { QuestionUi, Tab } from "../core/question.js" */

/** @type {(tab: Tab, question: QuestionUi) => View} */
export function downloadsView(tab, question) {
  const { state } = tab;
  const text = words.monopoly.keep;
  const downloads = question.downloads(tab);
  if (!downloads) return nothing;
  const { caption, fileName, rows, json, isPartial } = downloads;
  const url = pageUrl(writeUrl(state));

  /** @type {(format: string, type: string, write: () => string) => View} */
  function saver(format, type, write) {
    const save = () => download(`${fileName}.${format.toLowerCase()}`, new Blob([write()], { type }));
    return button(format, save, { label: text.download({ format }) });
  }

  return html`<div class="keep row">
    <p class="hint caption">${caption}</p>
    <div class="row">
      ${button(text.copy, () => copy(tab, url))}
      ${saver("CSV", "text/csv", () => writeCsv(rows()))}
      ${saver("SVG", "image/svg+xml", () => writeSvg(state, question.answer(state), downloads))}
      ${json && saver("JSON", "application/json", () => `${JSON.stringify(json(), null, 2)}\n`)}
    </div>
    <p class="hint url-status" role="status">${copyNews(state, url, isPartial ? text.copiedPartial : text.copied, text.copyThis({ url }))}</p>
  </div>`;
}
