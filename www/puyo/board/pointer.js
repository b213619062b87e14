// Mouse, touch and pen on the field.
import { HEIGHT, WIDTH } from "../model/rows.js";

/** @import { Drag } from "../model/dragging.js" */
/** @typedef {{ x: number, y: number }} Spot A cell's column and row from the top left; it may be off the field. */

/** @param {Spot} spot */
const isOnField = ({ x, y }) => x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;

/** @param {Spot} spot */
const cellOf = ({ x, y }) => y * WIDTH + x;

/**
 * The spots after `from` up to `to`, so that a quick drag leaves no gaps.
 * @param {Spot} from
 * @param {Spot} to
 */
function spotsBetween(from, to) {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length }, (_, index) => ({
    x: Math.round(from.x + ((to.x - from.x) * (index + 1)) / length),
    y: Math.round(from.y + ((to.y - from.y) * (index + 1)) / length),
  }));
}

/**
 * @param {HTMLElement} field
 * @param {(isSecondary: boolean) => Drag | undefined} startDrag
 */
export function listenToPointer(field, startDrag) {
  /** @type {(Drag & { pointerId: number, spot: Spot }) | undefined} */
  let drag;

  /** @param {PointerEvent} event */
  function spotOf({ clientX, clientY }) {
    const { left, top, width, height } = field.getBoundingClientRect();
    return { x: Math.floor(((clientX - left) / width) * WIDTH), y: Math.floor(((clientY - top) / height) * HEIGHT) };
  }

  field.addEventListener("contextmenu", (event) => event.preventDefault());
  field.addEventListener("pointerdown", (event) => {
    const spot = spotOf(event);
    if (!event.isPrimary || event.button === 1 || !isOnField(spot)) return;
    const started = startDrag(event.button !== 0);
    drag = started && { ...started, pointerId: event.pointerId, spot };
    field.setPointerCapture(event.pointerId);
    drag?.enter(cellOf(spot));
  });
  field.addEventListener("pointermove", (event) => {
    if (drag?.pointerId !== event.pointerId) return;
    const spot = spotOf(event);
    for (const passed of spotsBetween(drag.spot, spot).filter(isOnField)) drag.enter(cellOf(passed));
    drag.spot = spot;
  });
  field.addEventListener("pointerup", (event) => {
    if (drag?.pointerId !== event.pointerId) return;
    if (isOnField(spotOf(event))) drag.release?.();
    drag = undefined;
  });
  field.addEventListener("pointercancel", () => {
    drag = undefined;
  });
}
