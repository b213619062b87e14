import { html } from "../../common/dom.js";
import { icon, pictureButton } from "../../common/icons.js";
import { words } from "../../common/language.js";

const NEWS_MILLISECONDS = 5000;

/**
 * The answer to a paste, a drop, a link or a key, which have no place of their own. Errors stay until dealt with.
 * @param {import("../model/state.js").Store} store
 */
export function messageView({ watch, set }) {
  const dismiss = () => set({ message: undefined });
  const text = html("p");
  const box = html(
    "div",
    { class: "puyo-message" },
    text,
    pictureButton(icon("close"), words.puyo.messages.dismiss, dismiss),
  );
  let timer = 0;
  watch(
    ({ message }) => [message],
    (message) => {
      clearTimeout(timer);
      box.hidden = !message;
      text.textContent = message?.wording(words) ?? "";
      box.classList.toggle("error", Boolean(message?.isError));
      if (message && !message.isError) timer = setTimeout(dismiss, NEWS_MILLISECONDS);
    },
  );
  return html("div", { role: "status", "aria-label": words.puyo.messages.label }, box);
}
