// A moving field is drawn 60 times a second, so each small picture on it is drawn once and then copied.

/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Canvas */
/** @typedef {[x: number, y: number, width: number, height: number]} Box */

/** Resizing a window goes through many scales, and their pictures must not pile up. */
const MOST_SCALES = 8;

/** @type {Map<number, Map<string, ImageBitmap>>} */
const picturesByScale = new Map();

/**
 * Gives a function that copies pictures onto a canvas, at the scale that it has now.
 * @param {Canvas} canvas
 */
export function stamper(canvas) {
  const { a: scale } = canvas.getTransform();
  if (!picturesByScale.has(scale) && picturesByScale.size >= MOST_SCALES) picturesByScale.clear();
  const pictures = picturesByScale.get(scale) ?? new Map();
  picturesByScale.set(scale, pictures);

  /**
   * @param {string} name It must differ for any two pictures.
   * @param {Box} box Where it goes.
   * @param {(canvas: Canvas) => void} draw It draws around the origin.
   * @param {number[]} [size] Its own width and height, if the box stretches it.
   */
  return (name, box, draw, size = box.slice(2)) => {
    if (!pictures.has(name)) {
      const [width, height] = size.map((length) => Math.round(length * scale));
      const picture = new OffscreenCanvas(width, height);
      const context = /** @type {OffscreenCanvasRenderingContext2D} */ (picture.getContext("2d"));
      context.setTransform(scale, 0, 0, scale, width / 2, height / 2);
      draw(context);
      pictures.set(name, picture.transferToImageBitmap());
    }
    canvas.drawImage(pictures.get(name), ...box);
  };
}
