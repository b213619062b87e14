import { PageGif } from "../../pkg/puyo.js";
import { drawPicture } from "./picture.js";
import { canReadCanvas } from "./readback.js";

/** @import { Frame } from "../../pkg/puyo.js" */
/** @import { Picture } from "../core/task.js" */
/** @import { Framing } from "./picture.js" */

/** For each kind of frame, the moments that the GIF shows: how far short of the frame's end, and for how long. */
const MOMENTS = {
  start: [[0, 1000]],
  pop: [
    [0.55, 320],
    [0.25, 90],
    [0, 90],
  ],
  fall: [
    [0.55, 70],
    [0, 260],
  ],
};
const END_MILLISECONDS = 1500;

/**
 * When in a chain each picture of its animation is taken, and how long it shows.
 * @param {Frame[]} frames
 */
export const momentsOf = (frames) =>
  frames.flatMap(({ kind }, frame) =>
    MOMENTS[kind].map(([short, milliseconds]) => {
      const time = frame - short;
      return { time, milliseconds: time === frames.length - 1 ? END_MILLISECONDS : milliseconds };
    }),
  );

/**
 * Gives nothing if the browser scrambles canvases here. It may do so in a worker, and not on the page.
 * @param {{ stills: { picture: Picture, milliseconds: number }[], framing: Framing }} film
 */
export function drawGif({ stills, framing }) {
  if (!canReadCanvas()) return undefined;
  /** @type {PageGif | undefined} */
  let gif;
  for (const { picture, milliseconds } of stills) {
    const drawn = drawPicture(picture, framing);
    const { width, height } = drawn.canvas;
    gif ??= new PageGif(width, height);
    gif.add_frame(drawn.getImageData(0, 0, width, height), milliseconds);
  }
  return new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (gif?.finish())], { type: "image/gif" });
}
