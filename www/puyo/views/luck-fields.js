import { labelled, numberSelect } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { words } from "../../common/language.js";
import { readSeed } from "../../common/typed-number.js";
import { USUAL_COLORS } from "../model/deal.js";
import { facts } from "../model/facts.js";

/** The number of colors and the seed, from which pairs are dealt and chains generated. */
export function luckFields() {
  const colors = numberSelect(facts().limits.colors, USUAL_COLORS);
  const seed = html("input", { type: "text", inputmode: "numeric", placeholder: words.puyo.randomSeed, size: 7 });
  return {
    colors,
    seed,
    elements: [labelled(words.puyo.colors, colors), labelled(words.page.seed, seed)],
    read: () => ({ colors: Number(colors.value), seed: readSeed(seed.value) }),
  };
}
