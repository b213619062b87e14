// The controls that choose between composed puzzles, the daily one, exercises and the player's own.
import { button, entriesOf } from "../../../common/controls.js";
import { newDocument } from "../../../common/keeping/document.js";
import { words } from "../../../common/language.js";
import { readProgress, today } from "../../core/progress.js";
import { isTemporary, NOTHING, readWork } from "../../core/state.js";
import { switchTo } from "../../core/switching.js";
import { thenFocus } from "../../widgets/figures.js";
import { captionedMenu } from "../../widgets/form-controls.js";
import { dailySetup } from "./daily.js";
import { exerciseSetup } from "./exercise/making.js";
import { compose } from "./stream/work.js";
import { readOwn } from "./work.js";

/** @import { View } from "../../../common/html.js" */
/** @import { Theme } from "../../../pkg/puyo.js" */
/** @import { State } from "../../core/state.js" */
/** @import { Setup, Tab } from "../../core/task.js" */
/**
 * `undefined` is Mixed.
 * @typedef {Theme | "trigger" | undefined} Choice
 */

/** An exercise's chain is this much longer than the player's level, until they choose its length. */
const LINKS_OVER_LEVEL = 2;

/** @type {(state: State, setup: Setup) => void} */
const start = (state, setup) => switchTo(state, readWork(state.kinds, setup));

/** @type {(state: State, theme?: Choice) => void} */
export function openTheme(state, theme) {
  const { level } = readProgress(state);
  start(state, theme === "trigger" ? exerciseSetup(level + LINKS_OVER_LEVEL) : compose({ level, theme }));
}

/**
 * Goes on with the player's own puzzle, or starts one on the field that they came from.
 * @param {State} state
 */
export function openOwn(state) {
  const earlier = state.left.find(({ work }) => !isTemporary(state, work));
  const started = () => ({ ...readOwn(earlier?.setup ?? NOTHING), task: "puzzle", document: newDocument() });
  switchTo(state, earlier?.work.task === "puzzle" ? earlier.work : started());
  state.sheet = { name: "setUp" };
}

/** @type {(tab: Tab, isDaily?: boolean) => View} */
export function puzzlesToolbar(tab, isDaily = false) {
  const { daily, own } = words.puzzle;
  const openDaily = thenFocus(tab, (state) => isDaily || start(state, dailySetup(today())));
  return [button(daily.title, openDaily, { isPressed: isDaily }), button(own, thenFocus(tab, openOwn))];
}

/** @type {(tab: Tab, value: Choice) => View} */
export function themeMenu(tab, value) {
  const { label, any, names } = words.puzzle.themes;
  /** @type {[Choice, string][]} */
  const choices = [[undefined, any], ...entriesOf(names)];
  return captionedMenu(label, choices, { value, set: thenFocus(tab, openTheme) });
}
