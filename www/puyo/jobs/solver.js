// Shares a puzzle's search among the workers, and keeps what they find in the state.
import { messageOf } from "../../common/refusal.js";
import { page_solution_lengths } from "../engine.js";
import { unplaced } from "../model/lines.js";
import { steer } from "../model/playing.js";
import { positionOf } from "../model/state.js";

/** @import { PageSearchProgress, Position, Step } from "../../pkg/chainlab.js" */
/** @import { Search, Store, Work } from "../model/state.js" */
/** @import { Pool } from "./offered.js" */
/** @typedef {"solving" | "hinting"} Purpose Where in the state a search is kept. */

const MAX_LISTED = 100;
/** Parts differ in size: with several each, no worker idles for long. */
const PARTS_A_WORKER = 3;

/**
 * Solutions hold while the puzzle is the same, and a hint only until the next move.
 * @param {Work} work
 * @param {Purpose} purpose
 */
function subjectOf({ rows, queue, goal, played }, purpose) {
  return JSON.stringify([rows, queue.map(unplaced), goal, purpose === "hinting" && queue.slice(0, played)]);
}

/**
 * Looks for solutions that begin with the first `kept` moves, until it has more than `most`. All the workers finish one
 * length before any starts on the next, so that shorter solutions come first.
 * @param {Pool} pool
 * @param {{ position: Position, kept: number, most: number, signal: AbortSignal }} request
 * @param {(news: Pick<Search, "solutions" | "nodes" | "length" | "progress">) => void} onNews
 * @returns {Promise<Step[][]>}
 */
async function findSolutions(pool, { position, kept, most, signal }, onNews) {
  const parts = pool.size * PARTS_A_WORKER;
  const enough = new AbortController();
  const stop = () => enough.abort();
  /** @type {PageSearchProgress[]} The latest of each part. */
  let slices = [];
  let [earlierNodes, length] = [0, 0];
  const countNodes = () => slices.reduce((sum, { nodes }) => sum + nodes, earlierNodes);
  /** @type {Map<string, Step[]>} A part that is redone finds its solutions again. */
  const found = new Map();

  /** @type {(slice: PageSearchProgress, part: number) => void} */
  function onProgress(slice, part) {
    slices[part] = slice;
    for (const steps of slice.solutions) found.set(JSON.stringify(steps), steps);
    onNews({
      solutions: [...found.values()].slice(0, MAX_LISTED),
      nodes: countNodes(),
      length,
      progress: slices.reduce((sum, { progress }) => sum + progress / parts, 0),
    });
    if (found.size > most) stop();
  }

  signal.addEventListener("abort", stop);
  const { queue = [] } = position;
  for (length of page_solution_lengths(position, kept)) {
    const shortened = { ...position, queue: queue.slice(0, length) };
    const inputs = Array.from({ length: parts }, (_, part) => ({ position: shortened, kept, part, parts }));
    [earlierNodes, slices] = [countNodes(), []];
    await pool.share("search", inputs, { signal: enough.signal, onProgress }).catch((error) => {
      if (found.size <= most) throw error;
    });
    if (found.size > most || !slices.some((slice) => slice.has_open_lines)) break;
  }
  return [...found.values()];
}

/**
 * @param {Store} store
 * @param {Pool} pool
 */
export function createSolver({ state, set, update, subscribe }, pool) {
  const controllers = { solving: new AbortController(), hinting: new AbortController() };

  /**
   * @param {Purpose} purpose
   * @param {(find: (kept: number, most: number) => Promise<Step[][]>) => Promise<Search["status"]>} ask
   */
  async function search(purpose, ask) {
    controllers[purpose].abort();
    controllers[purpose] = new AbortController();
    const { signal } = controllers[purpose];
    const { work } = state;
    /** @param {Partial<Search>} changes */
    const note = (changes) => signal.aborted || set({ [purpose]: { ...state[purpose], ...changes } });
    note({ subject: subjectOf(work, purpose), status: "running", solutions: [], nodes: 0, length: 0, progress: 0 });
    try {
      note({
        status: await ask((kept, most) =>
          findSolutions(pool, { position: positionOf(work), kept, most, signal }, note),
        ),
      });
    } catch (error) {
      if (signal.aborted) return;
      note({ status: "stopped" });
      set({ message: messageOf(error) });
    }
  }

  const purposes = /** @type {Purpose[]} */ (Object.keys(controllers));
  let lastWork = state.work;
  subscribe(() => {
    if (state.work === lastWork) return;
    lastWork = state.work;
    for (const purpose of purposes) {
      if (!state[purpose] || state[purpose].subject === subjectOf(state.work, purpose)) continue;
      controllers[purpose].abort();
      state[purpose] = undefined;
    }
  });

  return {
    solve: () =>
      search("solving", async (find) => ((await find(0, MAX_LISTED)).length > MAX_LISTED ? "enough" : "complete")),

    /** Aims the pair in hand at a move that leads to a solution. */
    hint: () =>
      search("hinting", async (find) => {
        const { played } = state.work;
        const step = (await find(played, 0))[0]?.[played];
        if (step && "pair" in step) update(steer, step);
        if (step) return "enough";
        // Taking a move back helps only if there is a solution at all.
        return played > 0 && (await find(0, 0)).length > 0 ? "elsewhere" : "complete";
      }),

    stop() {
      for (const purpose of purposes) {
        controllers[purpose].abort();
        if (state[purpose]?.status === "running") set({ [purpose]: { ...state[purpose], status: "stopped" } });
      }
    },
  };
}
