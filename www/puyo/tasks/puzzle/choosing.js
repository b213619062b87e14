// The controls that choose between composed puzzles, the daily one, exercises and the player's own.
import { button, entriesOf } from "../../../common/controls.js";
import { words } from "../../../common/language.js";
import { dateOf } from "../../core/daily.js";
import { open, openData } from "../../core/doc.js";
import { readProgress, today } from "../../core/progress.js";
import { NOTHING } from "../../core/state.js";
import { handedOver, isSameStart } from "../../core/switching.js";
import { thenFocus } from "../../widgets/figures.js";
import { captionedMenu } from "../../widgets/form-controls.js";
import { dailyData } from "./daily.js";
import { exerciseData } from "./exercise/making.js";
import { compose } from "./stream/task.js";
import { puzzle, readOwn } from "./task.js";

/** @import { View } from "../../../common/html.js" */
/** @import { Theme } from "../../../pkg/puyo.js" */
/** @import { State } from "../../core/state.js" */
/** @import { Tab } from "../../core/task.js" */
/**
 * `undefined` is Mixed.
 * @typedef {Theme | "trigger" | undefined} Choice
 */

/** An exercise's chain is this much longer than the player's level, until they choose its length. */
const LINKS_OVER_LEVEL = 2;

/** @type {(state: State, theme?: Choice) => void} */
export function openTheme(state, theme) {
  const { level } = readProgress(state);
  openData(state, theme === "trigger" ? exerciseData(level + LINKS_OVER_LEVEL) : compose({ level, theme }));
}

/**
 * Goes on with the player's own puzzle, or starts one on the field that they came from.
 * @param {State} state
 */
export function openOwn(state) {
  const [latest, own] = [
    (/** @type {string} */ name) => !state.tasks[name].ignoresField,
    (/** @type {string} */ name) => name === puzzle.name,
  ].map((isTask) => state.findDoc(isTask, { inDrafts: true, skipsTemporary: true }));
  const field = latest ? handedOver(state, latest) : NOTHING;
  open(state, own && isSameStart(field, handedOver(state, own)) ? own : readOwn(field));
  state.sheet = { name: "setUp" };
}

/** @type {(tab: Tab, date?: string) => View} The date is that of the daily puzzle on screen. */
export function puzzlesToolbar(tab, date) {
  const { daily, own } = words.puzzle;
  // It is asked again at the press, since midnight may have passed.
  const isToday = () => date === dateOf(today());
  const openDaily = thenFocus(tab, (state) => isToday() || openData(state, dailyData(today())));
  return [button(daily.title, openDaily, { isPressed: isToday() }), button(own, thenFocus(tab, openOwn))];
}

/** @type {(tab: Tab, value: Choice) => View} */
export function themeMenu(tab, value) {
  const { label, any, names } = words.puzzle.themes;
  /** @type {[Choice, string][]} */
  const choices = [[undefined, any], ...entriesOf(names)];
  return captionedMenu(label, choices, { value, set: thenFocus(tab, openTheme) });
}
