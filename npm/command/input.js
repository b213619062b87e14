// What a subcommand is given: numbers as people type them, and text from a file or standard input.
import { createReadStream } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { words } from "../../www/common/language.js";
import { Refusal, wordingOf } from "../../www/common/refusal.js";
import { readWholeNumber } from "../../www/common/typed-number.js";
import { page_text_limit } from "../../www/pkg/puyo.js";

/** @typedef {{ text: string, json: object, exitCode: 0 | 1 | 2 }} Result */

/**
 * @typedef {object} Subcommand
 * @property {string} usage The rest of its usage line, after its name.
 * @property {[fewest: number, most: number]} operands
 * @property {boolean} [runsCommand] Its operands are another command, with options of its own.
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

/**
 * The web's own way to read bytes: as UTF-8, unless a byte-order mark says UTF-16.
 * @type {(bytes: Uint8Array) => string}
 */
export const decode = (bytes) => legacyHookDecode(bytes);

/** Reads a file or standard input. It stops just past the engine's limit, so that endless input is refused too. */
export async function readText(file = "-") {
  const { awaitingInput, awaitingInputOnWindows } = words.command;
  if (file === "-" && process.stdin.isTTY)
    console.error(process.platform === "win32" ? awaitingInputOnWindows : awaitingInput);
  // UTF-16 takes two bytes for a character that the limit counts as one.
  const most = 2 * (page_text_limit() + 2);
  let bytes = Buffer.alloc(0);
  try {
    for await (const piece of file === "-" ? process.stdin : createReadStream(file)) {
      bytes = Buffer.concat([bytes, piece]);
      if (bytes.length > most) break;
    }
  } catch (error) {
    const { code = "" } = /** @type {NodeJS.ErrnoException} */ (error);
    throw new Refusal(({ command }) => (code === "ENOENT" ? command.noFile : command.notRead)({ name: file, code }));
  }
  return decode(bytes);
}
