import { html } from "../../common/dom.js";
import { words } from "../../common/language.js";
import { taskOf } from "../model/tasks.js";
import { sheet } from "./drawer.js";

const LISTS = /** @type {const} */ ({
  build: ["editing", "always"],
  practise: ["playing", "practising", "always"],
  puzzle: ["playing", "always"],
});

/**
 * The keys of the task in hand.
 * @param {import("../model/state.js").Store} store
 */
export function keysPanel({ watch }) {
  const text = words.puyo.keys;
  const list = html("dl", { class: "puyo-keys" });
  const gamepad = html("p", { class: "hint" }, text.gamepad);
  watch(
    ({ work }) => [taskOf(work)],
    (task) => {
      const entries = LISTS[task].flatMap((name) => Object.entries(text[name]));
      gamepad.hidden = task === "build";
      list.replaceChildren(
        ...entries.flatMap(([keys, meaning]) => [
          html("dt", {}, ...keys.split(" ").map((key) => html("kbd", {}, key))),
          html("dd", {}, meaning),
        ]),
      );
    },
  );
  return sheet(text.title, list, gamepad);
}
