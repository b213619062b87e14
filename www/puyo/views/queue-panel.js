import { disclosure, labelled } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { play_position } from "../../pkg/chainlab.js";
import { formatQueue, parseQueue } from "../io/queue-text.js";
import { commit } from "../model/history.js";
import { dealPairs } from "../model/playing.js";
import { errorLine, form, numberSelect, seedBox } from "./widgets.js";

/** @import { State } from "../model/state.js" */

/**
 * The steps before the first one that was changed keep their placements.
 * @param {State} state
 * @param {string} text
 */
function typeQueue(state, text) {
  const { rows, queue: old } = state.work;
  const typed = parseQueue(text);
  const changed = typed.findIndex((step, index) => formatQueue([step]) !== formatQueue(old.slice(index, index + 1)));
  const queue = typed.map((step, index) => (changed < 0 || index < changed ? old[index] : step));
  // Throws if the engine would not take this queue.
  play_position({ rows, queue });
  commit(state, { queue, deal: undefined });
}

/** @param {import("../model/store.js").Store} store */
export function queuePanel({ update, watch }) {
  const box = html("textarea", { class: "puyo-text", rows: 3, spellcheck: "false" });
  const typingError = errorLine(box);
  box.addEventListener("change", () => typingError.attempt(() => update(typeQueue, box.value)));
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    box.dispatchEvent(new Event("change"));
  });

  const colors = numberSelect(3, 5, 4);
  const seed = seedBox();
  const dealError = errorLine(seed.element);
  const dealt = html("p", { class: "hint" });
  const deal = () => update(dealPairs, { seed: seed.read(), colors: Number(colors.value) });

  watch(
    ({ work }) => [formatQueue(work.queue), work.deal],
    (text, random) => {
      box.value = text;
      typingError.clear();
      dealt.hidden = !random;
      if (random) dealt.textContent = `Dealing ${random.colors} colors from seed ${random.seed}.`;
    },
  );
  return disclosure(
    "Queue",
    labelled("Pairs, such as RG BY", box),
    typingError.element,
    html("p", { class: "hint" }, "Enter applies it. 0,1,0,0,0,2 drops that much nuisance in each column."),
    form(
      () => dealError.attempt(deal),
      html(
        "div",
        { class: "puyo-fields" },
        labelled("Colors", colors),
        labelled("Seed", seed.element),
        html("button", {}, "Deal"),
      ),
      dealError.element,
      dealt,
    ),
  );
}
