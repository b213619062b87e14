// The field as Baekjoon's text, in step with it both ways.

import { disclosure } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { read_position, write_position } from "../../pkg/chainlab.js";
import { openText } from "../io/importing.js";
import { commit } from "../model/history.js";
import { errorLine } from "./widgets.js";

/** @param {import("../model/store.js").Store} store */
export function textPanel({ state, update, watch }) {
  const box = html("textarea", { class: "puyo-text", rows: 13, "aria-label": "Field as text", spellcheck: "false" });
  const error = errorLine(box);
  /** The rows that the box stands for: while they are the field's, its text stays as it was typed. */
  let typed = "";
  let gesture = {};

  function read() {
    const { format, rows } = read_position(box.value);
    typed = format === "text" ? String(rows) : "";
    if (typed) update(commit, { rows }, gesture);
    else update(openText, box.value);
  }

  box.addEventListener("input", () => error.attempt(read));
  box.addEventListener("focus", () => {
    gesture = {};
  });
  watch(
    () => [state.work.rows],
    (rows) => {
      if (String(rows) === typed) return;
      typed = String(rows);
      box.value = write_position({ rows }, "text");
      error.clear();
    },
  );
  const legend = "R G B Y P are colors, O is nuisance, H is hard and a dot is empty. The last line is the floor.";
  return disclosure(
    "Text",
    html("div", { class: "puyo-beside" }, box, html("p", { class: "hint" }, legend)),
    error.element,
  );
}
