// A DOM for lit-html to draw in. It must load before lit-html does. Canvases take any drawing, and keep none.
import { Window } from "happy-dom";

const window = new Window();
for (const name of ["document", "Element", "HTMLElement", "CSS", "ResizeObserver", "IntersectionObserver"])
  globalThis[name] = window[name];
globalThis.location = { origin: "", pathname: "" };

const anything = new Proxy(Function, {
  get: (_, name) => (name === Symbol.toPrimitive ? () => 0 : anything),
  apply: () => anything,
  construct: () => anything,
});
window.HTMLCanvasElement.prototype.getContext = () => anything;
Object.assign(globalThis, {
  Path2D: anything,
  OffscreenCanvas: anything,
  matchMedia: anything,
  requestAnimationFrame: anything,
  cancelAnimationFrame: anything,
});

// A message that is waiting to expire must not keep the tests running.
const { setTimeout: setTimer } = globalThis;
globalThis.setTimeout = (...parameters) => setTimer(...parameters).unref();
