// Shares a puzzle's search among the workers, and keeps what they find in the state.
import { defineSlice } from "../../../common/slice.js";
import { page_first_length, play_position } from "../../../pkg/puyo.js";
import { nextStep, standingOf } from "../../core/game.js";
import { steer } from "../../core/steering.js";
import { placedQueue } from "../../core/tree.js";

/** @import { SearchSlice, Position, Step } from "../../../pkg/puyo.js" */
/** @import { Pool } from "../../worker.js" */
/** @typedef {import("../../core/task.js").Tab<import("./task.js").Puzzle>} Tab */
/** @typedef {Tab["state"]} State */

/**
 * @typedef {object} Search
 * @property {"running" | "complete" | "stopped" | "enough" | "takeBack"} [status]
 * @property {Step[][]} solutions
 * @property {number} nodes
 * @property {number} length The length of the solutions being looked for.
 * @property {number} progress How far the search of that length has come, from 0 to 1.
 */

const MAX_LISTED = 100;
/** The search is cut into this many parts for each worker. Parts differ in size, so with one each a worker would idle. */
const PARTS_A_WORKER = 3;

/** @returns {Search} */
const noSearch = () => ({ solutions: [], nodes: 0, length: 0, progress: 0 });

/** Solutions hold while the puzzle is the same, and a hint only for its own move. */
export const solving = defineSlice(noSearch, (/** @type {State} */ state) => state.doc.root.standing);
export const hinting = defineSlice(noSearch, (/** @type {State} */ state) => standingOf(state.doc));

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
  const stop = () => enough.abort(signal.reason);
  /** @type {SearchSlice[]} The latest of each part. */
  let slices = [];
  let [earlierNodes, length] = [0, 0];
  const countNodes = () => slices.reduce((sum, { nodes }) => sum + nodes, earlierNodes);
  /** @type {Map<string, Step[]>} A part that is redone finds its solutions again. */
  const found = new Map();

  /** @type {(slice: SearchSlice, part: number) => void} */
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
  for (let next = page_first_length(position, kept); next && found.size <= most; ) {
    length = next;
    const inputs = Array.from({ length: parts }, (_, part) => ({ position, kept, length, part, parts }));
    [earlierNodes, slices] = [countNodes(), []];
    await pool.share("search", inputs, { signal: enough.signal, onProgress }).catch((error) => {
      if (found.size <= most) throw error;
    });
    next = slices.find((slice) => slice?.next_length)?.next_length;
  }
  signal.throwIfAborted();
  return [...found.values()];
}

/** @param {State["doc"]} doc */
export const answerSolves = ({ rows, goal, answer }) =>
  play_position({ rows, goal, queue: answer }).verdict === "solved";

/** @param {State} state */
export const runningSearch = (state) => [solving, hinting].find((search) => search.of(state).status === "running");

/** @param {State} state */
export const askForHint = (state) => nextStep(state.doc) && hinting.set(state, { ...noSearch(), status: "running" });

/**
 * Starts on all the solutions, or stops whatever is being searched for.
 * @param {State} state
 */
export function toggleSolving(state) {
  if (!runningSearch(state)) return solving.set(state, { ...noSearch(), status: "running" });
  for (let search = runningSearch(state); search; search = runningSearch(state))
    search.set(state, { status: "stopped" });
}

/**
 * @param {typeof solving} search
 * @param {(tab: Tab, find: (kept: number, most: number) => Promise<Step[][]>) => Promise<Search["status"]>} ask
 * @returns {import("../../../common/jobs.js").Job<Tab>}
 */
const searchJob = (search, ask) => ({
  input: (state) => search.of(state).status === "running" && search.resetsWith(state),
  async run(tab, signal) {
    const { doc } = tab.state;
    const position = { rows: doc.rows, queue: placedQueue(doc), goal: doc.goal };
    /** @param {Partial<Search>} changes */
    const note = (changes) => signal.aborted || tab.update(search.set, changes);
    try {
      note({ status: await ask(tab, (kept, most) => findSolutions(tab.pool, { position, kept, most, signal }, note)) });
    } finally {
      note({ status: "stopped" });
    }
  },
});

export const solve = searchJob(solving, async (_, find) =>
  (await find(0, MAX_LISTED)).length > MAX_LISTED ? "enough" : "complete",
);

/** Steers the pair in hand to a move that leads to a solution. */
export const findHint = searchJob(hinting, async ({ state, update }, find) => {
  const { played } = state.doc;
  const step = (await find(played, 0))[0]?.[played];
  // Taking a move back helps only if there is a solution at all.
  if (!step) return played > 0 && (await find(0, 0)).length > 0 ? "takeBack" : "complete";
  if ("pair" in step) update(steer, step);
  return "enough";
});
