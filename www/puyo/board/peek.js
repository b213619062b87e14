// A small copy of the field, shown for a moment when it changes out of sight. Scrolling to it would move the page
// under the user's finger, so that is left to a tap on the copy.
import { make } from "../../common/dom.js";

const MILLISECONDS = 2500;
/** With this much of the field on screen, no copy is needed. */
const ENOUGH_IN_SIGHT = 0.5;

let wasPressedHigh = false;

/** @param {PointerEvent} event */
function notePress({ clientY }) {
  wasPressedHigh = clientY < innerHeight / 2;
}

/**
 * Call `showIfAway` after each drawing.
 * @param {HTMLCanvasElement} field
 * @param {HTMLElement} parent
 */
export function createPeek(field, parent) {
  const copy = make("canvas", { class: "puyo-peek", width: 192, height: 416, "aria-hidden": "true" });
  const showing = new Animation(new KeyframeEffect(copy, { visibility: ["visible", "visible"] }, MILLISECONDS));
  let isAway = false;
  parent.append(copy);
  copy.onclick = () => scrollTo(0, 0);
  // A listener that is added again counts once, so all boards share this one.
  document.addEventListener("pointerdown", notePress);

  /** @param {IntersectionObserverEntry[]} entries */
  function notePlace(entries) {
    const { intersectionRatio, boundingClientRect } = entries[entries.length - 1];
    isAway = boundingClientRect.height > 0 && intersectionRatio < ENOUGH_IN_SIGHT;
    if (!isAway) showing.finish();
  }

  new IntersectionObserver(notePlace, { threshold: ENOUGH_IN_SIGHT }).observe(field);
  return {
    isAway: () => isAway,
    showIfAway() {
      if (!isAway) return;
      // It keeps away from the last press, so that the same button can be pressed again.
      copy.classList.toggle("low", wasPressedHigh);
      copy.getContext("2d")?.drawImage(field, 0, 0, copy.width, copy.height);
      showing.currentTime = 0;
      showing.play();
    },
  };
}
