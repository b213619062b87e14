import { serveJobs } from "../../common/worker-jobs.js";
import { find_triggers, generate_chain, PageGif, PageSearch } from "../../pkg/chainlab.js";
import { drawPicture } from "../board/field-art.js";
import { sceneAt } from "../board/scene.js";
import { describeChain } from "../views/words.js";

/** @import { PageSearchProgress, PageTimeline, Position } from "../../pkg/chainlab.js" */
/** @import { Report } from "../../common/worker-jobs.js" */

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
 * Reports one part's solutions that begin with the first `kept` moves of the queue.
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

export const jobs = {
  gif,
  search,
  /** @param {{ rows: string[], depth: number }} input */
  triggers: ({ rows, depth }) => find_triggers(rows, { max_added: depth }),
  /** @param {{ chains: number, colors: number, seed: number }} input */
  generate: ({ chains, ...options }) => generate_chain(chains, options),
};

serveJobs(jobs);
