// Keeps a canvas showing the latest scene, and draws no more of it than has changed.
import { drawMovingPart, drawScene } from "./field-art.js";

/** @import { Scene } from "../core/scene.js" */

/** @type {(scene: Scene) => string} All of a scene but how far its motion has come. */
const outlineOf = (scene) =>
  JSON.stringify({ ...scene, motion: scene.motion && { ...scene.motion, progress: 0 }, landing: scene.landing?.cells });

/**
 * The function that it gives tells whether the scene is a new one, and not the last at a later moment.
 * @param {HTMLCanvasElement} canvas
 * @param {import("./field-art.js").Markings} markings
 */
export function createPainter(canvas, markings) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  let shown = { outline: "", moment: "" };

  /** @param {Scene} scene */
  return (scene) => {
    const [outline, moment] = [canvas.width + outlineOf(scene), `${scene.motion?.progress} ${scene.landing?.progress}`];
    const isNew = outline !== shown.outline;
    if (isNew || moment !== shown.moment) (isNew ? drawScene : drawMovingPart)(context, scene, markings);
    shown = { outline, moment };
    return isNew;
  };
}
