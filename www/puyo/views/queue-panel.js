import { disclosure, form, labelled } from "../../common/controls.js";
import { html, isComposing } from "../../common/dom.js";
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
    if (event.key !== "Enter" || isComposing(event)) return;
    event.preventDefault();
    box.dispatchEvent(new Event("change"));
  });

  const luck = luckFields();
  const dealError = errorLine(luck.seed);
  const dealt = html("p", { class: "hint" });
  const deal = () => update(dealPairs, luck.read());

  watch(
    ({ work }) => [formatQueue(work.queue), work.document],
    (queue) => {
      box.value = queue;
      typingError.clear();
    },
  );
  watch(
    ({ work }) => [work.deal],
    (deal) => {
      dealt.hidden = !deal;
      dealError.clear();
      // A seed left in the box would claim pairs that are not its own.
      if (luck.seed.value) luck.seed.value = String(deal?.seed ?? "");
      if (!deal) return;
      luck.colors.value = String(deal.colors);
      dealt.textContent = text.dealing({ colors: deal.colors, seed: String(deal.seed) });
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
