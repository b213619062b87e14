// How an entry arises, as the terms of a sum.
import { hint } from "../../../../common/controls.js";
import { eitherOf, percent } from "../../../../common/format.js";
import { html } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { filledIn } from "../../../../common/sentences.js";
import { squareName, stateName } from "../board/wording.js";
import { decimal, entryOf, matrixOf, written } from "./entries.js";

/** @import { Chance, Way } from "../../../../pkg/monopoly.js" */
/** @import { State } from "../../../core/state.js" */

/** More terms than this would be a wall of figures. */
const MOST_TERMS = 12;
const MOST_TOTALS = 5;

/** @type {(state: State, way: Way) => string} */
function describeWay(state, { totals, is_double, landed, ending }) {
  const text = words.markov.matrix;
  const listed =
    totals.length > MOST_TOTALS ? `${totals.slice(0, 3).join(", ")} … ${totals.at(-1)}` : eitherOf(totals.map(String));
  const total = is_double === null ? listed : (is_double ? text.asDouble : text.notDouble)({ total: listed });
  return filledIn(text.ways[ending], { total, landed: squareName(state, landed ?? 0) });
}

/**
 * Each line is a sentence and its arithmetic.
 * @param {State} state
 */
export function termsOf(state) {
  const [text, { states }, { chance, ways, routes }] = [words.markov.matrix, matrixOf(state), entryOf(state)];
  // One sum does not mix fractions with decimals.
  const hasFractions = [chance, ...routes.flatMap((route) => [route.before, route.chance])].every(
    ({ fraction }) => fraction,
  );
  const write = (/** @type {Chance} */ each) => (hasFractions ? written(each) : decimal(each.value));
  /** @type {(one: Chance, other: Chance, product: Chance) => string} */
  const multiplied = (one, other, product) => `${write(one)} × ${write(other)} = ${write(product)}`;
  const terms = [
    ...ways.map((way) => [
      describeWay(state, way),
      way.cards.value < 1 ? multiplied(way.dice, way.cards, way.chance) : write(way.chance),
    ]),
    ...routes.map((route) => [
      text.through({ state: stateName(state, states[route.through]) }),
      multiplied(route.before, route.last, route.chance),
    ]),
  ];
  if (terms.length === 0) return [[text.noWay, "0"]];
  const rest = terms.length > MOST_TERMS ? [...ways, ...routes].slice(MOST_TERMS - 1) : [];
  const restLine = [text.more({ count: rest.length }), decimal(rest.reduce((sum, term) => sum + term.chance.value, 0))];
  const shown = rest.length > 0 ? [...terms.slice(0, MOST_TERMS - 1), restLine] : terms;
  return terms.length > 1 ? [...shown, [text.inAll, write(chance)]] : shown;
}

/**
 * Says why the real board shows more for a square than the entry has.
 * @param {State} state
 */
function describeWholeSquare(state) {
  const [{ states, chances, by_square }, { row, column }] = [matrixOf(state), entryOf(state)];
  const { square } = states[column];
  const whole = by_square[row][square];
  return (
    whole > chances[row][column] &&
    words.markov.matrix.wholeSquare({ square: squareName(state, square), chance: percent(whole, 1) })
  );
}

/** @param {State} state */
export const termList = (state) =>
  html`<div class="aside terms">
    ${hint(entryOf(state).routes.length > 0 && words.markov.matrix.routes)}
    ${termsOf(state).map(([sentence, figures]) => html`<p><span>${sentence}</span> <b>${figures}</b></p>`)}
    ${hint(describeWholeSquare(state))}
  </div>`;
