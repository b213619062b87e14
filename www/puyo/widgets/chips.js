// Small pictures of puyo, for buttons and lists.
import { icon } from "../../common/controls.js";
import { make } from "../../common/dom.js";
import { guard, html, nothing, svg } from "../../common/html.js";
import { words } from "../../common/language.js";
import { CELL, drawSprites } from "../board/puyo-art.js";
import { countNuisance, describeStep } from "../wording/describe.js";

/** @import { View } from "../../common/html.js" */
/** @import { NuisanceStep, Step } from "../../pkg/puyo.js" */

/**
 * A picture of puyo in a column, for decoration.
 * @param {string} letters Top first.
 */
export const swatch = (letters) =>
  guard([letters], () => {
    const canvas = make("canvas", { class: "puyo-swatch", width: CELL, height: CELL * letters.length });
    const sprites = [...letters].map((letter, index) => ({ letter, x: CELL / 2, y: (index + 0.5) * CELL }));
    drawSprites(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), sprites);
    return canvas;
  });

/**
 * A small puyo with a few characters beside it. The label says what the whole means.
 * @type {(letter: string, label: string, beside?: View) => View}
 */
export const chip = (letter, label, beside) =>
  html`<span class="puyo-chip" role="img" aria-label=${label} title=${label}>${swatch(letter)}${beside}</span>`;

/**
 * A step as it is placed: its axis, its column, and the way that its child lies.
 * @param {Step} step
 */
export function stepChip(step) {
  if ("nuisance" in step) return chip("O", describeStep(step));
  return chip(step.pair[0], describeStep(step), [step.column, icon(step.child ?? "up")]);
}

/**
 * A placed pair as it is held over the field: both its puyo in their order, and the columns that they take.
 * @param {Step} step
 */
export function placeChip(step) {
  if ("nuisance" in step) return stepChip(step);
  const [{ column = 0, child }, label] = [step, describeStep(step)];
  const [one, other] = child === "down" || child === "right" ? step.pair : [...step.pair].reverse();
  const left = child === "left" ? column - 1 : column;
  const drawn =
    child === "up" || child === "down"
      ? [swatch(one + other), column]
      : [swatch(one), swatch(other), `${left}–${left + 1}`];
  return html`<span class="puyo-chip puyo-place" role="img" aria-label=${label}>${drawn}</span>`;
}

/**
 * How many nuisance fall, over a bar for each column.
 * @param {NuisanceStep} step
 */
function nuisancePicture(step) {
  const most = Math.max(1, ...step.nuisance);
  const bars = step.nuisance.map((count, x) => {
    const height = count ? 2 + (8 * count) / most : 1;
    return svg`<rect x=${5 * x} y=${10 - height} width="4" height=${height} opacity=${count ? 1 : 0.4} />`;
  });
  return html`${swatch("O")}<b>×${countNuisance(step)}</b>
    <svg class="puyo-swatch" viewBox="0 0 29 10" fill="currentColor">${bars}</svg>`;
}

/**
 * A step of the queue as it will appear, child above axis.
 * @type {(caption: string, step: Step | undefined) => View}
 */
export function stepPicture(caption, step) {
  const { captioned, none } = words.puyo.steps;
  const label = captioned({ caption, step: step ? describeStep(step) : none });
  const picture = step ? ("pair" in step ? swatch(step.pair[1] + step.pair[0]) : nuisancePicture(step)) : nothing;
  return html`<div class="puyo-step" role="img" aria-label=${label} title=${label}>${caption}${picture}</div>`;
}
