// Shares a puzzle's search among the workers, and keeps what they find in the state.
import { POOL_SIZE } from "../../common/worker-pool.js";
import { steer, unplaced } from "../model/playing.js";
import { positionOf } from "../model/state.js";
import { explain } from "../views/words.js";
import { workers } from "./workers.js";

/** @import { PageSearchProgress, Step } from "../../pkg/chainlab.js" */
/** @import { State } from "../model/state.js" */

/**
 * @typedef {object} Search
 * @property {"solutions" | "hint"} purpose
 * @property {string} subject What it is a search of; see `subjectOf`.
 * @property {"running" | "complete" | "stopped" | "enough"} status
 * @property {Step[][]} solutions
 * @property {number} nodes
 * @property {number} progress
 */

const MAX_LISTED = 100;
/** Parts differ in size: with several each, no worker idles for long. */
const PARTS = POOL_SIZE * 4;

/**
 * Solutions hold while the puzzle is the same, and a hint only until the next move.
 * @param {State} state
 * @param {Search["purpose"]} purpose
 */
function subjectOf({ work: { rows, queue, goal, played } }, purpose) {
  return JSON.stringify([rows, queue.map(unplaced), goal, purpose === "hint" && queue.slice(0, played)]);
}

/**
 * @param {import("../model/store.js").Store} store
 * @param {() => void} onHint Called once a hint has aimed the pair.
 */
export function createSolver({ state, set, update, watch }, onHint) {
  let controller = new AbortController();

  /** @param {Partial<Search>} changes */
  const note = (changes) => set({ search: state.search && { ...state.search, ...changes } });

  /** @param {Search["status"]} status */
  function finish(status) {
    controller.abort();
    if (state.search?.status === "running") note({ status });
  }

  function forgetIfStale() {
    if (!state.search || state.search.subject === subjectOf(state, state.search.purpose)) return;
    controller.abort();
    set({ search: undefined });
  }

  /** @param {PageSearchProgress[]} slices The latest of each part. */
  function tally(slices) {
    const nodes = slices.reduce((sum, slice) => sum + slice.nodes, 0);
    note({ nodes, progress: slices.reduce((sum, slice) => sum + slice.progress / PARTS, 0) });
  }

  /** @param {Step[][]} found */
  function collect(found) {
    forgetIfStale();
    if (!state.search) return;
    const solutions = [...state.search.solutions, ...found];
    note({ solutions: solutions.slice(0, MAX_LISTED) });
    if (state.search.purpose === "hint") {
      const step = solutions[0][state.work.played];
      if ("pair" in step) update(steer, step);
      finish("enough");
      onHint();
    } else if (solutions.length > MAX_LISTED) finish("enough");
  }

  /** @param {Search["purpose"]} purpose */
  async function start(purpose) {
    controller.abort();
    controller = new AbortController();
    const { signal } = controller;
    const position = positionOf(state.work);
    const kept = purpose === "hint" ? state.work.played : 0;
    const subject = subjectOf(state, purpose);
    set({ search: { purpose, subject, status: "running", solutions: [], nodes: 0, progress: 0 } });

    /** @type {PageSearchProgress[]} */
    const slices = [];
    const waiting = Array(PARTS).keys();
    async function takeParts() {
      for (const part of waiting) {
        /** @param {PageSearchProgress} slice */
        const onProgress = (slice) => {
          slices[part] = slice;
          tally(slices);
          if (slice.solutions.length > 0) collect(slice.solutions);
        };
        await workers.run("search", { position, kept, part, parts: PARTS }, { signal, onProgress });
      }
    }

    try {
      await Promise.all(Array.from({ length: POOL_SIZE }, takeParts));
      finish("complete");
    } catch (error) {
      if (signal.aborted) return;
      finish("stopped");
      set({ message: { text: explain(error), isError: true } });
    }
  }

  watch(({ work }) => [work], forgetIfStale);
  return { start, stop: () => finish("stopped") };
}
