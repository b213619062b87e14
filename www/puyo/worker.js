// The handlers that this tab runs in workers.
import {
  find_triggers,
  generate_chain,
  generate_puzzle,
  PageSearch,
  page_review,
  page_turning_point,
  read_picture,
  suggest_match_move,
  suggest_moves,
} from "../pkg/puyo.js";

/** @import { Report } from "../common/worker-server.js" */
/** @import { WorkerPool } from "../common/worker-pool.js" */
/** @import { Area, CoachOptions, JudgedMove, Match, SearchSlice, Picture, Position } from "../pkg/puyo.js" */
/** @typedef {WorkerPool<typeof handlers>} Pool */
/** @typedef {{ position: Position, options: CoachOptions }} Question For the coach. */

const SLICE_MILLISECONDS = 60;

/**
 * Searches one of `parts` shares of a puzzle, for solutions of one length that begin with the first `kept` moves.
 * @param {{ position: Position, kept: number, length: number, part: number, parts: number }} input
 * @param {Report<SearchSlice>} report
 */
async function search({ position, kept, length, part, parts }, report) {
  const searcher = new PageSearch(position, kept, length, part, parts);
  /** @type {SearchSlice} */
  let slice;
  do {
    slice = searcher.advance(SLICE_MILLISECONDS);
    await report(slice);
  } while (!slice.done);
  searcher.free();
}

export const handlers = {
  search,
  /** @type {(question: Question, report: Report<JudgedMove>) => void} */
  review: ({ position, options }, report) => page_review(position, options, report),
  /** @param {Question} question */
  advise: ({ position, options }) => suggest_moves(position, options),
  /** @param {{ match: Match, level?: number }} input */
  matchMove: ({ match, level }) => suggest_match_move(match, { level }),
  /** @param {{ match: Match, level: number }} input */
  turningPoint: ({ match, level }) => page_turning_point(match, level),
  /** @param {{ rows: string[], depth: number }} input */
  triggers: ({ rows, depth }) => find_triggers(rows, { max_added: depth }),
  /** @param {{ chains: number, colors: number, seed: number }} input */
  generate: ({ chains, ...options }) => generate_chain(chains, options),
  /** @param {{ level: number, theme: import("../pkg/puyo.js").Theme }} input */
  compose: ({ level, theme }) => generate_puzzle(level, { theme }).position,
  /** @param {{ picture: Picture, area?: Area }} input */
  picture: ({ picture, area }) => read_picture(picture, { area }).fields,
  /**
   * The drawing code is fetched here, since no other job needs it.
   * @param {Parameters<typeof import("./board/gif.js").drawGif>[0]} film
   */
  gif: async (film) => (await import("./board/gif.js")).drawGif(film),
};
