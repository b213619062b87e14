// The trade on the table, and the engine's figures for it.
import { page_trade } from "../../../../pkg/monopoly.js";
import { holdingsOf, ME, MOST_CASH } from "../../../core/my-game.js";
import { answering } from "../../../core/settings.js";
import { replaceGame } from "../game/changes.js";
import { playersOf } from "../game/players.js";
import { choices, NO_OFFER } from "../question.js";

/** @import { Owner } from "../../../../pkg/monopoly.js" */
/** @import { State } from "../../../core/state.js" */

const judge = answering(
  (faces, rules, /** @type {Owner[]} */ players, /** @type {string} */ offer, /** @type {number} */ reserve) =>
    page_trade(faces, players, JSON.parse(offer), { ...rules, reserve }),
);

/** @param {State} state Until one is chosen, it is the first opponent who has a deed. */
function partnerOf(state) {
  const [{ partner }, players] = [choices.of(state), playersOf(state)];
  if (partner && partner in players) return partner;
  return Math.max(
    1,
    players.findIndex(({ deeds }, player) => player !== ME && deeds.length > 0),
  );
}

/** @param {State} state The user's side, and then the partner's. */
export function sidesOf(state) {
  const { deal, pay, get } = choices.of(state);
  return [ME, partnerOf(state)].map((player) => {
    const held = holdingsOf(state).filter(({ owner }) => owner === player);
    const free = held.filter(({ is_set_built }) => !is_set_built);
    const given = free.filter(({ square }) => deal.includes(square));
    return { player, free, given, hasBuilt: free.length < held.length, paid: player === ME ? pay : get };
  });
}

/** @param {State} state Gives nothing while nothing would change hands. */
export function offerOf(state) {
  const [mine, theirs] = sidesOf(state);
  const squares = [...mine.given, ...theirs.given].map(({ square }) => square);
  if (squares.length === 0 && mine.paid === theirs.paid) return undefined;
  return { partner: theirs.player, squares, pay: mine.paid, get: theirs.paid };
}

/** @param {State} state The offer goes as text, so that an equal one is not judged again. */
export function resultOf(state) {
  const offer = offerOf(state);
  return offer && judge(state.run.settings, playersOf(state), JSON.stringify(offer), choices.of(state).reserve);
}

/** @param {State} state */
export function judgedOf(state) {
  const result = resultOf(state);
  return result?.kind === "judged" ? result : undefined;
}

/** @type {(state: State, square: number) => void} Adds a deed to the trade or takes it out, if it is one that can be traded. */
export function toggleDeed(state, square) {
  const { deal } = choices.of(state);
  if (!sidesOf(state).some(({ free }) => free.some((deed) => deed.square === square))) return;
  choices.set(state, { deal: deal.includes(square) ? deal.filter((other) => other !== square) : [...deal, square] });
}

/** @param {Owner[]} after */
export const fitsPage = (after) => after.every(({ cash }) => cash <= MOST_CASH);

/** @type {(state: State, after: Owner[]) => void} */
export function makeTrade(state, after) {
  replaceGame(state, after, (words) => words.building.news.traded);
  choices.set(state, NO_OFFER);
}
