import { disclosure, form, labelled } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { errorLine } from "../../common/error-line.js";
import { words } from "../../common/language.js";
import { formatQueue, typeQueue } from "../io/queue-text.js";
import { dealPairs } from "../model/playing.js";
import { luckFields } from "./luck-fields.js";

/** @param {import("../model/state.js").Store} store */
export function queuePanel({ update, watch }) {
  const text = words.puyo.queue;
  const box = html("textarea", { class: "puyo-text", rows: 3, spellcheck: "false" });
  const typingError = errorLine(box);
  box.addEventListener("change", () => typingError.attempt(() => update(typeQueue, box.value)));
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    box.dispatchEvent(new Event("change"));
  });

  const luck = luckFields();
  const dealError = errorLine(luck.seed);
  const dealt = html("p", { class: "hint" });
  const deal = () => update(dealPairs, luck.read());

  watch(
    ({ work }) => [formatQueue(work.queue), work.deal],
    (queue, random) => {
      box.value = queue;
      typingError.clear();
      dealt.hidden = !random;
      if (random) dealt.textContent = text.dealing({ colors: random.colors, seed: String(random.seed) });
    },
  );
  return disclosure(
    text.title,
    labelled(text.label, box),
    typingError.element,
    html("p", { class: "hint" }, text.help),
    form(
      () => dealError.attempt(deal),
      html("div", { class: "puyo-fields" }, ...luck.elements, html("button", {}, text.deal)),
      dealError.element,
      dealt,
    ),
  );
}
