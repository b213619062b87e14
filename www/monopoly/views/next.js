// What happens next, from a square.
import { button, labelled, select } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { percent } from "../../common/format.js";
import { words } from "../../common/language.js";
import { forecastBoard } from "../charts/boards.js";
import { swatch } from "../charts/colors.js";
import { forecastsOf } from "../model/exact.js";
import { mark, tapSquare } from "../model/marks.js";
import { IN_JAIL, LOOKS, namingOf } from "../model/state.js";
import { cash, levelNames } from "../wording/rent.js";
import { fullName, placeName } from "../wording/squares.js";
import { figure, numberChoice, switcher } from "./figure.js";
import { columnHeading, scrollingTable } from "./scrolling-table.js";

/** @import { Opened, Store } from "../model/state.js" */

/** @param {Opened} state */
function outcomeTable(state) {
  const text = words.monopoly.next;
  const { choices } = words.monopoly.settings.jail;
  const headings = [text.way, text.hit, text.rent].map(columnHeading);
  const rows = forecastsOf(state).map(({ way, anyMark, rent }) => [
    html("th", { scope: "row" }, way ? choices[way] : text.throwing),
    html("td", {}, percent(anyMark, 1)),
    html("td", {}, cash(state, rent, 2)),
  ]);
  return scrollingTable(rows.length > 1 ? text.jailHelp : text.help, headings, rows);
}

/** @param {Store} store */
export function nextView(store) {
  const { state, set, update, watch } = store;
  const text = words.monopoly.next;
  const place = select({}, { onchange: () => set({ from: Number(place.value) }) });
  const list = html("div", { class: "marks" });
  const clear = button(text.clear, () => set({ marks: {} }));

  /** @param {number} square */
  function markedSquare(square) {
    const levels = levelNames(state, square);
    const level = select(Object.fromEntries(levels.entries()), {
      "data-marked": square,
      hidden: levels.length === 0,
      onchange: () => update(mark, square, Number(level.value)),
    });
    return html("label", {}, html("span", {}, swatch(state.board[square].group), fullName(state, square)), level);
  }

  watch(
    () => [namingOf(state), String(Object.keys(state.marks))],
    () => {
      const places = [IN_JAIL, ...state.board.keys()];
      place.replaceChildren(...places.map((value) => html("option", { value }, placeName(state, value))));
      list.replaceChildren(...Object.keys(state.marks).map(Number).map(markedSquare));
      clear.hidden = list.children.length === 0;
    },
  );
  watch(
    () => [state.from, state.marks, namingOf(state)],
    (from, marks) => {
      place.value = String(from);
      for (const level of list.querySelectorAll("select")) level.value = String(marks[Number(level.dataset.marked)]);
    },
  );
  const tapping = switcher(
    store,
    text.tapping,
    text.taps,
    () => state.tapping,
    (tapping) => set({ tapping }),
  );
  return html(
    "div",
    { class: "beside" },
    figure(
      store,
      (state) => [forecastBoard(state)],
      (square) => update(tapSquare, square),
    ),
    html(
      "div",
      { class: "stack" },
      html("div", { class: "row" }, html("span", { class: "hint" }, text.tapping), tapping),
      html("div", { class: "row" }, labelled(text.place, place), numberChoice(store, "ahead", text.ahead, LOOKS.ahead)),
      figure(store, (state) => [outcomeTable(state)]),
      list,
      html("div", {}, clear),
    ),
  );
}
