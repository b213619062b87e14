// Choosing a trade, and what it does to everyone's rent.
import { button, hint, menu } from "../../../../common/controls.js";
import { paragraph } from "../../../../common/format.js";
import { html, nothing } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { LARGEST_SIDE } from "../../../charts/board-layout.js";
import { figure } from "../../../charts/figure.js";
import { swatch } from "../../../charts/squares.js";
import { columnHeading, savedTable, scrollingTable } from "../../../charts/table.js";
import { ME } from "../../../core/my-game.js";
import { fullName, shortName } from "../../../core/wording.js";
import { applyButton } from "../answer-in-sight.js";
import { boardKey, gameBoard } from "../game/board.js";
import { cashBox, cashErrors, cashOf, cashRow, chosenSum } from "../game/cash-box.js";
import { playersOf } from "../game/players.js";
import { playerName } from "../game/wording.js";
import { choices } from "../question.js";
import { csvRows } from "./csv.js";
import { fitsPage, judgedOf, makeTrade, sidesOf, toggleDeed } from "./offer.js";
import { buildRows, describeLimits, describeOffer, describeTrade, netRows, remarksOn, sideName } from "./wording.js";

/** @import { View } from "../../../../common/html.js" */
/** @import { JudgedTrade } from "../../../../pkg/monopoly.js" */
/** @import { Tab } from "../../../core/question.js" */
/** @import { Sized, State } from "../../../core/state.js" */

/** @param {State & Sized} state */
function board(state) {
  const { after = playersOf(state), effects = [] } = judgedOf(state) ?? {};
  const outlined = sidesOf(state).flatMap(({ given }) => given.map(({ square }) => square));
  return gameBoard(state, {
    players: after,
    build: effects.flatMap((each) => each.with.build),
    outlined,
    middle: boardKey("planned", "traded"),
  });
}

/** @type {(tab: Tab, side: ReturnType<typeof sidesOf>[0]) => View} */
function sideView(tab, { player, free, given, hasBuilt }) {
  const { state, update } = tab;
  const text = words.building.trade;
  /** @type {[number, string][]} */
  const partners = [...playersOf(state).keys()]
    .filter((other) => other !== ME)
    .map((other) => [other, sideName(other)]);
  const partner = { value: player, set: (/** @type {number} */ partner) => update(choices.set, { partner }) };
  const deeds = free.map(({ square, mortgaged }) => {
    const name = mortgaged ? text.mortgagedDeed({ name: shortName(state, square) }) : shortName(state, square);
    return button([swatch(state.board[square].group), name], () => update(toggleDeed, square), {
      title: fullName(state, square),
      isPressed: given.some((deed) => deed.square === square),
    });
  });
  const sum = chosenSum(state, player === ME ? "pay" : "get");
  return html`<div class="stack tight side for-screen" role="group" aria-label=${sideName(player)}>
    <div class="spread">
      ${player === ME || partners.length === 1 ? html`<h3>${sideName(player)}</h3>` : menu(partners, partner, { label: text.partner })}
      ${cashBox(tab, sum, text.cashGiven({ side: sideName(player) }))}
    </div>
    ${cashErrors(state, [sum])}
    <div class="row tight">${deeds}</div>
    ${hasBuilt ? hint(text.built) : nothing}
  </div>`;
}

/** @type {(tab: Tab, trade: JudgedTrade) => View} */
function figures({ state, update }, trade) {
  const text = words.building.trade;
  const remarks = remarksOn(state, trade).map(
    ({ text, isWarning }) => html`<p class=${isWarning ? "aside warning" : "aside"}>${text}</p>`,
  );
  return html`<div class="stack tight">${remarks}</div>
    ${scrollingTable(text.nets, text.netHeadings.map(columnHeading), netRows(state, trade))}
    ${hint(describeLimits(state))}
    <div class="wrapping">${scrollingTable(text.plans, text.planHeadings.map(columnHeading), buildRows(state, trade))}</div>
    ${applyButton(text.apply, () => update(makeTrade, trade.after), fitsPage(trade.after))}`;
}

/** @type {import("../building-view.js").BuildingView} */
export const trade = {
  needsDeeds: true,
  answer: describeTrade,

  panels(tab) {
    const { state } = tab;
    const text = words.building.trade;
    const [sides, judged] = [sidesOf(state), judgedOf(state)];
    const sums = cashRow(tab, [
      [text.youHave, cashOf(state, ME)],
      [text.has({ player: playerName(sides[1].player) }), cashOf(state, sides[1].player)],
      [text.reserve, chosenSum(state, "reserve")],
    ]);
    return [
      figure(
        tab,
        "game",
        (width) => board({ ...state, width }),
        (square) => tab.update(toggleDeed, square),
      ),
      [
        html`<p class="limits">${text.notWinning}</p><p class="for-paper">${describeOffer(state)}</p>`,
        sides.map((side) => sideView(tab, side)),
        sums,
        judged ? figures(tab, judged) : nothing,
      ],
    ];
  },

  files({ state }) {
    const text = words.building.trade;
    const judged = judgedOf(state);
    return (
      judged && {
        rows: (rules) => csvRows(state, judged, rules),
        picture: () => [
          describeOffer(state),
          paragraph(text.notWinning, describeLimits(state)),
          ...remarksOn(state, judged).map(({ text }) => text),
          board,
          ...savedTable(text.nets, text.netHeadings, netRows(state, judged), LARGEST_SIDE),
        ],
      }
    );
  },
};
