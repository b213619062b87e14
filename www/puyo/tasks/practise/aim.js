// The player's aim and form, and how the game stands against them.
import { definePreference, savePreference } from "../../../common/preferences.js";
import { page_progress } from "../../../pkg/puyo.js";
import { colorsIn } from "../../core/deal.js";
import { changeView } from "../../core/doc.js";
import { standingOf } from "../../core/game.js";
import { AIM_PREFERENCE, LARGEST } from "../../core/progress.js";
import { playableLine } from "../../core/tree.js";
import { writeInner } from "../../core/tree-text.js";
import { newGame } from "./games.js";
import { readForm } from "./task.js";

/** @import { CoachOptions, AimProgress, Standing } from "../../../pkg/puyo.js" */
/** @import { State } from "./games.js" */
/** @import { Practice } from "./task.js" */

/**
 * Caches a value for each move, aim and form. The move is the current one, unless another standing is given.
 * @template Value
 * @typedef {object} AimMap
 * @property {(doc: Practice, standing?: Standing) => Value | undefined} get
 * @property {(doc: Practice, value: Value, standing?: Standing) => Value} set
 */

/** A review holds for one aim and form. */
export const UNREVIEWED = { review: undefined, retry: undefined };
const lastPainted = definePreference("puyo.form", (stored) => (typeof stored === "string" ? stored : undefined));

const PAINTED = "painted";
/** When the aim is the largest chain, a chain of fewer links is taken for tidying, and is no result. */
const LINKS_THAT_COUNT = 5;

/** @param {Practice} doc */
export const aimKey = ({ aim, form }) => (form ? `${aim}.${form}` : aim);

/** @type {<Value>() => AimMap<Value>} */
export function createAimMap() {
  const all = new WeakMap();
  return {
    get: (doc, standing = standingOf(doc)) => all.get(standing)?.[aimKey(doc)],
    set(doc, value, standing = standingOf(doc)) {
      all.set(standing, { ...all.get(standing), [aimKey(doc)]: value });
      return value;
    },
  };
}

/**
 * The coach is told which colors are dealt, as a player would know.
 * @param {Practice} doc
 * @param {number} [seen] How many of the queue's steps the coach is shown, with those that were played.
 * @returns {CoachOptions}
 */
export const coachOptions = ({ aim, form, deal, queue }, seen = queue.length) => ({
  links: aim === LARGEST ? undefined : Number(aim),
  form: readForm(form),
  colors: deal && colorsIn(queue),
  queue_ends: !deal && seen >= queue.length,
});

/** @type {AimMap<AimProgress>} */
const progresses = createAimMap();

/**
 * After the current move, or after that many moves of the line.
 * @param {Practice} doc
 */
export function progressOf(doc, played = doc.played) {
  const line = playableLine(doc.root);
  const [{ standing, step }, before] = [line[played], line[Math.max(played - 1, 0)].standing];
  const position = { rows: before.rows, queue: played > 0 ? [step] : undefined };
  return progresses.get(doc, standing) ?? progresses.set(doc, page_progress(position, coachOptions(doc)), standing);
}

/**
 * Whether the current move fired a chain as long as the aim, whether or not it used the form.
 * @param {Practice} doc
 */
export const hasFiredChain = (doc) =>
  doc.aim === LARGEST ? standingOf(doc).chains >= LINKS_THAT_COUNT : progressOf(doc).is_long_enough;

/**
 * Whether the current move fired such a chain through the form, if one was chosen.
 * @param {Practice} doc
 */
export const hasResult = (doc) => hasFiredChain(doc) && (!doc.form || progressOf(doc).is_through_form);

/**
 * The last move before the one on screen that had a result, or 0.
 * @param {Practice} doc
 */
export function earlierResult(doc) {
  const line = playableLine(doc.root).slice(0, doc.played);
  return Math.max(
    0,
    line.findLastIndex(({ standing }, played) => standing.chains > 1 && hasResult({ ...doc, played })),
  );
}

/** @type {(doc: Practice) => boolean} Whether a chain has gone through the form by now, which used it up. */
export const hasUsedForm = (doc) =>
  playableLine(doc.root).some(
    ({ standing }, played) => played <= doc.played && standing.chains > 0 && progressOf(doc, played).is_through_form,
  );

/** @param {Practice} doc */
export function formName({ form }) {
  const read = readForm(form);
  return Array.isArray(read) ? PAINTED : read;
}

/** @type {(state: State, aim: string) => void} */
export function chooseAim(state, aim) {
  savePreference(AIM_PREFERENCE, aim);
  if (aim !== state.doc.aim) changeView(state, { aim, ...UNREVIEWED });
}

/**
 * Choosing “My field” makes the game's starting field the form, and starts a new game on an empty field. If that
 * field is empty already, the last painted form returns.
 * @type {(state: State, form?: string) => void}
 */
export function chooseForm(state, form) {
  const [{ doc }, earlier] = [state, lastPainted.of(state)];
  if (formName(doc) === PAINTED) lastPainted.choose(state, doc.form);
  const painted = writeInner({ rows: doc.rows });
  if (form !== PAINTED) changeView(state, { form, ...UNREVIEWED });
  else if (readForm(painted)) newGame(state, undefined, painted);
  else if (readForm(earlier)) changeView(state, { form: earlier, ...UNREVIEWED });
  else state.message = { wording: ({ practise }) => practise.forms.paintFirst, isError: true };
}
