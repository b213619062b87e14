// What the form's fields hold, and what is wrong with it. Only checked settings leave it.
import { isEngineRefusal } from "../../common/refusal.js";
import { checkRequest, completeOptions, optionNames } from "../model/settings.js";
import { createDeckField } from "./deck-field.js";
import { createField } from "./fields.js";

/** @import { Request } from "../model/settings.js" */

export const SIZES = /** @type {const} */ (["faces", "games", "turns"]);

/** @param {import("../model/state.js").Store} store */
export function createSheet(store) {
  const defaults = { faces: 0, games: 0, turns: 0, ...completeOptions({}) };
  const fields = Object.fromEntries(
    [...SIZES, ...optionNames().filter((name) => name !== "edition")].map((name) => [
      name,
      name === "chance" || name === "chest" ? createDeckField(name, store) : createField(name, defaults[name]),
    ]),
  );

  /** It has no field of its own, since the menu of boards chooses it along with the names. */
  let { edition } = defaults;

  /** The fields that can be read, and what is wrong with the others. */
  function read() {
    /** @type {Record<string, unknown>} */
    const values = { edition };
    /** @type {Record<string, unknown>} */
    const problems = {};
    for (const [name, field] of Object.entries(fields)) {
      try {
        values[name] = field.read();
      } catch (error) {
        problems[name] = error;
      }
    }
    const { faces, games, turns, ...options } = values;
    return { request: /** @type {Request} */ ({ faces, games, turns, options }), problems };
  }

  /** The settings, or what is wrong with them. */
  function examine() {
    const { request, problems } = read();
    try {
      return { settings: Object.keys(problems).length === 0 ? checkRequest(request) : undefined, problems };
    } catch (refusal) {
      if (!isEngineRefusal(refusal)) throw refusal;
      const { argument = "" } = refusal;
      return { problems: { [argument in fields ? argument : SIZES[0]]: refusal } };
    }
  }

  return {
    fields,
    examine,
    request: () => read().request,
    /** @param {Record<string, unknown> & Pick<Request["options"], "edition">} values By field; other names are passed over. */
    write(values) {
      edition = values.edition ?? edition;
      for (const [name, value] of Object.entries(values)) fields[name]?.write(value);
    },
  };
}
