/** @type {WeakMap<Element, () => void>} */
const waiting = new WeakMap();

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting) continue;
    observer.unobserve(target);
    waiting.get(target)?.();
  }
});

/**
 * Puts off drawing an item of a long list until it comes into view.
 * @param {Element} element
 * @param {() => void} draw
 */
export function whenSeen(element, draw) {
  waiting.set(element, draw);
  observer.observe(element);
}
