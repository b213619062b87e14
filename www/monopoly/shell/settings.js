// The form with the dice and the rules that all the questions share.
import {
  button,
  disclosure,
  entriesOf,
  errorLine,
  form as formElement,
  icon,
  labelled,
  menu,
  textBox,
  tick,
} from "../../common/controls.js";
import { focusSoon } from "../../common/dom.js";
import { html, nothing } from "../../common/html.js";
import { words } from "../../common/language.js";
import { unlessRefused } from "../../common/refusal.js";
import { bind, defineSlice } from "../../common/slice.js";
import { readWholeNumber } from "../../common/typed-number.js";
import { applyPreset, changeEdition, changeRules, errorsOf, form, rulesPanel, submit, type } from "../core/form.js";
import { PRESET_NAMES, presetWith } from "../core/presets.js";
import { optionNames } from "../core/settings.js";
import { facts, namingOf } from "../core/state.js";
import { cardName } from "../core/wording.js";

/** @import { Wording } from "../../locales/locale.js" */
/** @import { Card } from "../../pkg/monopoly.js" */
/** @import { Values } from "../core/form.js" */
/** @import { Tab } from "../core/question.js" */

/** Each choice in the Edition menu sets both the squares' names and the cards. */
const BOARDS = /** @type {const} */ ({
  us: { naming: "us_name", edition: "us" },
  uk_classic: { naming: "uk_name", edition: "uk_classic" },
  uk_today: { naming: "uk_name", edition: "us" },
  codes: { naming: "code", edition: "us" },
});
const ONLY_SIMULATED = ["games", "turns", "unit", "decks", "seed"];

/** The card that is chosen in each deck's menu. */
const adding = defineSlice(() => /** @type {Partial<Record<"chance" | "chest", Card>>} */ ({}));

/** @type {(state: Tab["state"], board: keyof typeof BOARDS) => void} */
function applyBoard(state, board) {
  changeEdition(state, BOARDS[board].edition);
  state.naming = BOARDS[board].naming;
}

/** @param {Tab} tab */
function boardField({ state, update }) {
  const text = words.monopoly.form;
  const value =
    form.of(state).values.edition === "uk_classic"
      ? "uk_classic"
      : { us_name: "us", uk_name: "uk_today", code: "codes" }[namingOf(state)];
  return labelled(text.board, menu(entriesOf(text.boards), { value, set: (name) => update(applyBoard, name) }));
}

/**
 * The editor for a deck's cards that move the token.
 * @type {(tab: Tab, name: "chance" | "chest", error?: Wording) => unknown}
 */
function deckField(tab, name, error) {
  const { state, update } = tab;
  const text = words.monopoly.deck;
  const { label } = words.monopoly.settings[name];
  const cards = form.of(state).values[name];
  const size = facts().deck_size;

  /** @param {Card[]} changed */
  const change = (changed) => update(changeRules, { [name]: changed });

  /** @param {number} index */
  function remove(index) {
    change(cards.toSpliced(index, 1));
    // The card's button is gone, so the focus needs another place.
    focusSoon(`#monopoly :has(> [name=${name}]) + button`, { preventScroll: true });
  }

  const removers = cards.map((card, index) => {
    const title = cardName(state, card);
    return button([title, icon("close")], () => remove(index), { label: text.remove({ card: title }) });
  });
  /** @type {[Card, string][]} */
  const choices = facts()[name].map((card) => [card, cardName(state, card)]);
  const { value: card = choices[0][0], set } = bind(tab, adding, name);
  const hasRoom = cards.length < size;
  return html`<div class="field stack tight deck" role="group" aria-label=${label}>
    <div class="row">
      ${labelled(label, menu(choices, { value: card, set }, { name }))}
      ${button(text.add, () => change([...cards, card]), { isAvailable: hasRoom })}${button(text.empty, () => change([]))}
    </div>
    <p class="hint">${text.count({ count: cards.length, size })}</p>
    <div class="row cards tight">${removers}</div>
    ${errorLine(error)}
  </div>`;
}

/**
 * A labelled control, with its hint and its error.
 * @type {(tab: Tab, name: keyof Values, error?: Wording, onLeave?: () => void) => unknown}
 */
function field(tab, name, error, onLeave) {
  if (name === "chance" || name === "chest") return deckField(tab, name, error);
  /** @type {{ label: string, hint?: string, choices?: Record<string, string> }} */
  const { label, hint, choices } = words.monopoly.settings[name];
  const value = form.of(tab.state).values[name];
  const naming = { name, hintId: hint && `monopoly-${name}-hint`, errorId: error && `monopoly-${name}-error` };
  /** @param {string | boolean} value */
  const set = (value) => tab.update(choices || typeof value === "boolean" ? changeRules : type, { [name]: value });
  const control =
    typeof value === "boolean"
      ? tick(label, { value, set }, naming)
      : labelled(
          label,
          choices ? menu(entriesOf(choices), { value, set }, naming) : textBox({ value, set }, { ...naming, onLeave }),
        );
  return html`<div class="field stack tight">
    ${control}${hint && html`<p class="hint" id=${naming.hintId}>${hint}</p>`}${errorLine(error, naming.errorId)}
  </div>`;
}

/** @param {Tab} tab */
function presetField({ state, update }) {
  const { form: text, presets } = words.monopoly;
  const { faces, games: _, turns: __, seed: ___, ...options } = form.of(state).values;
  const value = presetWith(options, unlessRefused(() => readWholeNumber(faces)) ?? Number.NaN);
  /** @type {[typeof PRESET_NAMES[0], string][]} */
  const choices = PRESET_NAMES.map((name) => [name, presets[name].label]);
  return labelled(
    text.preset,
    menu(choices, { value, set: (name) => update(applyPreset, name) }, { prompt: text.custom }),
  );
}

/** @param {Tab} tab */
export function settingsForm(tab) {
  const { state, update } = tab;
  const text = words.monopoly.form;
  const { runner, boardForm } = state.loaded[state.question] ?? {};
  const { picker, own } = boardForm?.(tab) ?? {};
  const errors = errorsOf(state);
  /** @param {(keyof Values)[]} names */
  const inSight = (names) => names.filter((name) => name !== "edition" && (runner || !ONLY_SIMULATED.includes(name)));
  // The exact questions have no Run button, so leaving a field submits it.
  const onLeave = runner ? undefined : () => update(submit);
  const sizes = inSight(["faces", "games", "turns"]).map((name) => field(tab, name, errors[name], onLeave));
  const rules = inSight(optionNames());
  const panel = bind(tab, rulesPanel, "isOpen");

  function onSubmit() {
    if (runner) runner.start(tab);
    else update(submit);
    focusSoon("#monopoly [aria-invalid=true]");
  }

  const more = () => html`<div class="more row apart">
      ${disclosure([icon("sliders"), html`<span class="roomy">${text.options}</span>`], panel, [
        boardField(tab),
        rules.map((name) => field(tab, name, panel.value ? errors[name] : undefined)),
      ])}
      ${runner?.progress(tab)}
    </div>
    ${panel.value ? nothing : rules.map((name) => errorLine(errors[name]))}`;
  const fields = html`<div class="sizes row">
      ${picker}${own ?? [presetField(tab), sizes]}${runner && html`<button type="submit" class="primary">${text.run}</button>`}
    </div>
    ${own ? nothing : more()}`;
  return html`<section class="card settings" aria-label=${text.label}>${formElement(onSubmit, fields)}</section>`;
}
