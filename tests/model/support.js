// The page's models without a browser: the real engine, English, and workers that run in this thread.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createHistory } from "../../www/common/history.js";
import { jsonStorage } from "../../www/common/storage.js";
import "../../npm/monopoly/node.js";
import "../../npm/puyo/node.js";
import { handlers as checkHandlers } from "../../www/check/worker.js";
import { loadLanguage, words } from "../../www/common/language.js";
import { wordingOf } from "../../www/common/refusal.js";
import { createWorkerPool } from "../../www/common/worker-pool.js";
import { serve } from "../../www/common/worker-server.js";
import { handlers as monopolyHandlers } from "../../www/monopoly/worker.js";
import { handlers as puyoHandlers } from "../../www/puyo/worker.js";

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
    const paced = (handler) => (input, report) =>
      handler(input, (progress) => report(progress).then(() => new Promise(setImmediate)));
    const handlers = Object.entries({ ...puyoHandlers, ...monopolyHandlers, ...checkHandlers }).map(
      ([name, handler]) => [name, paced(handler)],
    );
    serve(inside, async () => Object.fromEntries(handlers));
    pool.workers.add(worker);
    return worker;
  }
  const pool = Object.assign(createWorkerPool(startWorker, cores), { workers: new Set(), crashesToCome: 0 });
  return pool;
}

/** What a tab needs of the page, where nothing is stored. */
export function noBrowser() {
  const nothing = () => {};
  const history = createHistory(jsonStorage(nothing, ""), "", nothing);
  return {
    window: { addEventListener: nothing, document: { hidden: false } },
    history,
    redraw: nothing,
    isShown: () => true,
  };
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
export async function loadAll(tasks) {
  const modules = await Promise.all(Object.values(tasks).map((kind) => kind.load()));
  return Object.fromEntries(Object.keys(tasks).map((name, index) => [name, modules[index].default]));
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
