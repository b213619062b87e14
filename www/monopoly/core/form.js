// The form's values and their errors. The values become a run's settings only once the engine has accepted them.
import { inFull } from "../../common/format.js";
import { isEngineRefusal, wordingOf } from "../../common/refusal.js";
import { defineSlice } from "../../common/slice.js";
import { readSeed, readWholeNumber } from "../../common/typed-number.js";
import { presetNumbers, presetRules } from "./presets.js";
import { checkRequest, completeOptions } from "./settings.js";
import { openRun } from "./state.js";

/** @import { Wording } from "../../locales/locale.js" */
/** @import { SimulateOptions } from "../../pkg/monopoly.js" */
/** @import { PresetName } from "./presets.js" */
/** @import { Request, Settings } from "./settings.js" */
/** @import { Run, State } from "./state.js" */

/** @typedef {Omit<Required<SimulateOptions>, "seed" | "rules"> & Record<(typeof TYPED)[number], string>} Values */

const TYPED = /** @type {const} */ (["faces", "games", "turns", "seed"]);

/** @type {(numbers: Omit<Request, "options"> & Omit<Required<SimulateOptions>, "seed"> & { seed?: number }) => Values} */
export const written = ({ faces, games, turns, seed, rules: _, ...switches }) => ({
  ...switches,
  faces: inFull(faces),
  games: inFull(games),
  turns: inFull(turns),
  seed: String(seed ?? ""),
});

/** @param {Run} run */
const valuesIn = ({ settings: { faces, games, turns, options }, isSeedFixed }) =>
  written({ faces, games, turns, ...options, seed: isSeedFixed ? options.seed : undefined });

export const form = defineSlice(
  (/** @type {State} */ state) => ({
    values: valuesIn(state.run),
    /** @type {string[]} The fields that were wrong at the last submit, and have not been edited since. */
    blamed: [],
    /** @type {boolean | undefined} Waiting in jail forces `jail_ends_turn` on. This is its earlier value, to put back. */
    unforced: undefined,
  }),
  (state) => state.run.settings,
);

export const rulesPanel = defineSlice(() => ({ isOpen: false }));

/**
 * The settings, or what is wrong with them.
 * @param {Values} values
 * @returns {{ settings?: Settings, problems: Record<string, Wording> }}
 */
function examine(values) {
  /** @type {Record<string, Wording>} */
  const problems = {};
  const [faces = 0, games = 0, turns = 0, seed] = TYPED.map((name) => {
    try {
      return (name === "seed" ? readSeed : readWholeNumber)(values[name]);
    } catch (error) {
      problems[name] = wordingOf(error);
      return undefined;
    }
  });
  if (Object.keys(problems).length > 0) return { problems };
  const { faces: _, games: __, turns: ___, ...options } = values;
  try {
    return { settings: checkRequest({ faces, games, turns, options: { ...options, seed } }), problems };
  } catch (error) {
    if (!isEngineRefusal(error)) throw error;
    const { argument = "" } = error;
    return { problems: { [argument in values ? argument : "faces"]: wordingOf(error) } };
  }
}

/**
 * Finds the settings closest to the form that the engine accepts. A wrong number falls back to the open run's, so that
 * it does not block a change of rules.
 * @param {State} state
 */
function nearest(state) {
  const [{ values }, current] = [form.of(state), valuesIn(state.run)];
  const sized = { ...values, games: current.games, turns: current.turns, seed: current.seed };
  /** @type {Record<string, Wording>} */
  let problems = {};
  for (const tried of [values, sized, { ...sized, faces: current.faces }]) {
    const { settings, problems: more } = examine(tried);
    problems = { ...more, ...problems };
    if (settings)
      return { settings, values: tried, problems, isNew: JSON.stringify(tried) !== JSON.stringify(current) };
  }
  return { problems };
}

/**
 * The errors to show, by field. They are worked out afresh, since editing one field can mend another.
 * @param {State} state
 */
export function errorsOf(state) {
  const { blamed } = form.of(state);
  const problems = blamed.length > 0 ? Object.entries(nearest(state).problems) : [];
  return Object.fromEntries(problems.filter(([name]) => blamed.includes(name)));
}

/**
 * Opens the run that the form describes, and tells whether nothing was wrong with it.
 * @param {State} state
 * @param {{ isAsked?: boolean }} [how] Whether Run was pressed. Then the run opens even if nothing has changed, but not
 *   if any field is wrong.
 */
export function submit(state, { isAsked } = {}) {
  const [before, { settings, values, problems, isNew }] = [form.of(state), nearest(state)];
  const blamed = Object.keys(problems);
  if (settings && (isAsked ? blamed.length === 0 : isNew)) openRun(state, settings, values.seed.trim() !== "");
  form.set(state, { ...before, blamed, values: blamed.length > 0 ? before.values : valuesIn(state.run) });
  if (blamed.some((name) => !["faces", "games", "turns"].includes(name))) rulesPanel.set(state, { isOpen: true });
  return blamed.length === 0;
}

/** @type {(state: State, changes: Partial<Values>) => void} */
export function type(state, changes) {
  const { values, blamed } = form.of(state);
  form.set(state, { values: { ...values, ...changes }, blamed: blamed.filter((name) => !(name in changes)) });
}

/**
 * A change of rules takes effect at once, without Run.
 * @type {(state: State, changes: Partial<Values>) => void}
 */
export function changeRules(state, changes) {
  const { values, unforced } = form.of(state);
  type(state, changes);
  if (changes.jail) {
    const isWaiting = changes.jail === "wait";
    const forced = isWaiting ? completeOptions({ jail: "wait" }).jail_ends_turn : unforced;
    type(state, { jail_ends_turn: forced ?? values.jail_ends_turn });
    form.set(state, { unforced: isWaiting ? values.jail_ends_turn : undefined });
  }
  submit(state);
}

/**
 * Sets the preset's rules and dice. Project Euler's presets also set the games, the turns and the seed.
 * @type {(state: State, name: PresetName) => void}
 */
export function applyPreset(state, name) {
  const numbers = Object.entries(presetNumbers(name)).map(([field, number]) => [field, inFull(number)]);
  type(state, { ...Object.fromEntries(numbers), ...presetRules(name, form.of(state).values.edition) });
  form.set(state, { unforced: undefined });
  submit(state);
}

/**
 * Changes the edition and its decks, but keeps a deck that the user has edited.
 * @type {(state: State, edition: Values["edition"]) => void}
 */
export function changeEdition(state, edition) {
  const { values } = form.of(state);
  const [before, after] = [values.edition, edition].map((edition) => completeOptions({ edition }));
  /** @param {"chance" | "chest"} deck */
  const cardsOf = (deck) => (String(values[deck]) === String(before[deck]) ? after : values)[deck];
  if (edition !== values.edition) changeRules(state, { edition, chance: cardsOf("chance"), chest: cardsOf("chest") });
}

/**
 * The exact questions have no Run button, so a typed number of faces takes effect when the question changes.
 * @type {(state: State, question: string) => void}
 */
export function chooseQuestion(state, question) {
  Object.assign(state, { question, inspected: null });
  if (form.of(state).values.faces !== valuesIn(state.run).faces) submit(state);
}
