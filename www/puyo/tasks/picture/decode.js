// Has the browser decode a picture file into pixels.
import { make } from "../../../common/dom.js";
import { Refusal } from "../../../common/refusal.js";
import { canReadCanvas, scrambled } from "../../board/readback.js";
import { facts } from "../../core/analysis.js";

/** Enough for a 1080p frame. The engine needs no more, and phones refuse a very large canvas. */
const WORKING_PIXELS = 2_100_000;

/** @param {File} file */
const unreadable = ({ name }) =>
  new Refusal((words) => words.picture.unreadable({ name, most: facts().limits.pixels }));

/**
 * Loading tells an image's size without decoding it, so one over the limit is refused at once.
 * @param {File} file
 * @returns {Promise<HTMLImageElement>}
 */
function load(file) {
  const src = URL.createObjectURL(file);
  const loading = new Promise((resolve, reject) => {
    const image = make("img", { src });
    image.onload = () => resolve(image);
    image.onerror = () => reject(unreadable(file));
  });
  return loading.finally(() => URL.revokeObjectURL(src));
}

/** @type {(file: File) => Promise<ImageData>} */
export async function decode(file) {
  const image = await load(file);
  const [pixels, most] = [image.width * image.height, facts().limits.pixels];
  if (pixels > most) throw new Refusal((words) => words.picture.tooLarge({ name: file.name, pixels, most }));
  if (!canReadCanvas()) throw scrambled();
  const scale = Math.min(1, Math.sqrt(WORKING_PIXELS / pixels));
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.floor(side * scale)));
  const canvas = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext("2d"));
  canvas.imageSmoothingQuality = "high";
  try {
    canvas.drawImage(image, 0, 0, width, height);
    const picture = canvas.getImageData(0, 0, width, height);
    // A file that is damaged after its header loads, and draws nothing. Only making a bitmap of it fails.
    if (picture.data.every((byte) => byte === 0)) (await createImageBitmap(file)).close();
    return picture;
  } catch (error) {
    // An SVG that holds HTML may be shown, but not read.
    const isWithheld = error instanceof DOMException && error.name === "SecurityError";
    throw isWithheld ? new Refusal((words) => words.picture.withheld({ name: file.name })) : unreadable(file);
  }
}
