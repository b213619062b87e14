import { button } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { copyText, download, pageLink } from "../../common/export.js";
import { words } from "../../common/language.js";
import { writeSvg } from "../charts/paper.js";
import { fileName, writeCsv, writeJson } from "../io/files.js";
import { writeRun, writeView } from "../io/link.js";
import { shortestRequest } from "../model/settings.js";
import { questionOf, togglePin } from "../model/state.js";
import { describeGame, describeResult } from "../wording/captions.js";

/** @import { Opened, Shown, Store } from "../model/state.js" */

/** By extension. */
const FILE_FORMATS = {
  csv: { type: "text/csv", write: writeCsv },
  svg: { type: "image/svg+xml", write: writeSvg },
  json: { type: "application/json", write: writeJson },
};

/**
 * Says what is on screen, and pins, shares and saves it.
 * @param {Store} store
 */
export function keepView({ state, update, watch }) {
  const { keep: text, pin: pinning } = words.monopoly;
  const shown = /** @type {Opened & Shown} */ (state);
  const pin = button("", () => update(togglePin));
  const caption = html("p", { class: "hint caption" });
  const status = html("p", { class: "hint link-status", role: "status" });

  function describeCopy() {
    if (questionOf(state) !== "landing") return text.copiedExact;
    if ([state.result, state.pinned].some((each) => each && !each.isComplete)) return text.copiedPartial;
    return state.pin ? text.copiedWithPin : text.copied;
  }

  async function copyLink() {
    const link = pageLink(writeRun(shortestRequest(shown.run.settings)) + writeView(state));
    status.textContent = (await copyText(link)) ? describeCopy() : text.copyThis({ link });
  }

  const [csv, svg, json] = Object.entries(FILE_FORMATS).map(([extension, { type, write }]) => {
    const format = extension.toUpperCase();
    const save = () => download(`${fileName(shown)}.${extension}`, new Blob([write(shown)], { type }));
    return button(format, save, { "aria-label": text.download({ format }) });
  });
  const actions = html("div", { class: "row" }, pin, button(text.copy, copyLink), csv, svg, json);
  const element = html("div", { class: "keep" }, caption, actions, status);

  watch(
    () => [state.pin],
    (pinned) => pin.replaceChildren(pinned ? pinning.unpin : pinning.pin),
  );
  watch(
    () => [questionOf(state) === "landing", state.run, state.result],
    (isSimulating, run, result) => {
      element.hidden = !(isSimulating ? result : run);
      pin.hidden = json.hidden = !isSimulating;
      if (!element.hidden)
        caption.textContent = isSimulating ? describeResult(shown.result) : describeGame(shown.run.settings);
    },
  );
  watch(
    () => [state.run, writeView(state)],
    () => status.replaceChildren(),
  );
  return element;
}
