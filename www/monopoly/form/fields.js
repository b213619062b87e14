import { labelled, select } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { inFull, readWholeNumber } from "../model/numbers.js";

/** @typedef {{ label: string, hint?: string, kind?: "checkbox", choices?: Record<string, string> }} FieldSpec */

/** @type {Record<string, FieldSpec>} */
export const SIZE_FIELDS = {
  faces: { label: "Faces" },
  games: { label: "Games" },
  turns: { label: "Turns a game" },
};

/** @type {Record<string, FieldSpec>} */
export const OPTION_FIELDS = {
  jail: {
    label: "Leaving jail",
    choices: { pay: "Pay at once", wait: "Wait for a double" },
    hint: "A player who waits throws for a double, and pays after the third failure.",
  },
  jail_ends_turn: {
    label: "Jail ends the turn",
    kind: "checkbox",
    hint: "No more throws once jailed, even after a double.",
  },
  three_doubles: {
    label: "Three doubles jail",
    kind: "checkbox",
    hint: "A third double in a row goes straight to jail.",
  },
  back3_draws: {
    label: "“Back 3” draws again",
    kind: "checkbox",
    hint: "Going back onto Community Chest draws a card there.",
  },
  freeing_double_rolls_again: {
    label: "Freeing double throws again",
    kind: "checkbox",
    hint: "When waiting in jail, the double that frees counts as a first double.",
  },
  unit: {
    label: "Count a visit",
    choices: { roll: "After each throw", turn: "After each turn" },
    hint: "Doubles make a turn several throws long.",
  },
  decks: {
    label: "Decks",
    choices: { cycled: "Cycled", independent: "Independent draws" },
    hint: "A drawn card goes to the bottom, or the deck is reshuffled for every draw, as the exact odds assume.",
  },
  seed: { label: "Seed", hint: "The same seed gives the same counts. Leave it empty for new dice each run." },
};

/**
 * A labelled control, with its hint and a place for its error.
 * @param {string} name The engine's name for the setting.
 * @param {FieldSpec} spec
 */
export function createField(name, { label, hint, kind, choices }) {
  const id = `monopoly-${name}`;
  const attributes = { name, "aria-describedby": `${id}-error${hint ? ` ${id}-hint` : ""}` };
  const control = choices
    ? select(choices, attributes)
    : html("input", { ...attributes, type: kind ?? "text", spellcheck: "false" });
  const error = html("p", { class: "error", id: `${id}-error`, hidden: true });
  const element = html(
    "div",
    { class: "field" },
    kind ? html("label", { class: "switch" }, control, label) : labelled(label, control),
    hint && html("p", { class: "hint", id: `${id}-hint` }, hint),
    error,
  );
  return {
    element,
    control,
    /** @returns {{ value: unknown } | { problem: string }} */
    read() {
      if (choices) return { value: control.value };
      if (kind) return { value: /** @type {HTMLInputElement} */ (control).checked };
      return name === "seed" && !control.value.trim() ? { value: undefined } : readWholeNumber(control.value);
    },
    /** @param {string | number | boolean} [value] */
    write(value = "") {
      if (typeof value === "boolean") Object.assign(control, { checked: value });
      else control.value = name in SIZE_FIELDS ? inFull(Number(value)) : String(value);
    },
    /** @param {string} problem Empty for none. */
    explain(problem) {
      error.textContent = problem;
      error.hidden = !problem;
      control.setAttribute("aria-invalid", String(Boolean(problem)));
    },
  };
}
