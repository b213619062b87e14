// Sentences about nuisance, for a match and for the lessons that lead to one.
import { paragraph } from "../../common/format.js";
import { words } from "../../common/language.js";

/** @import { Coming, Volley } from "../../pkg/puyo.js" */

/** @param {Coming} coming */
export function describeComing(coming) {
  const [text, { total, first, pairs }] = [words.match.coming, coming];
  return paragraph(
    pairs > 1 ? text.afterPairs(coming) : text.afterThis(coming),
    total > first && text.more({ more: total - first }),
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
