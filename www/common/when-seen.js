import { AsyncDirective, directive, nothing } from "./html.js";

/** @import { View } from "./html.js" */

class WhenSeen extends AsyncDirective {
  /** @type {IntersectionObserver | undefined} */
  observer;
  isSeen = false;
  /** @type {() => View} */
  draw = () => nothing;

  /** @param {() => View} draw */
  render(draw) {
    this.draw = draw;
    return this.isSeen ? draw() : nothing;
  }

  /** @type {(part: import("../vendor/lit-html/lit-html.js").ChildPart, values: [() => View]) => View} */
  update(part, [draw]) {
    if (!this.observer) {
      this.observer = new IntersectionObserver((entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        this.isSeen = true;
        this.disconnected();
        this.setValue(this.draw());
      });
      this.observer.observe(/** @type {Element} */ (part.parentNode));
    }
    return this.render(draw);
  }

  disconnected() {
    this.observer?.disconnect();
  }
}

/** Puts off drawing an item of a long list until the element around it comes into view. */
export const whenSeen = directive(WhenSeen);
