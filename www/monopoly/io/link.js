// A run and how it is looked at, as a link. docs/storage.md lists the fields.
import { isEngineRefusal, Refusal, wordingOf } from "../../common/refusal.js";
import { page_board } from "../engine.js";
import { checkRequest, shortestRequest } from "../model/settings.js";
import { LOOKS, USUAL_LOOK } from "../model/state.js";

/** @import { Request, Settings } from "../model/settings.js" */
/** @import { Look, Marks, State } from "../model/state.js" */

const VERSION = 1;
const MAX_LENGTH = 3000;
const PIN = "pin.";

const DECKS = /^(pin\.)?(chance|chest)$/;
/** Stands for an empty list, since a link that ends in `=` is often cut. */
const NONE = "none";

/** @param {object} fields */
export const writeFields = (fields, prefix = "") =>
  Object.entries(fields)
    .map(([name, value]) => `&${prefix}${name}=${Array.isArray(value) ? value.join(".") || NONE : value}`)
    .join("");

/** @param {Marks} marks */
const listMarks = (marks) => Object.entries(marks).map((mark) => mark.join("x"));

/** @param {Request} request */
const flatten = ({ options, ...size }) => ({ ...size, ...options });

/**
 * @param {Request} request
 * @returns {string} A fragment such as `#monopoly=1&faces=6&games=10000&turns=300&seed=84`.
 */
export const writeRun = (request) => `#monopoly=${VERSION}${writeFields(flatten(request))}`;

/**
 * What follows the run in a link: the pin, and whatever of the look is not the usual.
 * @param {Pick<State, keyof Look | "pin">} state
 */
export function writeView(state) {
  const looks = /** @type {(keyof typeof LOOKS)[]} */ (Object.keys(LOOKS)).filter(
    (key) => state[key] !== USUAL_LOOK[key],
  );
  const marks = listMarks(state.marks);
  const fields = {
    ...Object.fromEntries(looks.map((key) => [key, state[key]])),
    ...(String(marks) !== String(listMarks(USUAL_LOOK.marks)) && { marks }),
  };
  return writeFields(fields) + (state.pin ? writeFields(flatten(shortestRequest(state.pin)), PIN) : "");
}

const damaged = () => new Refusal((words) => words.monopoly.link.damaged);

/**
 * @param {[string, unknown][]} fields
 * @returns {Request}
 */
function requestOf(fields) {
  const { faces, games, turns, ...options } = Object.fromEntries(fields);
  if ([faces, games, turns].includes(undefined)) throw damaged();
  return /** @type {Request} */ ({ faces, games, turns, options });
}

/**
 * Reads the form of a link, and refuses it if it has another. A run's names and values are the engine's to check.
 * @param {string} fragment
 * @returns {{ request: Request, pin: Settings | null, look: Look }}
 */
export function readLink(fragment) {
  if (fragment.length > MAX_LENGTH) throw new Refusal((words) => words.monopoly.link.tooLong);
  // Some mail programs percent-encode the separators.
  const query = fragment.slice(1).replace(/%3D|%26/gi, decodeURIComponent);
  /** @type {[string, unknown][]} */
  const [[, version], ...fields] = [...new URLSearchParams(query)]
    // A seed whose digits were deleted asks for new dice, as no seed does.
    .filter(([name, text]) => text.trim() || !/^(pin\.)?seed$/.test(name))
    .map(([name, text]) => [name, DECKS.test(name) ? readList(text).map(readValue) : readValue(text)]);
  if (typeof version === "number" && version > VERSION) throw new Refusal((words) => words.monopoly.link.newer);
  if (version !== VERSION || new Set(fields.map(([name]) => name)).size < fields.length) throw damaged();

  const looks = fields.filter(([name]) => Object.hasOwn(LOOKS, name));
  if (!looks.every(([name, value]) => LOOKS[/** @type {keyof typeof LOOKS} */ (name)].some((known) => known === value)))
    throw damaged();
  const marks = fields.find(([name]) => name === "marks");
  const pin = fields.filter(([name]) => name.startsWith(PIN));
  return {
    request: requestOf(fields.filter((field) => !looks.includes(field) && !pin.includes(field) && field !== marks)),
    pin: pin.length > 0 ? checkRequest(requestOf(pin.map(([name, value]) => [name.slice(PIN.length), value]))) : null,
    look: { ...USUAL_LOOK, ...Object.fromEntries(looks), ...(marks && { marks: readMarks(String(marks[1])) }) },
  };
}

/**
 * Why a link did not open, and which of its settings is at fault.
 * @param {unknown} error
 * @returns {import("../../common/refusal.js").Message}
 */
export function linkProblem(error) {
  const cause = wordingOf(error);
  const argument = isEngineRefusal(error) ? error.argument : undefined;
  return {
    wording(words) {
      const { link, settings } = words.monopoly;
      const setting = Object.entries(settings).find(([name]) => name === argument)?.[1].label;
      return setting
        ? link.refusedSetting({ setting, problem: cause(words) })
        : link.refused({ problem: cause(words) });
    },
  };
}

/** @param {string} text */
const readList = (text) => (text === NONE ? [] : text.split("."));

/**
 * @param {string} text
 * @returns {Marks}
 */
function readMarks(text) {
  const board = page_board();
  const marks = readList(text).map(
    (mark) =>
      mark
        .match(/^(\d+)x(\d)$/)
        ?.slice(1)
        .map(Number) ?? [],
  );
  if (!marks.every(([square, level]) => board[square] && (level === 0 || level < board[square].rents.length)))
    throw damaged();
  return Object.fromEntries(marks);
}

/** @param {string} text */
function readValue(text) {
  if (/^\d+$/.test(text)) return Number(text);
  return text === "true" || text === "false" ? text === "true" : text;
}
