// What the chosen set costs and earns, and its rents.
import { inFull } from "../../../../common/format.js";
import { html, nothing } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { columnHeading, savedTable, scrollingTable } from "../../../charts/table.js";
import { cash, describeWait, groupName, levelNames, shortName } from "../../../core/wording.js";
import { propertiesOf, rentOf } from "./ranking.js";

/** @import { State } from "../../../core/state.js" */
/** @typedef {{ text: string, title?: string, isBest?: boolean }} Cell */
/** @typedef {{ caption: string, headings: string[], rows: Cell[][] }} Table */

/** @type {(state: State) => Table} */
function stagesTable(state) {
  const text = words.monopoly.rent;
  const { investments, chosen } = rentOf(state);
  const stages = investments.filter(({ group }) => group === chosen).sort((a, b) => a.houses - b.houses);
  return {
    caption: text.stages({ set: groupName(state, chosen) }),
    headings: [text.level, text.cost, text.income, text.payback],
    rows: stages.map(({ houses, cost, income, payback, is_best }) => [
      { text: text.streetLevels[houses + 1] },
      { text: cash(state, cost) },
      { text: cash(state, income) },
      { text: describeWait(payback), isBest: is_best },
    ]),
  };
}

/** @type {(state: State) => Table} */
function rentsTable(state) {
  const text = words.monopoly.rent;
  const { chosen } = rentOf(state);
  const squares = propertiesOf(state.run.settings).filter(({ square }) => state.board[square].group === chosen);

  /** @type {(property: typeof squares[0], level: number) => Cell} */
  function rentCell({ square, income, payback }, level) {
    const { rents, kind } = state.board[square];
    const turns = payback[level] ? inFull(payback[level]) : "∞";
    return {
      text: kind === "utility" ? text.timesDice({ times: rents[level] }) : cash(state, rents[level]),
      title: text.cell({ income: cash(state, income[level], 2), turns }),
    };
  }

  return {
    caption: text.rents({ set: groupName(state, chosen) }),
    headings: [text.level, ...squares.map(({ square }) => shortName(state, square))],
    rows: levelNames(state, squares[0].square).map((name, level) => [
      { text: name },
      ...squares.map((property) => rentCell(property, level)),
    ]),
  };
}

/** @param {State} state */
const tablesOf = (state) => [stagesTable(state), rentsTable(state)];

/** @param {Cell} cell */
const cellView = ({ text, title, isBest }) =>
  isBest ? html`<mark>${text}</mark>` : html`<span title=${title ?? nothing}>${text}</span>`;

/** @param {State} state */
export const setTables = (state) =>
  tablesOf(state).map(({ caption, headings, rows }) =>
    scrollingTable(
      caption,
      headings.map(columnHeading),
      rows.map((row) => row.map(cellView)),
    ),
  );

/** @type {(state: State) => import("../../../core/question.js").Piece[]} */
export const drawnSetTables = (state) =>
  tablesOf(state).flatMap(({ caption, headings, rows }) =>
    savedTable(
      caption,
      headings,
      rows.map((row) => row.map(({ text }) => text)),
    ),
  );
