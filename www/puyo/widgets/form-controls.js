// Menus, boxes and buttons that several tasks use.
import {
  disclosure,
  errorLine,
  hint,
  icon,
  labelled,
  menu,
  menuBehind,
  numbersIn,
  textArea,
  textBox,
  tick,
} from "../../common/controls.js";
import { isComposing } from "../../common/dom.js";
import { html } from "../../common/html.js";
import { words } from "../../common/language.js";
import { bind, catchRefusal, defineSlice } from "../../common/slice.js";
import { facts } from "../core/analysis.js";
import { formatQueue, typeQueue } from "../core/queue-text.js";
import { actionButton } from "../input/action-button.js";

/** @import { View } from "../../common/html.js" */
/** @import { Slice } from "../../common/slice.js" */
/** @import { Game } from "../core/game.js" */
/** @import { State } from "../core/state.js" */
/** @import { Tab, Doc } from "../core/task.js" */

/**
 * @template Value
 * @param {string} label
 * @param {[Value, string][]} choices
 * @param {import("../../common/slice.js").Binding<Value>} binding
 * @param {string} [short] Shown in place of a choice that is too long.
 */
export function captionedMenu(label, choices, binding, short) {
  const chosen = short ?? choices.find(([value]) => value === binding.value)?.[1];
  return menuBehind(html`<small>${label}${icon("more")}</small>${chosen}`, menu(choices, binding, { label }));
}

/** @type {(tab: Tab, caption: string, preference: typeof import("../core/scene.js").linkNumbers) => View} */
export const preferenceTick = ({ state, update }, caption, { of, choose }) =>
  tick(caption, { value: of(state), set: (value) => update(choose, value) });

/** @type {<Own extends Doc>(tab: Tab<Own>, slice: Slice<State<Own>, { colors: number }>) => View} */
export const colorsField = (tab, slice) =>
  labelled(words.puyo.colors, menu(numbersIn(facts().limits.colors), bind(tab, slice, "colors")));

/**
 * Few people want a seed, so it is folded away unless one is typed. The slice's error is the seed's.
 * @type {<Own extends Doc>(tab: Tab<Own>, slice: Slice<State<Own>, { seed: string, showsSeed: boolean }>) => unknown}
 */
export function seedField(tab, slice) {
  const { seed, showsSeed, error } = slice.of(tab.state);
  const naming = { label: words.page.seed, errorId: error && "puyo-seed-error" };
  const box = textBox(bind(tab, slice, "seed"), { ...naming, placeholder: words.puyo.randomSeed, isNumeric: true });
  const title =
    seed && !showsSeed ? words.puyo.steps.captioned({ caption: words.page.seed, step: seed }) : words.page.seed;
  const isOpen = { value: showsSeed, set: (/** @type {boolean} */ showsSeed) => tab.update(slice.set, { showsSeed }) };
  return html`${disclosure(title, isOpen, box)}${errorLine(error, "puyo-seed-error")}`;
}

const queueText = defineSlice(
  (/** @type {State<Game>} */ state) => ({ text: formatQueue(state.doc.queue) }),
  (state) => state.doc.id,
);

/**
 * The queue as text to edit.
 * @type {<Own extends Game>(tab: Tab<Own>, outdated: Partial<Own>) => unknown}
 */
export function queueBox(tab, outdated) {
  const { state, update } = tab;
  const text = words.puyo.queue;
  const { error } = queueText.of(state);
  const apply = () =>
    catchRefusal(tab, queueText, () => {
      update(typeQueue, queueText.of(state).text, outdated);
      update(queueText.reset);
    });

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key !== "Enter" || isComposing(event)) return;
    event.preventDefault();
    apply();
  }

  // Esc closes the sheet, and leaves the text as it was typed.
  const onLeave = () => state.sheet.name && apply();
  const box = textArea(bind(tab, queueText, "text"), { rows: 3, errorId: error && "puyo-queue-error", onLeave });
  return html`<div class="puyo-typed" @keydown=${onKey}>${labelled(text.label, box)}</div>
    ${errorLine(error, "puyo-queue-error")}${hint(text.help)}`;
}

/** @param {Tab} tab */
export const undoButtons = (tab) => [
  actionButton(tab, "undo", { picture: "undo" }),
  actionButton(tab, "redo", { picture: "redo" }),
];
