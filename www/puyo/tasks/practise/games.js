// Starting a game.
import { defineSlice } from "../../../common/slice.js";
import { narrowed, readWholeNumber } from "../../../common/typed-number.js";
import { find_patterns } from "../../../pkg/puyo.js";
import { randomPattern, randomSeed, USUAL_COLORS } from "../../core/deal.js";
import { open } from "../../core/doc.js";
import { parseQueue } from "../../core/queue-text.js";
import { onFloor } from "../../core/rows.js";
import { readPractice } from "./task.js";

/** @typedef {import("../../core/state.js").State<import("./task.js").Practice>} State */

/** The Game sheet's form. It is cleared for each new game, so that an old number is not taken for this game's. */
export const dealing = defineSlice(
  (/** @type {State} */ { doc: { deal } }) => ({
    source: /** @type {"pattern" | "uniform" | "typed"} */ (deal ? ("seed" in deal ? "uniform" : "pattern") : "typed"),
    wanted: "",
    candidates: /** @type {number[]} */ ([]),
    colors: deal && "seed" in deal ? deal.colors : USUAL_COLORS,
    seed: "",
    showsSeed: false,
  }),
  (state) => state.doc.id,
);

/**
 * Starts a game on an empty field, as a new document.
 * @param {State} state
 * @param {import("../../core/deal.js").Deal} [deal] Left out, it is another of the kind that the sheet shows.
 */
export function newGame(state, deal, form = state.doc.form) {
  const { aim, opening } = state.doc;
  const { source, colors } = dealing.of(state);
  const another = source === "uniform" ? { colors, seed: randomSeed() } : randomPattern(opening);
  open(state, readPractice({ rows: onFloor([]), queue: [], parameters: { aim, form, opening } }, deal ?? another));
}

/**
 * The patterns that a number, or the first pairs of a game, could mean. The engine checks a number when it is dealt.
 * @param {string} text
 */
export const patternsFor = (text) =>
  /^[^a-z]*\d/i.test(narrowed(text))
    ? [readWholeNumber(text)]
    : find_patterns(parseQueue(text), { either_order: true });
