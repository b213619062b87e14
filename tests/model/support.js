// The page's models without a browser: the real engine, English, and workers that run in this thread.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import "../../npm/monopoly/node.js";
import "../../npm/puyo/node.js";
import { jobs as checkJobs } from "../../www/check/worker.js";
import { loadLanguage, words } from "../../www/common/language.js";
import { wordingOf } from "../../www/common/refusal.js";
import { serveJobs } from "../../www/common/worker-jobs.js";
import { createWorkerPool } from "../../www/common/worker-pool.js";
import { jobs as monopolyJobs } from "../../www/monopoly/worker.js";
import { jobs as puyoJobs } from "../../www/puyo/worker.js";

export { seededRandom } from "../random.js";

await loadLanguage("en");

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

/** A pool whose `workers` are the live ones. While `crashesToCome` is above 0, a worker that reports progress crashes. */
export function createPool(cores = 2) {
  function startWorker() {
    const inside = {
      postMessage(data) {
        if (!pool.workers.has(worker)) throw new Error("This worker was terminated.");
        const crashes = data.kind === "progress" && pool.crashesToCome > 0 && pool.crashesToCome--;
        if (crashes) worker.onerror(Object.assign(new Event("error"), { message: "out of memory" }));
        else worker.onmessage({ data: structuredClone(data) });
      },
    };
    const worker = {
      postMessage: (data) => inside.onmessage({ data: structuredClone(data) }).catch(() => {}),
      terminate: () => pool.workers.delete(worker),
    };
    // Like a real worker, it leaves the page time to run between reports.
    const paced = (job) => (input, report) =>
      job(input, (progress) => report(progress).then(() => new Promise(setImmediate)));
    const jobs = Object.entries({ ...puyoJobs, ...monopolyJobs, ...checkJobs }).map(([name, job]) => [
      name,
      paced(job),
    ]);
    serveJobs(inside, async () => Object.fromEntries(jobs));
    pool.workers.add(worker);
    return worker;
  }
  const pool = Object.assign(createWorkerPool(startWorker, cores), { workers: new Set(), crashesToCome: 0 });
  return pool;
}

const PATIENCE_MILLISECONDS = 30_000;

export async function until(isDone) {
  const deadline = performance.now() + PATIENCE_MILLISECONDS;
  while (!isDone()) {
    assert.ok(performance.now() < deadline, `Gave up waiting for ${isDone}`);
    await new Promise(setImmediate);
  }
}

/** The code of every task or question, which the page fetches one at a time. */
export async function loadAll(kinds) {
  const modules = await Promise.all(Object.values(kinds).map((kind) => kind.load()));
  return Object.fromEntries(Object.keys(kinds).map((name, index) => [name, modules[index].default]));
}

/** A view's markup, with the values of its controls, and without its listeners and canvases. */
export function textOfView(view) {
  if (Array.isArray(view)) return view.map(textOfView).join("");
  if (view?.strings) return view.strings.map((markup, index) => markup + textOfView(view.values[index])).join("");
  // A `guard` is drawn, unless it has a single input: that is a swatch, whose letters stand in for its canvas.
  if (view?.values?.[0]?.length > 1 && typeof view.values[1] === "function") return textOfView(view.values[1]());
  if (view?.values) return textOfView(view.values);
  return ["string", "number", "boolean"].includes(typeof view) ? String(view) : "";
}

/** Makes the page's own random choices repeatable, such as its patterns and its puzzles. */
export function replaceChance({ next, below }) {
  Math.random = next;
  crypto.getRandomValues = (numbers) => {
    for (const index of numbers.keys()) numbers[index] = below(2 ** (8 * numbers.BYTES_PER_ELEMENT));
    return numbers;
  };
}

/** Checks what the user would be told of an action's refusal. */
export function assertRefused(action, sentence) {
  assert.throws(action, (error) => assert.match(wordingOf(error)(words), sentence) ?? true);
}

export const said = (state) => state.message?.wording(words) ?? "";
