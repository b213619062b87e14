import { form, labelled, numberSelect, ticked } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { errorLine } from "../../common/error-line.js";
import { words } from "../../common/language.js";
import { generate } from "../jobs/generator.js";
import { facts } from "../model/facts.js";
import { sheet } from "./drawer.js";
import { luckFields } from "./luck-fields.js";

/**
 * @param {import("../model/state.js").Store} store
 * @param {import("../jobs/offered.js").Pool} pool
 * @param {import("../board/board.js").Board} board
 */
export function generatePanel(store, pool, board) {
  const text = words.puyo.generate;
  const links = numberSelect(facts().limits.chains, 6);
  const luck = luckFields();
  const asExercise = html("input", { type: "checkbox" });
  const submit = html("button", { class: "primary" }, text.start);
  const progress = html("progress", { "aria-label": text.progress, hidden: true });
  const error = errorLine(luck.seed);
  /** @type {AbortController | undefined} */
  let running;

  /** @param {AbortController | undefined} controller */
  function setRunning(controller) {
    running = controller;
    submit.textContent = running ? words.page.stop : text.start;
    progress.hidden = !running;
  }

  async function start() {
    const request = { chains: Number(links.value), ...luck.read(), isExercise: asExercise.checked };
    const controller = new AbortController();
    setRunning(controller);
    try {
      await generate(store, pool, request, controller.signal);
      board.show();
    } catch (failure) {
      if (!controller.signal.aborted) throw failure;
    } finally {
      setRunning(undefined);
    }
  }

  return sheet(
    text.title,
    form(
      () => (running ? running.abort() : error.attempt(start)),
      html("div", { class: "puyo-fields" }, labelled(text.links, links), ...luck.elements),
      ticked(text.asExercise, asExercise),
      submit,
      progress,
      error.element,
    ),
  );
}
