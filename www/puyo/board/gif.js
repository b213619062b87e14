import { PageGif } from "../../pkg/chainlab.js";
import { sceneAt } from "../core/scene.js";
import { drawPicture } from "./picture.js";

/** @import { PageFrame } from "../../pkg/chainlab.js" */
/** @import { Framing } from "./picture.js" */

/** For each kind of frame, the moments that the GIF shows: how far short of the frame's end, and for how long. */
const MOMENTS = {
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
const END_MILLISECONDS = 1500;

/** @param {{ frames: PageFrame[], captions: string[], framing: Framing }} film With a caption for each frame, or for none. */
export function drawGif({ frames, captions, framing }) {
  /** @type {PageGif | undefined} */
  let gif;
  for (const [index, { kind }] of frames.entries()) {
    for (const [short, milliseconds] of MOMENTS[kind]) {
      const time = index - short;
      const picture = drawPicture(sceneAt(frames, time), framing, captions[index]);
      const { width, height } = picture.canvas;
      gif ??= new PageGif(width, height);
      gif.add_frame(
        picture.getImageData(0, 0, width, height),
        time === frames.length - 1 ? END_MILLISECONDS : milliseconds,
      );
    }
  }
  return new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (gif?.finish())], { type: "image/gif" });
}
