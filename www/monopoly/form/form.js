import { button, disclosure, form, labelled, select } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { words } from "../../common/language.js";
import { isEngineRefusal } from "../../common/refusal.js";
import { PRESET_NAMES, presetWith, valuesOf } from "../model/presets.js";
import { checkRequest, completeOptions, isQuick, optionNames } from "../model/settings.js";
import { describeProgress } from "../wording/captions.js";
import { createField } from "./fields.js";

/** @import { Request, Settings } from "../model/settings.js" */

const SIZES = /** @type {const} */ (["faces", "games", "turns"]);

/**
 * The settings form. It holds what is typed; only checked settings leave it.
 * @param {import("../model/state.js").Store} store
 * @param {{ onRun: (settings: Settings, isSeedFixed: boolean) => void, onStop: () => void }} listeners
 */
export function createForm({ state, watch }, { onRun, onStop }) {
  const { form: text, presets } = words.monopoly;
  /** @type {Settings | undefined} Those that the fields were last known to hold. */
  let shown;
  const defaults = completeOptions({});
  const sizes = Object.fromEntries(SIZES.map((name) => [name, createField(name, 0)]));
  const options = Object.fromEntries(optionNames().map((name) => [name, createField(name, defaults[name])]));
  const fields = { ...sizes, ...options };
  /** @param {typeof fields} group */
  const elementsOf = (group) => Object.values(group).map(({ element }) => element);
  const preset = select(Object.fromEntries(PRESET_NAMES.map((name) => [name, presets[name].label])), {
    onchange: applyPreset,
  });
  preset.append(html("option", { value: "", disabled: true }, text.custom));
  const run = html("button", { type: "submit", class: "primary" }, text.run);
  const stop = button(words.page.stop, onStop);
  const newSeed = button(text.newSeed, () => {
    write({ seed: undefined });
    pressRun();
  });
  const bar = html("progress", { "aria-label": text.progress });
  const status = html("p", { class: "hint run-status" });
  const panel = disclosure(text.options, ...elementsOf(options));
  const element = form(
    submit,
    html(
      "div",
      { class: "card stack" },
      html("p", { class: "hint" }, text.intro),
      labelled(text.preset, preset),
      html("div", { class: "sizes" }, ...elementsOf(sizes)),
      html("div", { class: "row actions" }, run, stop, newSeed),
      html("div", {}, bar, status),
    ),
    panel,
  );
  element.setAttribute("aria-label", text.label);
  element.addEventListener("input", refresh);
  panel.addEventListener("change", ({ target }) => {
    const isWaiting = target === fields.jail.control && fields.jail.control.value === "wait";
    if (isWaiting) write({ jail_ends_turn: completeOptions({ jail: "wait" }).jail_ends_turn });
    if (target !== fields.seed.control) runIfQuick();
  });

  /** What the fields hold, and what is wrong with those that cannot be read. */
  function read() {
    /** @type {Record<string, unknown>} */
    const values = {};
    /** @type {Record<string, unknown>} */
    const problems = {};
    for (const [name, field] of Object.entries(fields)) {
      try {
        values[name] = field.read();
      } catch (error) {
        problems[name] = error;
      }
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
    preset.value = presetWith(options, faces ?? Number.NaN) ?? "";
    newSeed.hidden = options.seed === undefined;
    // A field's error may have been mended in another field.
    const { problems } = examine();
    for (const [name, { error }] of Object.entries(fields)) if (!(name in problems)) error.clear();
  }

  /** @param {Record<string, unknown>} problems By field. */
  function explain(problems) {
    for (const [name, field] of Object.entries(fields)) field.error.show(problems[name]);
    const [first] = Object.keys(problems);
    if (first in options) panel.open = true;
    fields[first]?.control.focus();
  }

  /** The form's settings, or what is wrong with them. */
  function examine() {
    const { request, problems } = read();
    try {
      return { settings: Object.keys(problems).length === 0 ? checkRequest(request) : undefined, problems };
    } catch (refusal) {
      if (!isEngineRefusal(refusal)) throw refusal;
      const { argument = "" } = refusal;
      return { problems: { [argument in fields ? argument : SIZES[0]]: refusal } };
    }
  }

  /** The form's settings, or nothing once it has shown what is wrong with them. */
  function check() {
    const { settings, problems } = examine();
    explain(problems);
    return settings;
  }

  /** @param {Settings} settings */
  function start(settings) {
    shown = settings;
    onRun(settings, fields.seed.read() !== undefined);
  }

  function submit() {
    const settings = check();
    if (settings) start(settings);
  }

  /** For buttons that start a run and then vanish, which would drop the focus. */
  function pressRun() {
    run.focus({ preventScroll: true });
    submit();
  }

  function runIfQuick() {
    const settings = check();
    if (settings && isQuick(settings)) start(settings);
  }

  function applyPreset() {
    write(valuesOf(PRESET_NAMES[preset.selectedIndex]));
    runIfQuick();
  }

  watch(
    () => [state.isRunning, state.result],
    (isRunning) => {
      if (!isRunning && document.activeElement === stop) run.focus();
      stop.disabled = !isRunning;
      ({ fraction: bar.value, text: status.textContent } = describeProgress(state));
    },
  );

  watch(
    () => [state.run],
    (run) => {
      if (!run || run.settings === shown) return;
      shown = run.settings;
      const { faces, games, turns, options } = shown;
      write({ faces, games, turns, ...options, seed: run.isSeedFixed ? options.seed : undefined });
      explain({});
    },
  );

  return {
    element,
    /** @param {number} games With the other settings of the result on screen. */
    runGames(games) {
      if (!state.result) return;
      const { faces, turns, options } = state.result.settings;
      write({ faces, games, turns, ...options, seed: state.run?.isSeedFixed ? options.seed : undefined });
      pressRun();
    },
  };
}
