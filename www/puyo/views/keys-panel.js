import { disclosure } from "../../common/controls.js";
import { html } from "../../common/dom.js";

const SHEET = {
  "Editing, on the field": [
    ["Arrows", "Move about"],
    ["R G B Y P O H", "Paint a color, nuisance or hard"],
    ["Delete", "Erase"],
    ["Shift+letter", "Insert under the stack"],
    ["Shift+Delete", "Delete and close the gap"],
    ["Space", "Use the palette's choice"],
    ["Shift+arrows", "Shift the field"],
    ["M", "Mirror"],
    ["T", "Apply the chosen trigger"],
  ],
  Playing: [
    ["Left Right", "Move the pair"],
    ["Z X", "Turn it"],
    ["Down", "Drop it"],
    [", .", "Previous or next move"],
  ],
  Always: [
    ["K", "Play or pause the chain"],
    ["[ ]", "Step back or forward"],
    ["E", "Edit from the step shown"],
    ["Ctrl+Z Ctrl+Y", "Undo, redo"],
    ["Ctrl+V", "Open a copied link or grid"],
    ["?", "Show these keys"],
  ],
};

export function keysPanel() {
  const sections = Object.entries(SHEET).flatMap(([title, entries]) => [
    html("h2", {}, title),
    html(
      "dl",
      { class: "puyo-keys" },
      ...entries.flatMap(([keys, meaning]) => [
        html("dt", {}, ...keys.split(" ").map((key) => html("kbd", {}, key))),
        html("dd", {}, meaning),
      ]),
    ),
  ]);
  const element = disclosure("Keys", ...sections);

  function show() {
    element.open = true;
    element.querySelector("summary")?.focus();
    element.scrollIntoView({ block: "nearest" });
  }

  return { element, show };
}
