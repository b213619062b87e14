// Squares, cards, money and rules in words, as the edition on show has them.
import { inFull, money } from "../../common/format.js";
import { words } from "../../common/language.js";
import { presetWith } from "./presets.js";
import { rulesOf, shortestRequest } from "./settings.js";
import { IN_JAIL, namingOf } from "./state.js";

/** @import { State } from "./state.js" */
/** @import { PropertySet } from "../../pkg/monopoly.js" */
/** @import { Settings } from "./settings.js" */

/** @type {(state: State, square: number) => readonly string[]} */
function namesOf(state, square) {
  const [naming, { code }] = [namingOf(state), state.board[square]];
  return naming === "code" ? [code, code] : words.monopoly.squares[naming][square];
}

/** @type {(state: State, square: number) => string} */
export const fullName = (state, square) => namesOf(state, square)[0];

/** @type {(state: State, square: number) => string} */
export const shortName = (state, square) => namesOf(state, square)[1];

/** @type {(state: State, place: number) => string} */
function placeName(state, place) {
  const { jailed, visiting } = words.monopoly.square;
  return place === IN_JAIL ? jailed : state.board[place].kind === "jail" ? visiting : fullName(state, place);
}

/** @type {(state: State) => [number, string][]} Where a token can be, for a menu. */
export const placeChoices = (state) =>
  [IN_JAIL, ...state.board.keys()].map((place) => [place, placeName(state, place)]);

/** @type {(state: State, card: import("../../pkg/monopoly.js").Card) => string} */
export function cardName(state, card) {
  if (typeof card === "number") return placeName(state, card);
  return words.monopoly.deck.cards[card === "next_railroad" && isBritish(state) ? "next_station" : card];
}

/**
 * A square's number as it stands in a modal string.
 * @param {number} square
 */
export const twoDigits = (square) => String(square).padStart(2, "0");

/** @param {State} state */
const isBritish = (state) => namingOf(state) === "uk_name";

/** @param {State} state */
export const currencyOf = (state) => (isBritish(state) ? "GBP" : "USD");

/** @type {(state: State, amount: number, decimals?: number) => string} */
export const cash = (state, amount, decimals) => money(amount, currencyOf(state), decimals);

/** @type {(state: State, group: PropertySet) => string} */
export const groupName = (state, group) =>
  words.monopoly.groups[group === "railroad" && isBritish(state) ? "station" : group];

/** @param {import("../../pkg/monopoly.js").Investment} investment */
export const describeBuilding = ({ houses, has_hotels }) =>
  has_hotels ? words.monopoly.rent.hotels : words.monopoly.rent.houses({ houses });

/** @param {number | null} rounds */
export function describeWait(rounds) {
  const text = words.monopoly.rent;
  return rounds === null ? text.never : text.rounds({ rounds: inFull(rounds, rounds < 100 ? 1 : 0) });
}

/** @type {(state: State, square: number) => string[]} */
export function levelNames({ board }, square) {
  const { streetLevels, owned } = words.monopoly.rent;
  return board[square].rents.map((_, level) =>
    board[square].kind === "street" ? streetLevels[level] : owned({ count: level + 1 }),
  );
}

/** @param {Settings} settings */
export function describeRules(settings) {
  const { presets, settings: text } = words.monopoly;
  const preset = presetWith(settings.options);
  const changed = /** @type {(keyof import("../../pkg/monopoly.js").Rules)[]} */ (
    Object.keys(rulesOf(shortestRequest(settings)))
  );
  const named = changed.flatMap((name) =>
    name === "rules" || (preset && name !== "edition") ? [] : text[name].changed,
  );
  return preset ? [presets[preset].rules, ...named] : named;
}

/**
 * Lists the cards of each edited deck, since a caption says only that it was edited.
 * @type {(state: State, settings: Settings) => string[]}
 */
export function describeDecks(state, settings) {
  const { deck: text, settings: names } = words.monopoly;
  if (presetWith(settings.options)) return [];
  const { options } = shortestRequest(settings);
  return /** @type {const} */ (["chance", "chest"]).flatMap((name) => {
    const cards = options[name]?.map((card) => cardName(state, card));
    return cards ? (cards.length > 0 ? text.holds : text.holdsNone)({ deck: names[name].label, cards }) : [];
  });
}

/**
 * The caption of an exact answer, which names its dice and its rules.
 * @param {Settings} settings
 */
export const describeGame = (settings) =>
  words.monopoly.caption.exact({ faces: settings.faces, rules: describeRules(settings) });
