// Keeps the second half of a double click or tap from pressing what the first half put under the pointer.

const MILLISECONDS = 500;
const PIXELS = 24;
const CONTROLS = "button, a, label, input, select, textarea, summary, [role=grid], [data-once]";

/** @param {unknown} target */
const controlOf = (target) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** @param {Element} control */
const labelOf = (control) => control.getAttribute("aria-label") ?? control.textContent;

/** A control that stays as it was can be pressed twice, unless it has `data-once`. */
export function guardDoubleClicks() {
  /** @type {{ press: PointerEvent, control: Element, label: string | null } | undefined} */
  let first;
  /** @type {PointerEvent | undefined} The press under way, if it was not meant. */
  let stray;

  /** @param {PointerEvent} second */
  function isStray({ target, timeStamp, clientX, clientY }) {
    if (!first) return false;
    const { press, control, label } = first;
    const distance = Math.hypot(clientX - press.clientX, clientY - press.clientY);
    if (timeStamp - press.timeStamp > MILLISECONDS || distance > PIXELS) return false;
    if (controlOf(target) === control) return labelOf(control) !== label || control.hasAttribute("data-once");
    // If the first is still in its place, this is a quick press on its neighbor.
    return controlOf(document.elementFromPoint(press.clientX, press.clientY)) !== control;
  }

  /** @param {PointerEvent} press */
  function onPress(press) {
    const control = controlOf(press.target);
    stray = isStray(press) ? press : undefined;
    if (stray) press.stopPropagation();
    else first = control ? { press, control, label: labelOf(control) } : undefined;
  }

  /** @param {MouseEvent} event Only a mouse counts its clicks reliably. A key's click counts 0. */
  function onClick(event) {
    if (!stray || event.detail <= (stray.pointerType === "mouse" ? 1 : 0)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  document.addEventListener("pointerdown", onPress, true);
  document.addEventListener("mousedown", onClick, true);
  document.addEventListener("click", onClick, true);
}
