// A question's params are its own choices, such as the sorted column. They are kept both in the state and in the URL.
import { Refusal } from "../../common/refusal.js";
import { defineSlice } from "../../common/slice.js";

/** @import { UrlFields } from "./question.js" */
/** @import { Request } from "./settings.js" */
/** @import { State } from "./state.js" */

/**
 * @template Value
 * @typedef {{ usual: Value, read(written: unknown): Value, write(value: Value): unknown }} Field
 */

/** Stands for an empty list, since programs often drop a final `=` from a URL. */
export const NONE = "none";

/** @param {string} text */
export const readList = (text) => (text === NONE ? [] : text.split("."));

export const damaged = () => new Refusal((words) => words.monopoly.url.damaged);

/** @param {Request} request */
export const fieldsOf = ({ options, ...size }) => ({ ...size, ...options });

/** @type {(fields: [string, unknown][]) => Request} */
export function requestOf(fields) {
  const { faces, games, turns, ...options } = Object.fromEntries(fields);
  if ([faces, games, turns].includes(undefined)) throw damaged();
  return /** @type {Request} */ ({ faces, games, turns, options });
}

/** @type {(first: number, last: number) => number[]} */
export const numbers = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/**
 * @template const Value
 * @param {readonly Value[]} values
 * @param {Value} [usual]
 * @returns {Field<Value>}
 */
export const oneOf = (values, usual = values[0]) => ({
  usual,
  read(written) {
    const index = values.indexOf(/** @type {Value} */ (written));
    if (index < 0) throw damaged();
    return values[index];
  },
  write: (value) => value,
});

/** @type {<Value>(fields: UrlFields, name: string, field: Field<Value>) => Value} */
export function take(fields, name, field) {
  const value = fields.has(name) ? field.read(fields.get(name)) : field.usual;
  fields.delete(name);
  return value;
}

/**
 * @template {object} Values
 * @param {{ [Name in keyof Values]: Field<Values[Name]> }} spec The fields, by their names in a URL.
 */
export function defineParams(spec) {
  const fields = /** @type {[keyof Values & string, Field<unknown>][]} */ (Object.entries(spec));
  /** @type {(value: (name: string, field: Field<unknown>) => unknown) => Values} */
  const each = (value) =>
    /** @type {Values} */ (Object.fromEntries(fields.map(([name, field]) => [name, value(name, field)])));
  const slice = defineSlice((/** @type {State} */ _) => each((_, { usual }) => usual));
  return {
    ...slice,
    /** @param {UrlFields} written */
    read(written) {
      const values = each((name, field) => take(written, name, field));
      return (/** @type {State} */ state) => slice.set(state, values);
    },
    /** @param {State} state */
    write(state) {
      const values = slice.of(state);
      const changed = fields.filter(([name, { write, usual }]) => String(write(values[name])) !== String(write(usual)));
      return Object.fromEntries(changed.map(([name, { write }]) => [name, write(values[name])]));
    },
  };
}

/** @typedef {Pick<import("./question.js").Question, "read" | "write">} InUrl */

/** @type {(...parts: InUrl[]) => InUrl} Their fields are written in this order. */
export const joinParams = (...parts) => ({
  read(fields) {
    const setters = parts.map(({ read }) => read(fields));
    return (state, extra) => {
      for (const apply of setters) apply(state, extra);
    };
  },
  write: (state) => Object.assign({}, ...parts.map(({ write }) => write(state))),
});
