import { button, labelled, select, setAvailable, ticked } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { errorLine } from "../../common/error-line.js";
import { copyText, pageLink } from "../../common/export.js";
import { words } from "../../common/language.js";
import { writeShared } from "../io/exporting.js";
import { scopesOf, sharedAs } from "../model/sharing.js";
import { describeShared } from "../wording/sharing.js";
import { sheet } from "./drawer.js";
import { pictureControls } from "./picture-controls.js";

/** @import { Format } from "../../pkg/chainlab.js" */
/** @import { Scope } from "../model/sharing.js" */

/**
 * @param {import("../model/state.js").Store} store
 * @param {import("../jobs/offered.js").Pool} pool
 */
export function sharePanel(store, pool) {
  const { state, set, watch } = store;
  const text = words.puyo.share;
  /** @type {Scope | undefined} A choice lasts only while the same ones are on offer, for the same document. */
  let chosen;
  const choices = /** @type {Scope[]} */ (Object.keys(text.scopes)).map((scope) => {
    function onchange() {
      chosen = scope;
      write();
    }
    const radio = html("input", { type: "radio", name: "puyo-scope", onchange });
    return { scope, radio, label: ticked(text.scopes[scope], radio) };
  });
  const scopes = html(
    "div",
    { class: "puyo-scopes", role: "radiogroup", "aria-label": text.scope },
    ...choices.map(({ label }) => label),
  );
  const format = select(/** @satisfies {Record<Format, string>} */ (words.puyo.formats), { onchange: write });
  const output = html("textarea", { class: "puyo-text", rows: 2, readonly: true, "aria-label": text.output });
  const reveals = html("p", { class: "hint" });
  const error = errorLine();
  const copy = button(text.copy, copyOutput, { class: "primary" });
  const element = sheet(
    text.title,
    scopes,
    html("div", { class: "puyo-fields" }, labelled(text.format, format), copy),
    output,
    reveals,
    error.element,
  );

  async function copyOutput() {
    if (!output.value) return;
    const isCopied = await copyText(output.value);
    if (!isCopied) output.select();
    set({ message: { wording: ({ puyo }) => (isCopied ? puyo.share.copied : puyo.share.selected) } });
  }

  function write() {
    const offered = scopesOf(state);
    const scope = chosen ?? offered[0];
    for (const choice of choices) {
      choice.label.hidden = !offered.includes(choice.scope);
      choice.radio.checked = choice.scope === scope;
    }
    scopes.hidden = offered.length === 1;
    const [shared, formatName] = [sharedAs(state, scope), /** @type {Format} */ (format.value)];
    output.value = "";
    error.attempt(() => {
      const written = writeShared(shared, formatName);
      output.value = formatName === "chainlab" ? pageLink(written) : written;
    });
    reveals.textContent = describeShared(shared, scope, formatName);
    output.hidden = reveals.hidden = !output.value;
    setAvailable(copy, !output.hidden);
  }

  watch(
    () => [state.work.document, String(scopesOf(state))],
    () => {
      chosen = undefined;
    },
  );
  watch(() => [state.work, Math.ceil(state.time)], write);
  element.append(...pictureControls(store, pool, element));
  return element;
}
