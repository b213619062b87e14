// Errors that are expected, such as bad input, and the sentences that tell the user of them.
import { filledIn } from "./sentences.js";

/** @import { Sentence, Value, Wording } from "../locales/locale.js" */
/** @import { ChainlabError } from "../pkg/puyo.js" */

/** The page's own refusal of what the user gave. */
export class Refusal extends Error {
  /** @param {Wording} wording */
  constructor(wording) {
    super("The page refused its input.");
    this.wording = wording;
  }
}

/** A worker died, or failed in a way that is not a refusal of its input. */
export class WorkerCrash extends Error {}

/**
 * @param {unknown} error
 * @returns {error is ChainlabError}
 */
export const isEngineRefusal = (error) => error instanceof Error && "reason" in error;

/**
 * Gives the result, or `undefined` if the engine or the page refuses.
 * @template Result
 * @param {() => Result} ask
 */
export function unlessRefused(ask) {
  try {
    return ask();
  } catch (error) {
    if (isEngineRefusal(error) || error instanceof Refusal) return undefined;
    throw error;
  }
}

/**
 * The sentence for a refusal or a crashed worker. Any other error is a bug, and is thrown again.
 * @param {unknown} error
 * @returns {Wording}
 */
export function wordingOf(error) {
  if (error instanceof Refusal) return error.wording;
  if (error instanceof WorkerCrash) return (words) => words.errors.crashed({ cause: error.message });
  if (!isEngineRefusal(error)) throw error;
  const { reason, params, line, column = 1, in_link, message } = error;
  return (words) => {
    const own = /** @type {Record<string, string | Sentence<string> | undefined>} */ (words.reasons)[reason];
    if (!own) return message;
    const loss = /** @type {Record<string, string>} */ (words.losses)[String(params.loss)];
    const problem = filledIn(own, /** @type {Record<string, Value>} */ ({ ...params, loss }));
    return line ? words.errors[in_link ? "inUrl" : "inText"]({ line, column, problem }) : problem;
  };
}

/**
 * A message for the whole tab. An error that belongs to one control is shown beside that control instead.
 * @typedef {{ wording: Wording, isError?: boolean, offersUndo?: boolean }} Message
 */

/** @type {(error: unknown) => Message} */
export const messageOf = (error) => ({ wording: wordingOf(error), isError: true });
