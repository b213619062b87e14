// The player's aim and form, and how the game stands against them.
import { savePreference } from "../../../common/preferences.js";
import { page_progress } from "../../../pkg/puyo.js";
import { colorsIn } from "../../core/deal.js";
import { standingOf } from "../../core/game.js";
import { LARGEST } from "../../core/progress.js";
import { playableLine } from "../../core/tree.js";
import { writeInner } from "../../core/tree-text.js";
import { amend } from "../../core/undo.js";
import { newGame } from "./games.js";
import { AIM_PREFERENCE, readForm } from "./work.js";

/** @import { CoachOptions, AimProgress, Standing, Step } from "../../../pkg/puyo.js" */
/** @import { State } from "./games.js" */
/** @import { Practice } from "./work.js" */

/**
 * Caches a value for each move, aim and form. The move is the current one, unless another standing is given.
 * @template Value
 * @typedef {object} AimMap
 * @property {(work: Practice, standing?: Standing) => Value | undefined} get
 * @property {(work: Practice, value: Value, standing?: Standing) => Value} set
 */

const PAINTED = "painted";
/** When the aim is the largest chain, a chain of fewer links is taken for tidying, and is no result. */
const LINKS_THAT_COUNT = 5;

/** @param {Practice} work */
export const aimKey = ({ aim, form }) => (form ? `${aim}.${form}` : aim);

/** @type {<Value>() => AimMap<Value>} */
export function createAimMap() {
  const all = new WeakMap();
  return {
    get: (work, standing = standingOf(work)) => all.get(standing)?.[aimKey(work)],
    set(work, value, standing = standingOf(work)) {
      all.set(standing, { ...all.get(standing), [aimKey(work)]: value });
      return value;
    },
  };
}

/**
 * The coach is told which colors are dealt, as a player would know.
 * @param {Practice} work
 * @param {number} [seen] How many of the queue's steps the coach is shown, with those that were played.
 * @returns {CoachOptions}
 */
export const coachOptions = ({ aim, form, deal, queue }, seen = queue.length) => ({
  links: aim === LARGEST ? undefined : Number(aim),
  form: readForm(form),
  colors: deal && colorsIn(queue),
  queue_ends: !deal && seen >= queue.length,
});

/** @type {(work: Practice, rows: string[], step?: Step) => AimProgress} */
export const progressAfter = (work, rows, step) => page_progress({ rows, queue: step && [step] }, coachOptions(work));

/** @type {AimMap<AimProgress>} */
const progresses = createAimMap();

/**
 * After the current move, or after that many moves of the line.
 * @param {Practice} work
 */
export function progressOf(work, played = work.played) {
  const line = playableLine(work.root);
  const [{ standing, step }, before] = [line[played], line[Math.max(played - 1, 0)].standing];
  return (
    progresses.get(work, standing) ??
    progresses.set(work, progressAfter(work, before.rows, played > 0 ? step : undefined), standing)
  );
}

/**
 * Whether the current move fired a chain as long as the aim, whether or not it used the form.
 * @param {Practice} work
 */
export const hasFiredChain = (work) =>
  work.aim === LARGEST ? standingOf(work).chains >= LINKS_THAT_COUNT : progressOf(work).is_long_enough;

/**
 * Whether the current move fired such a chain through the form, if one was chosen.
 * @param {Practice} work
 */
export const hasResult = (work) => hasFiredChain(work) && (!work.form || progressOf(work).is_through_form);

/**
 * The last move before the one on screen that had a result, or 0.
 * @param {Practice} work
 */
export function earlierResult(work) {
  const line = playableLine(work.root).slice(0, work.played);
  return Math.max(
    0,
    line.findLastIndex(({ standing }, played) => standing.chains > 1 && hasResult({ ...work, played })),
  );
}

/** @param {Practice} work */
export function formName({ form }) {
  const read = readForm(form);
  return Array.isArray(read) ? PAINTED : read;
}

/** @type {(state: State, aim: string) => void} */
export function chooseAim(state, aim) {
  savePreference(AIM_PREFERENCE, aim);
  amend(state, { aim });
}

/**
 * Choosing “My field” makes the game's starting field the form, and starts a new game on an empty field.
 * @type {(state: State, form?: string) => void}
 */
export function chooseForm(state, form) {
  if (form !== PAINTED) return amend(state, { form });
  const painted = writeInner({ rows: state.work.rows });
  if (readForm(painted)) newGame(state, undefined, painted);
  else state.message = { wording: ({ practise }) => practise.forms.paintFirst, isError: true };
}
