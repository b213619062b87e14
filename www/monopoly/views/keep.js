import { button } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { copyText, download, pageLink } from "../../common/export.js";
import { paragraph } from "../../common/format.js";
import { words } from "../../common/language.js";
import { writeSvg } from "../charts/paper.js";
import { fileName, writeCsv, writeJson } from "../io/files.js";
import { writeRun, writeView } from "../io/link.js";
import { shortestRequest } from "../model/settings.js";
import { togglePin } from "../model/state.js";

/** @import { Shown, Store } from "../model/state.js" */

/** By extension. */
const FILE_FORMATS = {
  csv: { type: "text/csv", write: writeCsv },
  json: { type: "application/json", write: writeJson },
  svg: { type: "image/svg+xml", write: writeSvg },
};

/**
 * The card that pins, shares and saves a result. It is hidden until there is one.
 * @param {Store} store
 */
export function keepView({ state, update, watch }) {
  const { keep: text, pin: pinning } = words.monopoly;
  const shown = /** @type {Shown} */ (state);
  const pin = button("", pinOrUnpin);
  const status = html("p", { class: "hint link-status", role: "status" });

  function pinOrUnpin() {
    update(togglePin);
    status.textContent = state.pinned ? pinning.done : "";
  }

  async function copyLink() {
    const { result, pinned } = shown;
    const link = pageLink(writeRun(shortestRequest(result.settings)) + writeView(state));
    const copied = (await copyText(link)) ? (state.pin ? text.copiedWithPin : text.copied) : text.copyThis({ link });
    status.textContent = paragraph([result, pinned].some((each) => each && !each.isComplete) && text.wholeRun, copied);
  }

  const downloads = Object.entries(FILE_FORMATS).map(([extension, { type, write }]) => {
    const format = extension.toUpperCase();
    const save = () => download(`${fileName(shown)}.${extension}`, new Blob([write(shown)], { type }));
    return button(format, save, { "aria-label": text.download({ format }) });
  });
  const element = html(
    "div",
    { class: "card stack keep" },
    html("div", { class: "row actions" }, pin, button(text.copy, copyLink)),
    html("div", { class: "row actions" }, html("span", { class: "hint" }, text.save), ...downloads),
    status,
  );

  watch(
    () => [state.pin],
    (pinned) => pin.replaceChildren(pinned ? pinning.unpin : pinning.pin),
  );
  watch(
    () => [state.result?.settings],
    (settings) => {
      element.hidden = !settings;
      status.textContent = "";
    },
  );
  return element;
}
