import { button, disclosure, form, labelled, select } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { words } from "../../common/language.js";
import { PRESET_NAMES, presetWith, valuesOf } from "../model/presets.js";
import { completeOptions } from "../model/settings.js";
import { namingOf, questionOf } from "../model/state.js";
import { describeProgress } from "../wording/captions.js";
import { createSheet, SIZES } from "./sheet.js";

/** @import { PresetName } from "../model/presets.js" */
/** @import { Settings } from "../model/settings.js" */
/** @typedef {(settings: Settings, isSeedFixed: boolean) => unknown} Start */

/** The names and the cards of each choice of board. */
const BOARDS = /** @type {const} */ ({
  us: { naming: "us_name", edition: "us" },
  uk_classic: { naming: "uk_name", edition: "uk_classic" },
  uk_today: { naming: "uk_name", edition: "us" },
  codes: { naming: "code", edition: "us" },
});
const ONLY_SIMULATED = ["games", "turns", "unit", "decks", "seed"];

/**
 * @param {import("../model/state.js").Store} store
 * @param {{ start: Start, adopt: Start, stop: () => void }} runner
 */
export function createForm(store, runner) {
  const { state, set, watch } = store;
  const { form: text, presets } = words.monopoly;
  const sheet = createSheet(store);
  const { faces, games, turns, ...options } = sheet.fields;
  /** @type {Settings | undefined} Those that the fields were last known to hold. */
  let shown;
  /** @type {unknown} Waiting in jail forces one switch, and this is what it was before. */
  let unforced;

  const preset = select(Object.fromEntries(PRESET_NAMES.map((name) => [name, presets[name].label])), {
    onchange: () => applyPreset(PRESET_NAMES[preset.selectedIndex]),
  });
  preset.append(html("option", { value: "", disabled: true }, text.custom));
  const board = select(text.boards, { onchange: applyBoard });
  const run = html("button", { type: "submit", class: "primary" }, text.run);
  const stop = button(words.page.stop, runner.stop);
  const newSeed = button(text.newSeed, () => runWith({ seed: undefined }));
  const bar = html("progress", { "aria-label": text.progress });
  const status = html("p", { class: "hint run-status" });
  const progress = html("div", { class: "row progress" }, status, bar, stop, newSeed);
  const panel = disclosure(text.options, ...Object.values(options).map(({ element }) => element));
  const row = html(
    "div",
    { class: "sizes" },
    labelled(text.preset, preset),
    labelled(text.board, board),
    faces.element,
    games.element,
    turns.element,
    run,
  );
  const element = form(
    () => submit(isSimulating() ? runner.start : runner.adopt),
    row,
    html("div", { class: "more" }, panel, progress),
  );
  element.classList.add("card", "settings");
  element.setAttribute("aria-label", text.label);
  element.addEventListener("input", ({ target }) => target === preset || refresh());
  faces.control.addEventListener("change", () => isSimulating() || submit(runner.adopt));
  panel.addEventListener("change", ({ target }) => {
    if (target === options.jail.control) followJail();
    if (target !== options.seed.control) submit(runner.adopt);
  });

  const isSimulating = () => questionOf(state) === "landing";

  function followJail() {
    const isWaiting = options.jail.read() === "wait";
    const forced = isWaiting ? completeOptions({ jail: "wait" }).jail_ends_turn : unforced;
    unforced = isWaiting ? options.jail_ends_turn.read() : undefined;
    if (forced !== undefined) sheet.write({ jail_ends_turn: forced });
  }

  function refresh() {
    const { faces, options } = sheet.request();
    preset.value = presetWith(options, faces ?? Number.NaN) ?? "";
    newSeed.hidden = options.seed === undefined;
    // A field's error may have been mended in another field.
    const { problems } = sheet.examine();
    for (const [name, { error }] of Object.entries(sheet.fields)) if (!(name in problems)) error.clear();
  }

  /**
   * Hands the settings on, or shows what is wrong with them.
   * @param {Start} start
   */
  function submit(start) {
    refresh();
    const { settings, problems } = sheet.examine();
    for (const [name, field] of Object.entries(sheet.fields)) field.error.show(problems[name]);
    const [first] = Object.keys(problems);
    if (first in options) panel.open = true;
    sheet.fields[first]?.control.focus();
    if (!settings) return;
    shown = settings;
    start(settings, options.seed.read() !== undefined);
  }

  /**
   * For buttons that start a run and then vanish, which would drop the focus.
   * @param {Record<string, unknown>} values
   */
  function runWith(values) {
    sheet.write(values);
    run.focus({ preventScroll: true });
    submit(runner.start);
  }

  /** @param {PresetName} name */
  function applyPreset(name) {
    unforced = undefined;
    sheet.write(valuesOf(name, sheet.request().options.edition));
    submit(runner.adopt);
  }

  function applyBoard() {
    const chosen = BOARDS[/** @type {keyof typeof BOARDS} */ (board.value)];
    if (chosen.edition !== sheet.request().options.edition) {
      const { chance, chest } = completeOptions({ edition: chosen.edition });
      sheet.write({ edition: chosen.edition, chance, chest });
      submit(runner.adopt);
    }
    set({ naming: chosen.naming });
  }

  /** @param {Settings} settings */
  const valuesIn = ({ faces, games, turns, options }) => ({ faces, games, turns, ...options });

  watch(
    () => [state.isRunning, state.result],
    (isRunning) => {
      if (!isRunning && document.activeElement === stop) run.focus();
      stop.hidden = bar.hidden = !isRunning;
      ({ fraction: bar.value, text: status.textContent } = describeProgress(state));
    },
  );
  watch(
    () => [state.run, namingOf(state)],
    (run, naming) => {
      if (!run) return;
      const { settings, isSeedFixed } = run;
      const isClassic = settings.options.edition === "uk_classic";
      board.value = isClassic ? "uk_classic" : { us_name: "us", uk_name: "uk_today", code: "codes" }[naming];
      if (settings === shown) return;
      [shown, unforced] = [settings, undefined];
      sheet.write({ ...valuesIn(settings), seed: isSeedFixed ? settings.options.seed : undefined });
      refresh();
    },
  );
  watch(
    () => [isSimulating()],
    (isSimulating) => {
      for (const part of [run, progress, ...ONLY_SIMULATED.map((name) => sheet.fields[name].element)])
        part.hidden = !isSimulating;
      if (isSimulating || !shown) return;
      // Exact answers need no Run, so dice that were typed count at once. What has gone out of sight must not object.
      const { problems } = sheet.examine();
      const sound = { ...valuesIn(shown), seed: undefined };
      sheet.write(Object.fromEntries(Object.entries(sound).filter(([name]) => name in problems && name !== SIZES[0])));
      if (sheet.request().faces !== shown.faces) submit(runner.adopt);
    },
  );

  return {
    element,
    applyPreset,
    /** @param {{ games?: number, turns?: number }} size With the other settings of the result on screen, and the seed as typed. */
    runAgain(size) {
      if (!state.result) return;
      const { seed, ...values } = valuesIn(state.result.settings);
      runWith({ ...values, ...size });
    },
  };
}
