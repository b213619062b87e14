// Some browsers hand a page noise in place of a canvas's pixels, so that it cannot fingerprint the device.
import { Refusal } from "../../common/refusal.js";

const SIDE = 16;
/** Others only change the lowest bits, which harms no picture. */
const HARMLESS = 8;

/** Whether a canvas gives back what was put on it. The user can allow that at any time, so the answer is not kept. */
export function canReadCanvas() {
  const canvas = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(SIDE, SIDE).getContext("2d"));
  const given = Uint8ClampedArray.from({ length: 4 * SIDE * SIDE }, (_, at) => (at % 4 === 3 ? 255 : (7 * at) % 256));
  canvas.putImageData(new ImageData(given, SIDE), 0, 0);
  return canvas.getImageData(0, 0, SIDE, SIDE).data.every((byte, at) => Math.abs(byte - given[at]) <= HARMLESS);
}

export const scrambled = () => new Refusal((words) => words.puyo.scrambled);
