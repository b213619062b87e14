import { labelled } from "../../common/controls.js";
import { html, isComposing } from "../../common/dom.js";
import { errorLine } from "../../common/error-line.js";
import { words } from "../../common/language.js";
import { formatQueue, typeQueue } from "../io/queue-text.js";

/**
 * The queue as text to edit.
 * @param {import("../model/state.js").Store} store
 */
export function queueBox({ update, watch }) {
  const text = words.puyo.queue;
  const box = html("textarea", { class: "puyo-text", rows: 3, spellcheck: "false" });
  const error = errorLine(box);
  box.addEventListener("change", () => error.attempt(() => update(typeQueue, box.value)));
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || isComposing(event)) return;
    event.preventDefault();
    box.dispatchEvent(new Event("change"));
  });
  watch(
    ({ work }) => [formatQueue(work.queue), work.document],
    (queue) => {
      box.value = queue;
      error.clear();
    },
  );
  return [labelled(text.label, box), error.element, html("p", { class: "hint" }, text.help)];
}
