// What happens next, from a square.
import { button, entriesOf, hint, labelled, menu, numbersIn, segmented } from "../../../common/controls.js";
import { paragraph, percent, points } from "../../../common/format.js";
import { html, nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { bind } from "../../../common/slice.js";
import { boardMap } from "../../charts/board-map.js";
import { figure } from "../../charts/figure.js";
import { swatch } from "../../charts/squares.js";
import { columnHeading, scrollingTable } from "../../charts/table.js";
import { TURNS_AHEAD, token } from "../../core/my-game.js";
import { facts } from "../../core/state.js";
import { cash, currencyOf, fullName, levelNames, placeChoices } from "../../core/wording.js";
import { exactDownloads, squareCells } from "../../exchange/files.js";
import { exposuresOf, mark, sceneOf, tapping, tapSquare } from "./marking.js";
import { params } from "./question.js";

/** @import { View } from "../../../common/html.js" */
/** @import { Binding } from "../../../common/slice.js" */
/** @import { QuestionUi, Tab } from "../../core/question.js" */
/** @import { Sized, State } from "../../core/state.js" */

/** @type {(way: import("../../../pkg/monopoly.js").Exposure["way"], share: string) => string} */
const named = (way, share) => (way ? words.monopoly.next.byWay[way]({ share }) : share);

/** @param {State & Sized} state */
function board(state) {
  const text = words.monopoly.next;
  const [exposures, { marks, ahead }] = [exposuresOf(state), sceneOf(state)];
  const [{ hit, square: here, way }] = exposures;
  const marked = Object.keys(marks).map(Number);
  return boardMap(state, {
    token: here,
    marked,
    shares: hit,
    range: [0, Math.max(...hit)],
    figure: (square) =>
      way ? exposures.map(({ hit }) => points(hit[square], 1)).join(" / ") : percent(hit[square], 1),
    facts: (square) => [
      ...exposures.map(({ way, hit }) => named(way, percent(hit[square], 1))),
      ...(square in marks ? [text.marked] : []),
    ],
    title: (marked.length > 0 ? text.anyMark : text.each)({ turns: ahead }),
    figures: marked.length > 0 ? exposures.map(({ way, any_mark }) => named(way, percent(any_mark, 1))) : [],
  });
}

/**
 * Says what the figures include and what they leave out.
 * @param {State} state
 */
function explanation(state) {
  const text = words.monopoly.next;
  return paragraph(text.help, exposuresOf(state).length > 1 && text.jailHelp({ fine: cash(state, facts().jail_fine) }));
}

/**
 * The text for a saved board, which has no table beside it to explain the marks.
 * @param {State} state
 */
function boardKey(state) {
  const text = words.monopoly.next;
  const marks = Object.entries(sceneOf(state).marks).map(([square, level]) => {
    const [name, built] = [fullName(state, Number(square)), levelNames(state, Number(square))[level]];
    return built ? text.builtOn({ name, built }) : name;
  });
  const rents = exposuresOf(state).map(({ way, rent }) => named(way, cash(state, rent, 2)));
  return [paragraph(text.tokenKey, marks.length > 0 && text.marksKey({ marks, rents })), explanation(state)];
}

/** @param {State} state */
function outcomeTable(state) {
  const text = words.monopoly.next;
  const rows = exposuresOf(state).map(({ way, any_mark, rent }) => [
    way ? words.monopoly.settings.jail.choices[way] : text.throwing,
    percent(any_mark, 1),
    cash(state, rent, 2),
  ]);
  return scrollingTable(explanation(state), [text.way, text.hit, text.rent].map(columnHeading), rows);
}

/** @type {(state: State, square: number) => View} */
const markName = (state, square) => html`<span>${swatch(state.board[square].group)}${fullName(state, square)}</span>`;

/** @param {Tab} tab */
function markList({ state, update }) {
  const items = Object.entries(sceneOf(state).marks).map(([key, value]) => {
    const square = Number(key);
    const levels = [...levelNames(state, square).entries()];
    const level = levels.length > 0 ? menu(levels, { value, set: (level) => update(mark, square, level) }) : nothing;
    return html`<label class="spread">${markName(state, square)}${level}</label>`;
  });
  const clear = button(words.monopoly.next.clear, () => update(params.set, { marks: {} }));
  return items.length > 0 ? html`<div class="marks stack tight">${items}</div><div>${clear}</div>` : nothing;
}

/** @param {State} state */
function gameMarkList(state) {
  const items = Object.entries(sceneOf(state).marks).map(
    ([square, level]) =>
      html`<p class="spread">${markName(state, Number(square))}${levelNames(state, Number(square))[level]}</p>`,
  );
  return html`<div class="marks stack tight">${items}</div>`;
}

/** @type {<Value extends string>(label: string, names: Record<Value, string>, binding: Binding<Value>) => View} */
const choiceRow = (label, names, binding) =>
  html`<div class="row"><span class="hint">${label}</span>${segmented(label, entriesOf(names), binding)}</div>`;

const STREET_LEVELS = ["Alone", "Whole set", "1 house", "2 houses", "3 houses", "4 houses", "Hotel"];

/**
 * A marked property's level for the CSV, always in English. A bare number would be misread as a count of houses.
 * @type {(state: State, square: number) => string | undefined}
 */
function levelCode(state, square) {
  const [{ kind, rents }, level] = [state.board[square], sceneOf(state).marks[square]];
  if (level in rents) return kind === "street" ? STREET_LEVELS[level] : `${level + 1} owned`;
}

/** @type {QuestionUi} */
export default {
  answer(state) {
    const text = words.monopoly.next;
    const [[one, other], { marks, ahead }] = [exposuresOf(state), sceneOf(state)];
    const values = { name: fullName(state, one.square), turns: ahead, share: percent(one.any_mark, 1) };
    if (Object.keys(marks).length === 0) return other ? text.unmarkedFromJail : text.unmarked(values);
    return other ? text.fromJail({ ...values, waiting: percent(other.any_mark, 1) }) : text.from(values);
  },

  view(tab) {
    const { state, update } = tab;
    const text = words.monopoly.next;
    const { from, hasGame, usesGame } = sceneOf(state);
    const tap = (/** @type {number} */ square) => update(tapSquare, square);
    return html`<div class="beside">
      <div class="lead stack tight">
        ${hasGame ? choiceRow(text.source, text.sources, bind(tab, params, "marked")) : nothing}
        ${usesGame ? hint(text.fromGame) : choiceRow(text.tapping, text.taps, bind(tab, tapping, "does"))}
      </div>
      ${figure(tab, "next", (width) => board({ ...state, width }), tap)}
      <div class="stack">
        <div class="row">
          ${labelled(text.place, menu(placeChoices(state), { ...bind(tab, token, "from"), value: from }))}
          ${labelled(text.ahead, menu(numbersIn(TURNS_AHEAD), bind(tab, params, "ahead")))}
        </div>
        ${outcomeTable(state)}${usesGame ? gameMarkList(state) : markList(tab)}
      </div>
    </div>`;
  },

  downloads({ state }) {
    const [{ ahead: turns, marks }, currency] = [sceneOf(state), currencyOf(state)];
    /** @param {string} rules */
    const rows = (rules) =>
      exposuresOf(state).flatMap(({ square: from, way: jail, hit, any_mark, rent }) =>
        hit.map((hit, square) => ({
          ...squareCells(state, square),
          from,
          jail,
          turns,
          hit,
          rules,
          marked: square in marks,
          level: levelCode(state, square),
          any_mark,
          expected_rent: rent,
          currency,
        })),
      );
    return exactDownloads(state, { rows, picture: () => [...boardKey(state), board] });
  },
};
