import { disclosure } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { words } from "../../common/language.js";

const SECTIONS = /** @type {const} */ (["editing", "playing", "always"]);

export function keysPanel() {
  const text = words.puyo.keys;
  const sections = SECTIONS.flatMap((section) => [
    html("h2", {}, text.sections[section]),
    html(
      "dl",
      { class: "puyo-keys" },
      ...text[section].flatMap(([keys, meaning]) => [
        html("dt", {}, ...keys.split(" ").map((key) => html("kbd", {}, key))),
        html("dd", {}, meaning),
      ]),
    ),
  ]);
  const element = disclosure(text.title, ...sections);

  function show() {
    element.open = true;
    element.querySelector("summary")?.focus();
    element.scrollIntoView({ block: "nearest" });
  }

  return { element, show };
}
