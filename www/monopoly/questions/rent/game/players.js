// The players of the user's game, and every change to them.
import { unlessRefused } from "../../../../common/refusal.js";
import { rememberLast } from "../../../../common/remember.js";
import { defineSlice } from "../../../../common/slice.js";
import { page_edit_deeds, rent_outlook } from "../../../../pkg/monopoly.js";
import { holdingsOf, ME, myGame } from "../../../core/my-game.js";
import { answering } from "../../../core/settings.js";
import { facts } from "../../../core/state.js";
import { choices, NO_OFFER, params } from "../question.js";
import { changeGame, replaceGame } from "./changes.js";

/** @import { DeedEdit, Owner } from "../../../../pkg/monopoly.js" */
/** @import { State } from "../../../core/state.js" */

/** Two oranges and $600, and an offer of the third for two yellows and $200. */
const EXAMPLE = {
  game: "600-5-16-18-26-27.250-1x2-3x2-19-29.400-6x3-8x3-9x3-15-25.900-12-21-23-39.end",
  deal: "19.26.27",
  pay: 200,
};
/** The same game after its trade, so that there is something to build on. */
const TRADED = {
  game: "400-5-16-18-19.450-1x2-3x2-26-27-29.400-6x3-8x3-9x3-15-25.900-12-21-23-39.end",
};

/** @type {(count: number, players?: Owner[]) => Owner[]} */
const seated = (count, players = []) =>
  Array.from({ length: count }, (_, index) => players[index] ?? { cash: facts().starting_cash, deeds: [] });
const newPlayers = rememberLast((/** @type {number} */ count) => seated(count));

/** @param {State} state */
export const playersOf = (state) => myGame.of(state).game ?? newPlayers(params.of(state).opponents + 1);

/** @param {State} state The one whom a tap gives a deed. */
export function chosenPlayer(state) {
  const { player } = choices.of(state);
  return player in playersOf(state) ? player : ME;
}

const outlook = answering(
  (faces, rules, /** @type {Owner[]} */ players) => rent_outlook(faces, players, rules).players,
);

/** @param {State} state */
export const outlooksOf = (state) => outlook(state.run.settings, playersOf(state));

/** @type {(state: State, fields: object) => void} Opens the game and the choices that a URL with these fields has. */
function openGame(state, fields) {
  const written = new Map(Object.entries(fields));
  replaceGame(state, undefined);
  for (const { read } of [myGame, choices]) read(written)(state);
}

/** @param {State} state */
export const clearGame = (state) => openGame(state, {});

/** @param {State} state */
export const openExample = (state) => openGame(state, state.views.rent === "build" ? TRADED : EXAMPLE);

/** @type {(state: State, players: Owner[]) => void} */
function seat(state, players) {
  const isLosingDeeds = players.flatMap(({ deeds }) => deeds).length < holdingsOf(state).length;
  if (isLosingDeeds) replaceGame(state, players, (words) => words.building.news.left);
  else changeGame(state, players);
  params.set(state, { opponents: players.length - 1 });
}

/** @type {(state: State, count: number) => void} */
export const seatPlayers = (state, count) => seat(state, seated(count, playersOf(state)));

/** @type {(state: State, player: number) => void} The later players move up, so a trade no longer knows its partner. */
export function removePlayer(state, player) {
  seat(state, playersOf(state).toSpliced(player, 1));
  choices.set(state, { ...NO_OFFER, player: ME, partner: undefined });
}

/** @type {(state: State, player: number, cash: number, isMore: boolean) => void} The keys of one number are undone together. */
export function setCash(state, player, cash, isMore) {
  const game = playersOf(state).map((owner, index) => (index === player ? { ...owner, cash } : owner));
  if (isMore) myGame.set(state, { game });
  else changeGame(state, game);
}

/** The squares whose houses the bank did not have, until the game changes. */
export const refused = defineSlice((/** @type {State} */ _) => ({ squares: /** @type {number[]} */ ([]) }), playersOf);

/** @param {Owner[]} players */
const housesIn = (players) => players.flatMap(({ deeds }) => deeds).reduce((sum, { houses = 0 }) => sum + houses, 0);

/** @type {(state: State, squares: number[], edit: DeedEdit) => void} */
export function editDeeds(state, squares, edit) {
  const game = unlessRefused(() => page_edit_deeds(playersOf(state), squares, edit));
  const isRazed = (/** @type {Owner[]} */ game) => !("houses" in edit) && housesIn(game) < housesIn(playersOf(state));
  if (!game) refused.set(state, { squares });
  else if (isRazed(game)) replaceGame(state, game, (words) => words.building.news.razed);
  else changeGame(state, game);
}

/** @type {(state: State, squares: number[]) => boolean} Whether the chosen player has them all. */
export const hasAll = (state, squares) =>
  squares.every((square) => playersOf(state)[chosenPlayer(state)].deeds.some((deed) => deed.square === square));

/** @type {(state: State, squares: number[]) => void} Gives them to the chosen player, or takes them back from one who has them all. */
export function tapDeeds(state, squares) {
  if (squares.some((square) => !state.board[square].group)) return;
  editDeeds(state, squares, hasAll(state, squares) ? {} : { owner: chosenPlayer(state) });
}
