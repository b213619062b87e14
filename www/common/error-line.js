import { html } from "./dom.js";
import { words } from "./language.js";
import { wordingOf } from "./refusal.js";

let lines = 0;

/**
 * The line beside a control that explains what went wrong with it.
 * @param {HTMLElement} [control] Marked invalid meanwhile. Typing in it takes the error away.
 */
export function errorLine(control) {
  const element = html("p", { class: "error", role: "alert", id: `error-${++lines}`, hidden: true });
  control?.setAttribute("aria-describedby", `${element.id} ${control.getAttribute("aria-describedby") ?? ""}`.trim());

  /** @param {unknown} [error] Nothing clears the line. */
  function show(error) {
    element.textContent = error ? wordingOf(error)(words) : "";
    element.hidden = !error;
    control?.setAttribute("aria-invalid", String(Boolean(error)));
  }

  /** @param {() => unknown} action Its refusal is shown, even one that comes later. */
  async function attempt(action) {
    show();
    try {
      await action();
    } catch (error) {
      show(error);
    }
  }

  control?.addEventListener("input", () => show());
  return { element, show, attempt, clear: () => show() };
}
