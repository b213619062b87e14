// Runs the `chainlab` command as a process.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { after } from "node:test";

export async function chainlab(args, { input = "", language = "en_US", cwd, env } = {}) {
  const options = { cwd, env: { ...process.env, ...env, LC_ALL: `${language}.UTF-8` } };
  const child = spawn(process.execPath, [resolve("npm/command/main.js"), ...args], options);
  child.stdin.on("error", () => {}).end(input);
  const [output, errors, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  return { code, output, errors };
}

/** A folder that is removed after the file's tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "chainlab-"));
  after(() => rmSync(folder, { recursive: true }));
  return folder;
}
