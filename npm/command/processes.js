// Starts processes, and sees to it that they and their own children end.
import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { constants } from "node:os";
import spawn from "cross-spawn";

/** @import { ChildProcess } from "node:child_process" */

const IS_WINDOWS = process.platform === "win32";
/** Every descendant inherits this variable, even one that leaves its process group and outlives its parent. */
const MARK = { CHAINLAB_CHECK: randomUUID() };

/** @type {Set<ChildProcess>} */
const running = new Set();

/** @param {number} pid A negative one stands for a process group. */
function kill(pid) {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has already ended.
  }
}

/** @param {ChildProcess} child */
export function end(child) {
  if (!running.delete(child) || !child.pid) return;
  if (!IS_WINDOWS) kill(-child.pid);
  else if (child.exitCode === null) spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
}

/**
 * Each process leads a group of its own, so that the whole group can be ended.
 * @type {(command: string[], stdio: number[]) => ChildProcess}
 */
export function start([name, ...args], stdio) {
  const child = spawn(name, args, { stdio, detached: !IS_WINDOWS, env: { ...process.env, ...MARK } });
  running.add(child);
  return child.on("exit", () => end(child));
}

function endAll() {
  running.forEach(end);
  if (IS_WINDOWS) return;
  const { stdout } = spawnSync("ps", ["axeww", "-o", "pid,command"], { encoding: "utf8", maxBuffer: Infinity });
  const marked = stdout?.split("\n").filter((line) => line.includes(MARK.CHAINLAB_CHECK)) ?? [];
  for (const line of marked) kill(Number.parseInt(line, 10));
}

/** A process in a group of its own does not get the terminal's Ctrl+C, so it has to be ended from here. */
export function endAllOnExit() {
  process.on("exit", endAll);
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}
