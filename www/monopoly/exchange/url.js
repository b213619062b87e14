// Reads and writes this tab's URLs. docs/storage.md lists the fields.
import { isEngineRefusal, Refusal, wordingOf } from "../../common/refusal.js";
import { damaged, fieldsOf, joinParams, NONE, oneOf, readList, requestOf, take } from "../core/params.js";
import { shortestRequest } from "../core/settings.js";
import { NAMINGS } from "../core/state.js";

/** @import { Request } from "../core/settings.js" */
/** @import { State } from "../core/state.js" */

const VERSION = 1;
const MAX_LENGTH = 5000;
const DECKS = /^(pin\.)?(chance|chest)$/;

/** @param {object} fields */
export const writeFields = (fields) =>
  Object.entries(fields)
    .map(([name, value]) => `&${name}=${Array.isArray(value) ? value.join(".") || NONE : value}`)
    .join("");

/**
 * @param {Request} request
 * @returns {string} A fragment such as `#monopoly=1&faces=6&games=10000&turns=300&seed=84`.
 */
export const writeRun = (request) => `#monopoly=${VERSION}${writeFields(fieldsOf(request))}`;

/**
 * Writes the run's fields and then the rest, leaving out those with their usual values. `view` also tells which
 * question is on screen. Another question's view is written under that question's name.
 * @param {State} state
 */
export function writeUrl(state) {
  const { questions, question, views, naming } = state;
  const [usual] = Object.values(questions)[0].views;
  const others = Object.entries(views).filter(([name, view]) => name !== question && view !== questions[name].views[0]);
  const own = { ...(views[question] !== usual && { view: views[question] }), ...(naming !== NAMINGS[0] && { naming }) };
  const params = joinParams(...Object.values(questions)).write(state);
  return (
    writeRun(shortestRequest(state.run.settings)) + [own, Object.fromEntries(others), params].map(writeFields).join("")
  );
}

/**
 * Whoever opens this URL gets dice of their own.
 * @param {string} fragment
 */
export const withoutSeeds = (fragment) => fragment.replace(/&(pin\.)?seed=\d+/g, "");

/**
 * Reads a URL, and refuses one that is malformed. The engine checks the run's options later.
 * @param {string} fragment
 * @param {State["questions"]} questions
 * @returns {{ request: Request, applyParams: (state: State, extra: object) => void }} `applyParams` puts all the rest in the state.
 */
export function readUrl(fragment, questions) {
  if (fragment.length > MAX_LENGTH) throw new Refusal((words) => words.monopoly.url.tooLong);
  /** @type {[string, unknown][]} */
  const [[, version], ...entries] = [...new URLSearchParams(fragment.slice(1))]
    // A seed whose digits were deleted asks for new dice, as no seed does.
    .filter(([name, text]) => text.trim() || !/^(pin\.)?seed$/.test(name))
    .map(([name, text]) => [name, DECKS.test(name) ? readList(text).map(readValue) : readValue(text)]);
  const fields = new Map(entries);
  if (typeof version === "number" && version > VERSION) throw new Refusal((words) => words.monopoly.url.newer);
  if (version !== VERSION || fields.size < entries.length) throw damaged();

  const names = Object.keys(questions);
  const view = take(fields, "view", oneOf(names.flatMap((name) => questions[name].views)));
  const question = names.find((name) => questions[name].views.includes(view)) ?? names[0];
  const views = Object.fromEntries(names.map((name) => [name, take(fields, name, oneOf(questions[name].views))]));
  const naming = take(fields, "naming", oneOf(NAMINGS));
  const setParams = joinParams(...Object.values(questions)).read(fields);
  return {
    request: requestOf([...fields]),
    applyParams(state, extra) {
      Object.assign(state, { question, views: { ...views, [question]: view }, naming });
      setParams(state, extra);
    },
  };
}

/**
 * Why a URL did not open, and which of its settings is at fault.
 * @param {unknown} error
 * @returns {import("../../common/refusal.js").Message}
 */
export function urlProblem(error) {
  const cause = wordingOf(error);
  const argument = isEngineRefusal(error) ? error.argument : undefined;
  return {
    wording(words) {
      const { url, settings } = words.monopoly;
      const setting = Object.entries(settings).find(([name]) => name === argument)?.[1].label;
      return setting ? url.refusedSetting({ setting, problem: cause(words) }) : url.refused({ problem: cause(words) });
    },
  };
}

/** @param {string} text */
function readValue(text) {
  if (/^\d+$/.test(text)) return Number(text);
  return text === "true" || text === "false" ? text === "true" : text;
}
