// What a subcommand is given: numbers as people type them, and text from a file or standard input.
import { createReadStream } from "node:fs";
import { words } from "../../www/common/language.js";
import { Refusal, wordingOf } from "../../www/common/refusal.js";
import { readWholeNumber } from "../../www/common/typed-number.js";
import { page_facts } from "../../www/pkg/chainlab.js";

/** @typedef {{ text: string, json: object, exitCode: 0 | 1 | 2 }} Result */

/**
 * @typedef {object} Subcommand
 * @property {string} usage The rest of its usage line, after its name.
 * @property {[fewest: number, most: number]} operands
 * @property {string[]} options The names of its options, which all take a value.
 * @property {(operands: string[], options: Record<string, string | undefined>) => Result | Promise<Result>} run
 */

/** @type {(name: string, typed: string) => number} */
export function wholeNumber(name, typed) {
  try {
    return readWholeNumber(typed);
  } catch (error) {
    throw new Refusal((words) => words.command.about({ name, problem: wordingOf(error)(words) }));
  }
}

/** @type {(options: Record<string, string | undefined>, name: string) => number | undefined} */
export function wholeOption(options, name) {
  const typed = options[name];
  return typed === undefined ? undefined : wholeNumber(`--${name}`, typed);
}

/** Reads a file or standard input. It stops just past the engine's limit, so that endless input is refused too. */
export async function readText(file = "-") {
  if (file === "-" && process.stdin.isTTY) console.error(words.command.awaitingInput);
  const most = page_facts().limits.text_bytes;
  let text = "";
  try {
    for await (const piece of (file === "-" ? process.stdin : createReadStream(file)).setEncoding("utf8")) {
      text += piece;
      if (text.length > most) break;
    }
  } catch (error) {
    const { code = "" } = /** @type {NodeJS.ErrnoException} */ (error);
    throw new Refusal(({ command }) => (code === "ENOENT" ? command.noFile : command.notRead)({ name: file, code }));
  }
  return text;
}
