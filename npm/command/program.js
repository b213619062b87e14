// Runs the user's program as a judge does: its three streams are files, which it may also open by name.
import { once } from "node:events";
import { closeSync, fstatSync, ftruncateSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { readAnswer } from "../../www/check/baekjoon/suspect.js";
import { Refusal } from "../../www/common/refusal.js";
import { decode } from "./input.js";
import { end, endAllOnExit, start } from "./processes.js";

/**
 * @typedef {object} Run
 * @property {"answered" | "garbled" | "crashed" | "hung" | "flooded"} end
 * @property {number} [answer]
 * @property {string} output
 * @property {string} errors The end of its standard error.
 * @property {string} exit Its exit code, or the signal that ended it.
 * @property {number} milliseconds
 */

/** @typedef {(input: string, timeout: number) => Promise<Run>} Program Rejects if it cannot be started. */

const MOST_OUTPUT = 64 * 1024;
const ERRORS_KEPT = 2000;
/** Standard error is emptied at this size, so that a loop that prints cannot fill the disk. */
const MOST_ERRORS = 16 * 1024 * 1024;
const WATCHING_MILLISECONDS = 10;

/** @param {number} file */
const sizeOf = (file) => fstatSync(file).size;

/** @type {(file: number, from: number, length: number) => string} */
function textIn(file, from, length) {
  const bytes = Buffer.alloc(length);
  return stripVTControlCharacters(decode(bytes.subarray(0, readSync(file, bytes, 0, length, Math.max(0, from)))));
}

/** @type {(name: string, error: unknown) => Refusal} */
function notStarted(name, error) {
  const { code = "" } = /** @type {NodeJS.ErrnoException} */ (error);
  const isMissing = !name || ["ENOENT", "ENOTDIR"].includes(code);
  return new Refusal(({ command }) => (isMissing ? command.notFound({ name }) : command.notStarted({ name, code })));
}

/**
 * Waits for the program to end, and ends it if it takes too long or prints too much.
 * @type {(command: string[], files: number[], timeout: number) => Promise<{ exit: string, isLate: boolean }>}
 */
async function watch(command, files, timeout) {
  const [, outputFile, errorFile] = files;
  const deadline = performance.now() + timeout;
  const child = start(command, files);
  let isLate = false;
  const watching = setInterval(() => {
    isLate = performance.now() > deadline;
    if (isLate || sizeOf(outputFile) > MOST_OUTPUT) end(child);
    if (sizeOf(errorFile) > MOST_ERRORS) ftruncateSync(errorFile);
  }, WATCHING_MILLISECONDS);
  const [code, signal] = await once(child, "exit").finally(() => clearInterval(watching));
  return { exit: String(signal ?? code), isLate };
}

/** @type {(command: string[], files: number[], timeout: number) => Promise<Run>} */
async function run(command, files, timeout) {
  const [, outputFile, errorFile] = files;
  const began = performance.now();
  const { exit, isLate } = await watch(command, files, timeout).catch((error) => {
    throw notStarted(command[0], error);
  });
  const output = textIn(outputFile, 0, MOST_OUTPUT);
  const failure = sizeOf(outputFile) > MOST_OUTPUT ? "flooded" : exit === "0" ? undefined : isLate ? "hung" : "crashed";
  const answer = failure ? undefined : readAnswer(output);
  return {
    end: failure ?? (answer === undefined ? "garbled" : "answered"),
    answer,
    output,
    errors: textIn(errorFile, sizeOf(errorFile) - ERRORS_KEPT, ERRORS_KEPT),
    exit,
    milliseconds: performance.now() - began,
  };
}

/** @type {(command: string[]) => Program} */
export function programOf(command) {
  const folder = mkdtempSync(join(tmpdir(), "chainlab-"));
  endAllOnExit();
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  let runs = 0;
  return (input, timeout) => {
    runs += 1;
    const paths = ["input", "output", "errors"].map((stream) => join(folder, `${stream}-${runs}`));
    writeFileSync(paths[0], input);
    const files = paths.map((path, stream) => openSync(path, stream === 0 ? "r" : "w+"));
    return run(command, files, timeout).finally(() => {
      for (const file of files) closeSync(file);
      for (const path of paths) rmSync(path);
    });
  };
}
