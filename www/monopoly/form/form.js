import { button, disclosure, labelled, select } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { inFull } from "../model/numbers.js";
import { checkRequest, completeOptions, isQuick, PRESETS, presetsWith, SWITCHES } from "../model/settings.js";
import { createField, OPTION_FIELDS, SIZE_FIELDS } from "./fields.js";

/** @import { Request, Settings } from "../model/settings.js" */

/**
 * The engine's refusal, with a capital and with long numbers grouped.
 * @param {string} message
 */
const asSentence = (message) =>
  message.replace(/^./, (first) => first.toUpperCase()).replace(/\d{5,}/g, (digits) => inFull(Number(digits)));

/**
 * The settings form. It holds what is typed; only checked settings leave it.
 * @param {{ onRun: (settings: Settings) => void, onStop: () => void }} listeners
 */
export function createForm({ onRun, onStop }) {
  const specs = Object.entries({ ...SIZE_FIELDS, ...OPTION_FIELDS });
  const fields = Object.fromEntries(specs.map(([name, spec]) => [name, createField(name, spec)]));
  /** @param {object} group */
  const elementsOf = (group) => Object.keys(group).map((name) => fields[name].element);
  const preset = select(Object.fromEntries(PRESETS.map(({ label }) => [label, label])), { onchange: applyPreset });
  preset.append(html("option", { disabled: true }, "Custom"));
  const run = html("button", { type: "submit", class: "primary" }, "Run");
  const stop = button("Stop", onStop);
  const newSeed = button("New seed", () => {
    write({ seed: undefined });
    pressRun();
  });
  const bar = html("progress", { "aria-label": "Progress of the run" });
  const status = html("p", { class: "hint run-status" });
  const panel = disclosure("Rules, decks and seed", ...elementsOf(OPTION_FIELDS));
  const element = html(
    "form",
    { class: "stack", "aria-label": "Simulation", autocomplete: "off", oninput: refresh },
    html(
      "div",
      { class: "card stack" },
      html("p", { class: "hint" }, "Throw two dice round the board: where does the token land most?"),
      labelled("Preset", preset),
      html("div", { class: "sizes" }, ...elementsOf(SIZE_FIELDS)),
      html("div", { class: "row actions" }, run, stop, newSeed),
      html("div", {}, bar, status),
    ),
    panel,
  );
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  panel.addEventListener("change", ({ target }) => {
    const isWaiting = target === fields.jail.control && fields.jail.control.value === "wait";
    if (isWaiting) write({ jail_ends_turn: completeOptions({ jail: "wait" }).jail_ends_turn });
    if (target !== fields.seed.control) runIfQuick();
  });

  /** What the fields hold, and what is wrong with those that cannot be read. */
  function read() {
    /** @type {Record<string, unknown>} */
    const values = {};
    /** @type {Record<string, string>} */
    const problems = {};
    for (const [name, field] of Object.entries(fields)) {
      const reading = field.read();
      if ("problem" in reading) problems[name] = reading.problem;
      else if (reading.value !== undefined) values[name] = reading.value;
    }
    const { faces, games, turns, ...options } = values;
    return { request: /** @type {Request} */ ({ faces, games, turns, options }), problems };
  }

  /** @param {Record<string, string | number | boolean | undefined>} values By field; other names are passed over. */
  function write(values) {
    for (const [name, value] of Object.entries(values)) fields[name]?.write(value);
    refresh();
  }

  /** @param {Event} [event] */
  function refresh(event) {
    if (event?.target === preset) return;
    const { faces, options } = read().request;
    const match = presetsWith(options).find((preset) => preset.faces === faces);
    preset.selectedIndex = match ? PRESETS.indexOf(match) : PRESETS.length;
    newSeed.hidden = options.seed === undefined;
  }

  /** @param {Record<string, string>} problems By field. */
  function explain(problems) {
    for (const [name, field] of Object.entries(fields)) field.explain(problems[name] ?? "");
    const [first] = Object.keys(problems);
    if (first in OPTION_FIELDS) panel.open = true;
    fields[first]?.control.focus();
  }

  /** The form's settings, or nothing once it has shown what is wrong with them. */
  function check() {
    const { request, problems } = read();
    try {
      return Object.keys(problems).length === 0 ? checkRequest(request) : undefined;
    } catch (refusal) {
      const { message } = /** @type {Error} */ (refusal);
      const [name = ""] = message.match(/\w+/) ?? [];
      problems[name in fields ? name : "faces"] = asSentence(message);
    } finally {
      explain(problems);
    }
  }

  function submit() {
    const settings = check();
    if (settings) onRun(settings);
  }

  /** For buttons that start a run and then vanish, which would drop the focus. */
  function pressRun() {
    run.focus({ preventScroll: true });
    submit();
  }

  function runIfQuick() {
    const settings = check();
    if (settings && isQuick(settings)) onRun(settings);
  }

  function applyPreset() {
    const { faces, rules } = PRESETS[preset.selectedIndex];
    const options = completeOptions(rules);
    write({ faces, ...Object.fromEntries(SWITCHES.map((name) => [name, options[name]])) });
    runIfQuick();
  }

  return {
    element,
    pressRun,
    /**
     * @param {Settings} settings
     * @param {number} [seed] Left out, each run draws its own.
     */
    fill({ faces, games, turns, options }, seed) {
      write({ faces, games, turns, ...options, seed });
      explain({});
    },
    /**
     * @param {boolean} isRunning
     * @param {{ fraction: number, text: string }} progress
     */
    showProgress(isRunning, { fraction, text }) {
      if (!isRunning && document.activeElement === stop) run.focus();
      stop.disabled = !isRunning;
      bar.value = fraction;
      status.textContent = text;
    },
  };
}
