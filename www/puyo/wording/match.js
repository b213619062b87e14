// Sentences about nuisance, for a match and for the lessons that lead to one.
import { paragraph } from "../../common/format.js";
import { words } from "../../common/language.js";
import { isSplit } from "../core/steering.js";

/** @import { Coming, Volley } from "../../pkg/puyo.js" */

/** @type {(state: import("../core/state.js").State, coming: Coming) => string} The count allows for the pair as it is steered. */
export function describeComing(state, coming) {
  const [text, { total, first, is_growing }] = [words.match.coming, coming];
  const pairs = isSplit(state) ? coming.pairs_with_split : coming.pairs;
  const sentences = total > first ? text.inParts : text.atOnce;
  return paragraph(
    (pairs > 1 ? sentences.afterPairs : sentences.afterThis)({ total, first, pairs }),
    pairs < coming.pairs ? text.split : is_growing && text.growing,
  );
}

/** @type {(volley: Volley) => string[]} A few short facts. */
export function describeVolley(volley) {
  const text = words.match.volley;
  return [
    text.chains(volley),
    volley.offset > 0 ? text.offset(volley) : "",
    volley.sent > 0 ? text.sent(volley) : "",
  ].filter(Boolean);
}

/** @param {Volley} volley */
export const describeFired = (volley) => describeVolley(volley).join(words.page.betweenFacts);
