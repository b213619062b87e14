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
import { attempt, bind, definePart } from "../../common/part.js";
import { facts } from "../core/analysis.js";
import { formatQueue, typeQueue } from "../core/queue-text.js";
import { actionButton } from "../input/action-button.js";

/** @import { View } from "../../common/html.js" */
/** @import { Part } from "../../common/part.js" */
/** @import { Game } from "../core/game.js" */
/** @import { State } from "../core/state.js" */
/** @import { Tab, Work } from "../core/task.js" */

/**
 * @template Value
 * @param {string} label
 * @param {[Value, string][]} choices
 * @param {import("../../common/part.js").Binding<Value>} binding
 */
export function captionedMenu(label, choices, binding) {
  const chosen = choices.find(([value]) => value === binding.value)?.[1];
  return menuBehind(html`<small>${label}${icon("more")}</small>${chosen}`, menu(choices, binding, { label }));
}

/** @type {(tab: Tab, caption: string, preference: typeof import("../core/scene.js").linkNumbers) => View} */
export const preferenceTick = ({ state, update }, caption, { of, choose }) =>
  tick(caption, { value: of(state), set: (value) => update(choose, value) });

/** @type {<Own extends Work>(tab: Tab<Own>, part: Part<State<Own>, { colors: number }>) => View} */
export const colorsField = (tab, part) =>
  labelled(words.puyo.colors, menu(numbersIn(facts().limits.colors), bind(tab, part, "colors")));

/**
 * Few people want a seed, so it is folded away unless one is typed. The part's error is the seed's.
 * @type {<Own extends Work>(tab: Tab<Own>, part: Part<State<Own>, { seed: string, showsSeed: boolean }>) => unknown}
 */
export function seedField(tab, part) {
  const { seed, showsSeed, error } = part.of(tab.state);
  const naming = { label: words.page.seed, errorId: error && "puyo-seed-error" };
  const box = textBox(bind(tab, part, "seed"), { ...naming, placeholder: words.puyo.randomSeed, isNumeric: true });
  const title =
    seed && !showsSeed ? words.puyo.steps.captioned({ caption: words.page.seed, step: seed }) : words.page.seed;
  const isOpen = { value: showsSeed, set: (/** @type {boolean} */ showsSeed) => tab.update(part.set, { showsSeed }) };
  return html`${disclosure(title, isOpen, box)}${errorLine(error, "puyo-seed-error")}`;
}

const queueText = definePart(
  (/** @type {State<Game>} */ state) => ({ text: formatQueue(state.work.queue) }),
  (state) => state.work.document,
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
    attempt(tab, queueText, () => {
      update(typeQueue, queueText.of(state).text, outdated);
      update(queueText.reset);
    });

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key !== "Enter" || isComposing(event)) return;
    event.preventDefault();
    apply();
  }

  const box = textArea(bind(tab, queueText, "text"), { rows: 3, errorId: error && "puyo-queue-error", onLeave: apply });
  return html`<div class="puyo-typed" @keydown=${onKey}>${labelled(text.label, box)}</div>
    ${errorLine(error, "puyo-queue-error")}${hint(text.help)}`;
}

/** @param {Tab} tab */
export const undoButtons = (tab) => [
  actionButton(tab, "undo", { picture: "undo", isAvailable: tab.state.past.length > 0 }),
  actionButton(tab, "redo", { picture: "redo", isAvailable: tab.state.future.length > 0 }),
];
