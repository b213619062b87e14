// Where a practice game's pairs come from.
import { button, form, labelled, select } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { errorLine } from "../../common/error-line.js";
import { words } from "../../common/language.js";
import { Refusal } from "../../common/refusal.js";
import { patternsFor } from "../io/queue-text.js";
import { randomPattern, randomSeed } from "../model/deal.js";
import { facts } from "../model/facts.js";
import { newGame } from "../model/tasks.js";
import { aidSwitch } from "./aids.js";
import { sheet } from "./drawer.js";
import { luckFields } from "./luck-fields.js";
import { queueBox } from "./queue-box.js";

/** @import { Deal } from "../model/deal.js" */

const MAX_LISTED = 8;

/**
 * @param {import("../model/state.js").Store} store
 * @param {import("../board/board.js").Board} board
 */
export function pairsPanel(store, board) {
  const { state, set, update, watch } = store;
  const text = words.puyo.pairs;
  const source = select(text.sources, { onchange: showSource });
  const wanted = html("input", { type: "text", placeholder: text.example, spellcheck: "false" });
  const candidates = html("div", { class: "row" });
  const openings = Object.fromEntries(facts().openings.map((shape) => [shape, shape]));
  const opening = select({ "": text.anyOpening, ...openings }, { onchange: drill });
  const luck = luckFields();
  const [patternError, seedError] = [wanted, luck.seed].map(errorLine);
  const dealt = html("p", { class: "hint" });

  /** @param {Deal} deal */
  function play(deal) {
    update(newGame, deal);
    board.focus();
  }

  function drill() {
    set({ opening: opening.value || undefined });
    update(newGame, randomPattern(state.opening));
  }

  function findPattern() {
    candidates.replaceChildren();
    if (!wanted.value.trim()) return play(randomPattern(state.opening));
    const patterns = patternsFor(wanted.value);
    if (patterns.length === 1) return play({ pattern: patterns[0] });
    if (patterns.length === 0) throw new Refusal((words) => words.puyo.pairs.noPattern);
    const listed = patterns.length > MAX_LISTED ? [] : patterns;
    candidates.append(
      html("p", { class: "hint", role: "status" }, text.several({ count: patterns.length })),
      ...listed.map((pattern) => button(String(pattern), () => play({ pattern }))),
    );
  }

  function dealUniform() {
    const { colors, seed = randomSeed() } = luck.read();
    play({ colors, seed });
  }

  const forms = {
    pattern: form(
      () => patternError.attempt(findPattern),
      html("div", { class: "puyo-fields" }, labelled(text.wanted, wanted), html("button", {}, text.deal)),
      patternError.element,
      candidates,
      labelled(text.opening, opening),
    ),
    uniform: form(
      () => seedError.attempt(dealUniform),
      html("div", { class: "puyo-fields" }, ...luck.elements, html("button", {}, text.deal)),
      seedError.element,
    ),
    typed: html("div", { class: "stack" }, ...queueBox(store)),
  };

  function showSource() {
    for (const [name, element] of Object.entries(forms)) element.hidden = name !== source.value;
  }

  watch(
    ({ work }) => [work.deal],
    (deal) => {
      source.value = deal ? ("seed" in deal ? "uniform" : "pattern") : "typed";
      showSource();
      candidates.replaceChildren();
      seedError.clear();
      dealt.hidden = !deal;
      // A number left in a box would claim pairs that are not its own.
      wanted.value = "";
      if (luck.seed.value) luck.seed.value = deal && "seed" in deal ? String(deal.seed) : "";
      if (deal && "seed" in deal) {
        luck.colors.value = String(deal.colors);
        dealt.textContent = text.dealing({ colors: deal.colors, seed: String(deal.seed) });
      } else if (deal) dealt.textContent = text.dealingPattern({ pattern: String(deal.pattern) });
    },
  );
  return sheet(
    text.title,
    labelled(text.source, source),
    ...Object.values(forms),
    dealt,
    html("div", { class: "row" }, aidSwitch(store, "offer"), aidSwitch(store, "numbers")),
  );
}
