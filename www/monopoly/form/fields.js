import { labelled, select, ticked } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { errorLine } from "../../common/error-line.js";
import { inFull } from "../../common/format.js";
import { words } from "../../common/language.js";
import { readSeed, readWholeNumber } from "../../common/typed-number.js";

/** @import { OptionName } from "../model/settings.js" */
/** @typedef {string | number | boolean | undefined} Value */

/**
 * A labelled control, with its hint and a place for its error.
 * @param {"faces" | "games" | "turns" | Exclude<OptionName, "chance" | "chest" | "edition">} name The engine's name for the setting.
 * @param {Value} sample A value of its type.
 */
export function createField(name, sample) {
  /** @type {{ label: string, hint?: string, choices?: Record<string, string> }} */
  const { label, hint, choices } = words.monopoly.settings[name];
  const isFlag = typeof sample === "boolean";
  const attributes = { name, "aria-describedby": hint && `monopoly-${name}-hint` };
  const control = choices
    ? select(choices, attributes)
    : html("input", { ...attributes, type: isFlag ? "checkbox" : "text", spellcheck: "false" });
  const error = errorLine(control);
  const element = html(
    "div",
    { class: "field" },
    (isFlag ? ticked : labelled)(label, control),
    hint && html("p", { class: "hint", id: `monopoly-${name}-hint` }, hint),
    error.element,
  );
  return {
    element,
    control,
    error,
    /** Throws for a number that cannot be read. */
    read() {
      if (choices) return control.value;
      if (isFlag) return /** @type {HTMLInputElement} */ (control).checked;
      return (name === "seed" ? readSeed : readWholeNumber)(control.value);
    },
    /** @param {unknown} value */
    write(value = "") {
      if (typeof value === "boolean") Object.assign(control, { checked: value });
      else control.value = typeof value === "number" && name !== "seed" ? inFull(value) : String(value);
    },
  };
}
