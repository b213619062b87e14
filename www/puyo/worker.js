// The jobs that this tab runs in workers.
import {
  find_triggers,
  generate_chain,
  generate_puzzle,
  PageSearch,
  page_review,
  read_picture,
  suggest_moves,
} from "../pkg/chainlab.js";

/** @import { Report } from "../common/worker-jobs.js" */
/** @import { WorkerPool } from "../common/worker-pool.js" */
/** @import { Area, CoachOptions, PageSearchProgress, Picture, Position, ReviewedMove } from "../pkg/chainlab.js" */
/** @typedef {WorkerPool<typeof puyoJobs>} Pool */
/** @typedef {{ position: Position, options: CoachOptions }} Question For the coach. */

const SLICE_MILLISECONDS = 60;

/**
 * Searches one of `parts` shares of a puzzle, for solutions that begin with the first `kept` moves of the queue.
 * @param {{ position: Position, kept: number, part: number, parts: number }} input
 * @param {Report<PageSearchProgress>} report
 */
async function search({ position, kept, part, parts }, report) {
  const searcher = new PageSearch(position, kept, part, parts);
  /** @type {PageSearchProgress} */
  let slice;
  do {
    slice = searcher.advance(SLICE_MILLISECONDS);
    await report(slice);
  } while (!slice.done);
  searcher.free();
}

export const puyoJobs = {
  search,
  /** @type {(question: Question, report: Report<ReviewedMove>) => void} */
  review: ({ position, options }, report) => page_review(position, options, report),
  /** @param {Question} question */
  advise: ({ position, options }) => suggest_moves(position, options),
  /** @param {{ rows: string[], depth: number }} input */
  triggers: ({ rows, depth }) => find_triggers(rows, { max_added: depth }),
  /** @param {{ chains: number, colors: number, seed: number }} input */
  generate: ({ chains, ...options }) => generate_chain(chains, options),
  /** @param {{ level: number, theme: import("../pkg/chainlab.js").Theme }} input */
  compose: ({ level, theme }) => generate_puzzle(level, { theme }).position,
  /** @param {{ picture: Picture, area?: Area }} input */
  picture: ({ picture, area }) => read_picture(picture, { area }).fields,
  /**
   * The drawing code is fetched here, since no other job needs it.
   * @param {Parameters<typeof import("./board/gif.js").drawGif>[0]} film
   */
  gif: async (film) => (await import("./board/gif.js")).drawGif(film),
};
