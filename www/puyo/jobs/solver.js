// Shares a puzzle's search among the workers, and keeps what they find in the state.
import { messageOf } from "../../common/refusal.js";
import { steer, unplaced } from "../model/playing.js";
import { positionOf } from "../model/state.js";

/** @import { PageSearchProgress, Step } from "../../pkg/chainlab.js" */
/** @import { Search, State } from "../model/state.js" */

const MAX_LISTED = 100;
/** Parts differ in size: with several each, no worker idles for long. */
const PARTS_A_WORKER = 4;

/**
 * Solutions hold while the puzzle is the same, and a hint only until the next move.
 * @param {State} state
 * @param {Search["purpose"]} purpose
 */
function subjectOf({ work: { rows, queue, goal, played } }, purpose) {
  return JSON.stringify([rows, queue.map(unplaced), goal, purpose === "hint" && queue.slice(0, played)]);
}

/**
 * @param {import("../model/state.js").Store} store
 * @param {import("./offered.js").Pool} pool
 * @param {() => void} onHint Called once a hint has aimed the pair.
 */
export function createSolver({ state, set, update, watch }, pool, onHint) {
  const parts = pool.size * PARTS_A_WORKER;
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
    note({ nodes, progress: slices.reduce((sum, slice) => sum + slice.progress / parts, 0) });
  }

  /** @param {Step[][]} found */
  function collect(found) {
    forgetIfStale();
    if (!state.search) return;
    // A part that is redone finds its solutions again.
    const solutions = [
      ...new Map([...state.search.solutions, ...found].map((steps) => [JSON.stringify(steps), steps])).values(),
    ];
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
    /** @type {(slice: PageSearchProgress, part: number) => void} */
    function onProgress(slice, part) {
      slices[part] = slice;
      tally(slices);
      if (slice.solutions.length > 0) collect(slice.solutions);
    }

    try {
      const inputs = Array.from({ length: parts }, (_, part) => ({ position, kept, part, parts }));
      await pool.share("search", inputs, { signal, onProgress });
      finish("complete");
    } catch (error) {
      if (signal.aborted) return;
      finish("stopped");
      set({ message: messageOf(error) });
    }
  }

  watch(({ work }) => [work], forgetIfStale);
  return { start, stop: () => finish("stopped") };
}
