import { disclosure, labelled } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { generate_chain, page_without_trigger } from "../../pkg/chainlab.js";
import { workers } from "../jobs/workers.js";
import { chooseBrush } from "../model/editing.js";
import { open } from "../model/history.js";
import { errorLine, form, numberSelect, seedBox, ticked } from "./widgets.js";
import { count } from "./words.js";

/** The longest chain that is made too quickly to be worth a worker. */
const INSTANT_LINKS = 8;

/**
 * @param {import("../model/store.js").Store} store
 * @param {() => void} showField
 */
export function generatePanel({ update }, showField) {
  const links = numberSelect(1, 19, 6);
  const colors = numberSelect(3, 5, 4);
  const seed = seedBox();
  const asExercise = html("input", { type: "checkbox" });
  const submit = html("button", { class: "primary" }, "Generate");
  const progress = html("progress", { "aria-label": "Generating", hidden: true });
  const error = errorLine();
  /** @type {AbortController | undefined} */
  let running;

  /** @param {AbortController | undefined} controller */
  function setRunning(controller) {
    running = controller;
    submit.textContent = running ? "Stop" : "Generate";
    progress.hidden = !running;
  }

  /** @param {{ chains: number, colors: number, seed: number }} request */
  async function generateInWorker(request) {
    const controller = new AbortController();
    setRunning(controller);
    try {
      return await workers.run("generate", request, { signal: controller.signal });
    } catch (failure) {
      if (controller.signal.aborted) return undefined;
      throw failure;
    } finally {
      setRunning(undefined);
    }
  }

  async function generate() {
    const chains = Number(links.value);
    const options = { colors: Number(colors.value), seed: seed.read() };
    const made =
      chains > INSTANT_LINKS ? await generateInWorker({ chains, ...options }) : generate_chain(chains, options);
    if (!made) return;
    const note = `Generated: ${count(chains, "link")} in ${options.colors} colors, from seed ${made.seed}.`;
    const field = asExercise.checked
      ? { rows: page_without_trigger(made.rows), exercise: chains }
      : { rows: made.rows };
    update(open, { ...field, note }, "stock");
    if (asExercise.checked) update(chooseBrush, "R");
    showField();
  }

  return disclosure(
    "Generate a chain",
    form(
      () => (running ? running.abort() : error.attempt(generate)),
      html(
        "div",
        { class: "puyo-fields" },
        labelled("Links", links),
        labelled("Colors", colors),
        labelled("Seed", seed.element),
      ),
      ticked("Remove the trigger, for me to find", asExercise),
      submit,
      progress,
      error.element,
    ),
  );
}
