// Mouse, touch and pen on the field.
import { HEIGHT, WIDTH } from "../core/rows.js";

/** @import { Drag } from "../core/steering.js" */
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

/** The main button; the right one; a pen's eraser. A mouse's Back and Forward belong to the browser. */
const BUTTONS = [0, 2, 5];
/** How far a tap may slip. */
const SLOP_PIXELS = 14;

/**
 * A finger does nothing until it taps or moves sideways: the browser takes any other swipe for a scroll.
 * @param {HTMLElement} field
 * @param {(isSecondary: boolean) => Drag | undefined} startDrag
 */
export function listenToPointer(field, startDrag) {
  /** @type {{ down: PointerEvent, spot: Spot, hasBegun?: boolean, drag?: Drag } | undefined} */
  let press;

  /** @param {PointerEvent} event */
  function spotOf({ clientX, clientY }) {
    const { left, top, width, height } = field.getBoundingClientRect();
    return { x: Math.floor(((clientX - left) / width) * WIDTH), y: Math.floor(((clientY - top) / height) * HEIGHT) };
  }

  function begin() {
    if (!press || press.hasBegun) return;
    press.hasBegun = true;
    press.drag = startDrag(press.down.button !== 0);
    press.drag?.enter(cellOf(press.spot));
  }

  field.addEventListener("contextmenu", (event) => event.preventDefault());
  field.addEventListener("pointerdown", (down) => {
    const spot = spotOf(down);
    if (!down.isPrimary || !BUTTONS.includes(down.button) || !isOnField(spot)) return;
    press = { down, spot };
    field.setPointerCapture(down.pointerId);
    if (down.pointerType !== "touch") begin();
  });
  field.addEventListener("pointermove", (event) => {
    if (press?.down.pointerId !== event.pointerId) return;
    const spot = spotOf(event);
    const [across, down] = [event.clientX - press.down.clientX, event.clientY - press.down.clientY].map(Math.abs);
    if (across > Math.max(down, SLOP_PIXELS)) begin();
    if (!press.hasBegun) return;
    for (const passed of spotsBetween(press.spot, spot).filter(isOnField)) press.drag?.enter(cellOf(passed));
    press.spot = spot;
  });
  field.addEventListener("pointerup", (event) => {
    if (press?.down.pointerId !== event.pointerId) return;
    const distance = Math.hypot(event.clientX - press.down.clientX, event.clientY - press.down.clientY);
    if (distance <= SLOP_PIXELS) begin();
    if (distance <= SLOP_PIXELS) press.drag?.release?.();
    press = undefined;
  });
  field.addEventListener("pointercancel", () => {
    press = undefined;
  });
}
