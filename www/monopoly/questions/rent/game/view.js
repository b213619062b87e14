// Entering a game: who owns what, and their cash.
import { button, hint, menu, numbersIn } from "../../../../common/controls.js";
import { html, nothing } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { LARGEST_SIDE } from "../../../charts/board-layout.js";
import { figure } from "../../../charts/figure.js";
import { columnHeading, savedTable, scrollingTable } from "../../../charts/table.js";
import { holdingsOf, ME, myGame } from "../../../core/my-game.js";
import { facts } from "../../../core/state.js";
import { cash, currencyOf } from "../../../core/wording.js";
import { squareCells } from "../../../exchange/files.js";
import { choices } from "../question.js";
import { boardKey, gameBoard, playerDot } from "./board.js";
import { cashBox, cashErrors, cashOf } from "./cash-box.js";
import { deedList } from "./deed-list.js";
import {
  chosenPlayer,
  clearGame,
  openExample,
  outlooksOf,
  playersOf,
  removePlayer,
  seatPlayers,
  tapDeeds,
} from "./players.js";
import { setButtons } from "./set-buttons.js";
import { netText, playerMark, playerName, rentText } from "./wording.js";

/** @import { Tab } from "../../../core/question.js" */
/** @import { State } from "../../../core/state.js" */

/** @param {State} state */
const rentCells = (state) => outlooksOf(state).map(({ income, net }) => [rentText(state, income), netText(state, net)]);

/** @param {Tab} tab */
function playerTable(tab) {
  const { state } = tab;
  const text = words.building.game;
  const sums = playersOf(state).map((_, player) => cashOf(state, player));
  const rows = rentCells(state).map((cells, player) => [
    [playerDot(player), playerName(player)],
    cashBox(tab, sums[player], text.cashOf({ player: playerName(player) })),
    ...cells,
  ]);
  return [scrollingTable(text.table, text.headings.map(columnHeading), rows), cashErrors(state, sums)];
}

/** @type {(state: State, rules: string) => import("../../../core/question.js").Row[]} */
function csvRows(state, rules) {
  const noSquare = Object.fromEntries(Object.keys(squareCells(state, 0)).map((column) => [column, undefined]));
  return playersOf(state).flatMap(({ cash, deeds }, player) => {
    const { income, net } = outlooksOf(state)[player];
    return (deeds.length > 0 ? deeds : [undefined]).map((deed) => ({
      ...(deed ? squareCells(state, deed.square) : noSquare),
      houses: deed?.houses,
      mortgaged: deed && Boolean(deed.mortgaged),
      player: player + 1,
      cash,
      income,
      net,
      rules,
      currency: currencyOf(state),
    }));
  });
}

/** @type {import("../building-view.js").BuildingView} */
export const game = {
  answer(state) {
    const text = words.building.game;
    if (holdingsOf(state).length === 0) return text.empty;
    const { income, net } = outlooksOf(state)[ME];
    return text.answer({ income: rentText(state, income), net: netText(state, net) });
  },

  lead({ state, update }) {
    const text = words.building.game;
    const players = playersOf(state).map((_, player) =>
      button([playerDot(player), playerMark(player)], () => update(choices.set, { player }), {
        label: playerName(player),
        isPressed: player === chosenPlayer(state),
      }),
    );
    /** @type {[number, string][]} */
    const counts = numbersIn(facts().players).map(([count]) => [count, text.count({ count })]);
    const seats = { value: players.length, set: (/** @type {number} */ count) => update(seatPlayers, count) };
    return html`<div class="row tight players" role="group" aria-label=${text.giveTo}>
      ${players}${menu(counts, seats, { label: text.players })}
    </div>`;
  },

  panels(tab) {
    const { state, update } = tab;
    const text = words.building;
    /** @param {number} width */
    const board = (width) => gameBoard({ ...state, width }, { players: playersOf(state), middle: setButtons(tab) });
    const player = chosenPlayer(state);
    const canRemove = player !== ME && playersOf(state).length > facts().players.min;
    const remove = button(text.game.remove({ player: playerName(player) }), () => update(removePlayer, player), {
      isOnce: true,
    });
    const start = myGame.of(state).game
      ? button(text.game.clear, () => update(clearGame), { isOnce: true })
      : button(text.example, () => update(openExample), { isOnce: true });
    return [
      html`<div data-once>${figure(tab, "game", board, (square) => update(tapDeeds, [square]))}</div>`,
      [
        playerTable(tab),
        deedList(tab),
        html`<div class="stack for-screen">${hint(text.game.help)}<div class="row">${start}${canRemove ? remove : nothing}</div></div>`,
      ],
    ];
  },

  files({ state }) {
    if (holdingsOf(state).length === 0) return undefined;
    const { table, headings } = words.building.game;
    const players = playersOf(state);
    const rows = rentCells(state).map((cells, player) => [
      playerName(player),
      cash(state, players[player].cash),
      ...cells,
    ]);
    return {
      rows: (rules) => csvRows(state, rules),
      picture: () => [
        (paper) => gameBoard(paper, { players, middle: boardKey() }),
        ...savedTable(table, headings, rows, LARGEST_SIDE),
      ],
    };
  },
};
