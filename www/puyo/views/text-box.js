// The field as Baekjoon's text, in step with it both ways.
import { html } from "../../common/dom.js";
import { errorLine } from "../../common/error-line.js";
import { words } from "../../common/language.js";
import { writeShared } from "../io/exporting.js";
import { standsFor, typeField } from "../io/importing.js";

/** @param {import("../model/state.js").Store} store */
export function textBox({ update, watch }) {
  const { label, legend } = words.puyo.text;
  const box = html("textarea", { class: "puyo-text", rows: 13, "aria-label": label, spellcheck: "false" });
  const error = errorLine(box);
  let gesture = {};

  box.addEventListener("input", (event) => {
    // Each paste is a change of its own, and may replace the whole field.
    const isPasted = /^insertFrom/.test(/** @type {InputEvent} */ (event).inputType);
    if (isPasted) gesture = {};
    error.attempt(() => update(typeField, box.value, gesture));
    if (isPasted) gesture = {};
  });
  box.addEventListener("focus", () => {
    gesture = {};
  });
  watch(
    ({ work }) => [String(work.rows), work.document],
    (rows) => {
      // Text that gives this field stays as it was typed.
      if (standsFor(box.value, rows.split(","))) return;
      box.value = writeShared({ rows: rows.split(",") }, "text");
      error.clear();
    },
  );
  return [html("div", { class: "puyo-beside" }, box, html("p", { class: "hint" }, legend)), error.element];
}
