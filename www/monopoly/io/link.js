import { isEngineRefusal, Refusal, wordingOf } from "../../common/refusal.js";

/** @import { Request } from "../model/settings.js" */

const VERSION = 1;
const MAX_LENGTH = 500;

/**
 * @param {Request} request
 * @returns {string} A fragment such as `#monopoly=1&faces=6&games=10000&turns=300&seed=84`.
 */
export function writeLink({ options, ...size }) {
  const fields = Object.entries({ monopoly: VERSION, ...size, ...options });
  return `#${fields.map((field) => field.join("=")).join("&")}`;
}

/**
 * Reads the form of a link, and refuses it if it has another. Names and values are the engine's to check.
 * @param {string} fragment
 * @returns {Request}
 */
export function readLink(fragment) {
  if (fragment.length > MAX_LENGTH) throw new Refusal((words) => words.monopoly.link.tooLong);
  // Some mail programs percent-encode the separators.
  const query = fragment.slice(1).replace(/%3D|%26/gi, decodeURIComponent);
  const fields = [...new URLSearchParams(query)].map(([name, text]) => [name, readValue(text)]);
  const { monopoly: version, faces, games, turns, ...options } = Object.fromEntries(fields);
  if (typeof version === "number" && version > VERSION) {
    throw new Refusal((words) => words.monopoly.link.newer);
  }
  const hasRepeats = new Set(fields.map(([name]) => name)).size < fields.length;
  if (version !== VERSION || hasRepeats || [faces, games, turns].includes(undefined)) {
    throw new Refusal((words) => words.monopoly.link.damaged);
  }
  return { faces, games, turns, options };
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
function readValue(text) {
  if (/^\d+$/.test(text)) return Number(text);
  return text === "true" || text === "false" ? text === "true" : text;
}
