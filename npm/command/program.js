// Runs the user's program once, and ends every process that it started.
import { spawn } from "node:child_process";
import { constants } from "node:os";
import { readAnswer } from "../../www/check/baekjoon/suspect.js";
import { Refusal } from "../../www/common/refusal.js";

/**
 * @typedef {object} Run
 * @property {"answered" | "garbled" | "crashed" | "hung" | "flooded"} end
 * @property {number} [answer]
 * @property {string} output
 * @property {string} errors The end of its standard error.
 * @property {string} exit Its exit code, or the signal that ended it.
 * @property {number} milliseconds
 */

const MOST_OUTPUT = 64 * 1024;
const ERRORS_KEPT = 2000;
/** Each program leads a process group, so that what it starts ends with it. Windows has no such groups. */
const HAS_GROUPS = process.platform !== "win32";

/** @type {Set<() => void>} */
const running = new Set();

/** A program in its own process group does not get the terminal's Ctrl+C, so it has to be ended from here. */
export function endProgramsOnExit() {
  process.on("exit", () => {
    for (const kill of running) kill();
  });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

/**
 * Rejects if the program cannot be started.
 * @type {(command: string[], input: string, timeout: number) => Promise<Run>}
 */
export const runProgram = ([name, ...args], input, timeout) =>
  new Promise((resolve, reject) => {
    const started = performance.now();
    const child = spawn(name, args, { detached: HAS_GROUPS });
    let [output, errors] = ["", ""];
    /** @type {Run["end"] | undefined} */
    let cutShort;

    function kill() {
      if (!running.delete(kill) || !child.pid) return;
      try {
        process.kill(HAS_GROUPS ? -child.pid : child.pid, "SIGKILL");
      } catch {
        // The whole group has already ended.
      }
    }

    /** @param {Run["end"]} end */
    function cut(end) {
      if (running.has(kill) || end === "flooded") cutShort ??= end;
      kill();
      child.stdout.destroy();
      child.stderr.destroy();
    }

    running.add(kill);
    const timer = setTimeout(cut, timeout, "hung");
    child.on("error", (/** @type {NodeJS.ErrnoException} */ { code = "" }) => {
      reject(new Refusal(({ command }) => (code === "ENOENT" ? command.notFound : command.notStarted)({ name, code })));
    });
    // A program need not read its input.
    child.stdin.on("error", () => {}).end(input);
    child.stdout.setEncoding("utf8").on("data", (text) => {
      output += text;
      if (output.length > MOST_OUTPUT) cut("flooded");
    });
    child.stderr.setEncoding("utf8").on("data", (text) => {
      errors = (errors + text).slice(-ERRORS_KEPT);
    });
    child.on("exit", kill);
    child.on("close", (code, signal) => {
      clearTimeout(timer);
      const answer = !cutShort && code === 0 ? readAnswer(output) : undefined;
      const end = cutShort ?? (code !== 0 ? "crashed" : answer === undefined ? "garbled" : "answered");
      resolve({ end, answer, output, errors, exit: String(signal ?? code), milliseconds: performance.now() - started });
    });
  });
