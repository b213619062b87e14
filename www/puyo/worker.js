import { find_triggers, generate_chain, PageGif, PageSearch, play_position } from "../pkg/chainlab.js";
import { serveJobs } from "../shared/worker-jobs.js";
import { drawPicture } from "./field-art.js";
import { sceneAt } from "./scene.js";
import { describeChain } from "./words.js";

/** @import { PageSearchProgress, PageTimeline, Position, Step } from "../pkg/chainlab.js" */

const SLICE_MILLISECONDS = 60;
const GIF_CELL_PIXELS = 36;

/** For each kind of frame, the moments that the GIF shows: how far short of the frame's end, and for how long. */
const GIF_MOMENTS = {
  start: [[0, 1000]],
  pop: [
    [0.5, 320],
    [0.25, 90],
    [0, 90],
  ],
  fall: [
    [0.3, 70],
    [0, 260],
  ],
};
const GIF_END_MILLISECONDS = 1500;

/** @param {PageTimeline} timeline */
function gif({ frames, links }) {
  /** @type {PageGif | undefined} */
  let film;
  for (const [index, { kind, link }] of frames.entries()) {
    const fired = links.slice(0, link || links.length);
    const caption = describeChain({ chains: fired.length, score: fired.reduce((sum, { score }) => sum + score, 0) });
    for (const [short, milliseconds] of GIF_MOMENTS[kind]) {
      const time = index - short;
      const picture = drawPicture(sceneAt(frames, time), caption, GIF_CELL_PIXELS);
      const { width, height } = picture.canvas;
      const duration = time === frames.length - 1 ? GIF_END_MILLISECONDS : milliseconds;
      film ??= new PageGif(width, height);
      film.add_frame(picture.getImageData(0, 0, width, height), duration);
    }
  }
  return new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (film?.finish())], { type: "image/gif" });
}

/**
 * Reports one part's solutions that begin with the moves of `opening`.
 * @param {{ position: Position, opening: Step[], part: number, parts: number }} input
 * @param {(slice: PageSearchProgress) => void} report
 */
function search({ position, opening, part, parts }, report) {
  // A running total depends on the moves already made, so its search cannot start after them.
  const skipped = position.goal?.kind?.startsWith("total_") ? [] : opening;
  const { rows } = play_position({ ...position, queue: skipped });
  const searcher = new PageSearch({ ...position, rows, queue: position.queue?.slice(skipped.length) }, part, parts);
  /** @type {PageSearchProgress} */
  let slice;
  do {
    slice = searcher.advance(SLICE_MILLISECONDS);
    const solutions = slice.solutions
      .map((steps) => [...opening, ...steps.slice(opening.length - skipped.length)])
      .filter((queue) => play_position({ ...position, queue }).verdict === "solved");
    report({ ...slice, solutions });
  } while (!slice.done);
  searcher.free();
}

const jobs = {
  gif,
  search,
  /** @param {{ rows: string[], depth: number }} input */
  triggers: ({ rows, depth }) => find_triggers(rows, { max_added: depth }),
  /** @param {{ chains: number, colors: number, seed: number }} input */
  generate: ({ chains, ...options }) => generate_chain(chains, options),
};

/** @typedef {typeof jobs} PuyoJobs */

serveJobs(jobs);
