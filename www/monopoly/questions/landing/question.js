// Landing's state: its params, its result and its pinned run.
import { defineSlice } from "../../../common/slice.js";
import { defineParams, fieldsOf, oneOf, requestOf } from "../../core/params.js";
import { checkRequest, isQuick, isSameRun, shortestRequest } from "../../core/settings.js";

/** @import { Settings } from "../../core/settings.js" */
/** @import { State } from "../../core/state.js" */
/** @import { Result } from "./result.js" */
/** @typedef {keyof import("../../../locales/locale.js").Words["monopoly"]["table"]["columns"]} ColumnName */
/** @typedef {{ result: Result | null, pin: Settings | null, pinned: Result | null }} Results */
/** @typedef {ReturnType<typeof landingOf>} Landing */
/** @typedef {Landing & { result: Result }} Shown */

const PIN = "pin.";
const COLUMNS = /** @type {ColumnName[]} */ (
  `simulated name number margin pinned change exact deviation longRun visits
   resting landing dice chance chest go_to_jail three_doubles waiting`.split(/\s+/)
);

export const params = defineParams({
  order: oneOf(["board", "ranked"]),
  sort: oneOf(COLUMNS),
  rising: oneOf([false, true]),
});

/** `pin` is the pinned run's settings, and `pinned` is its result. */
export const results = defineSlice(() => /** @type {Results} */ ({ result: null, pin: null, pinned: null }));

/**
 * Gives the settings of the open run and of the pinned one, or `null` for one that already has a result.
 * @param {State} state
 */
export function missing(state) {
  const { result, pin, pinned } = results.of(state);
  const { settings } = state.run;
  return { run: result?.settings === settings ? null : settings, pin: pinned ? null : pin };
}

/** @param {State} state */
const needed = (state) => Object.values(missing(state)).flatMap((settings) => settings ?? []);

/** A missing result is counted at once if that is quick. Otherwise it waits until Run is pressed. */
export const counting = defineSlice(
  (/** @type {State} */ state) => ({
    isRunning: needed(state).some(isQuick),
    isAsked: false,
    /** @type {Result | undefined} The latest result, which may be the pinned run's. */
    latest: undefined,
  }),
  (state) => state.run.settings,
);

/**
 * Gathers all that Landing shows. The previous result stays on screen until a new run first reports.
 * @param {State} state
 */
export function landingOf(state) {
  const [{ result, ...pins }, progress] = [results.of(state), counting.of(state)];
  const shown = progress.isRunning || !missing(state).run ? result : null;
  return { ...state, ...params.of(state), ...pins, ...progress, result: shown, view: state.views.landing };
}

/**
 * @param {Landing} state
 * @returns {state is Shown}
 */
export const hasResult = (state) => state.result !== null;

/** @param {State} state */
export function togglePin(state) {
  const { pin, result } = landingOf(state);
  results.set(state, { pinned: pin ? null : result, pin: pin ? null : (result?.settings ?? null) });
}

/**
 * The pinned result, once there is another to compare with it.
 * @param {Landing} state
 */
export function comparison({ pinned, result }) {
  const isItself = pinned?.played === result?.played && pinned && result && isSameRun(pinned.settings, result.settings);
  return isItself ? null : pinned;
}

/**
 * A column of figures first sorts from the largest. Choosing it again reverses the order.
 * @type {(state: State, column: ColumnName) => void}
 */
export function sortBy(state, column) {
  const { sort, rising } = params.of(state);
  params.set(state, { sort: column, rising: column === sort ? !rising : column === "number" || column === "name" });
}

/** @type {import("../../core/question.js").Question} */
export const landing = {
  views: ["bars", "board", "table", "causes", "convergence"],
  read(fields) {
    const pinFields = [...fields].filter(([name]) => name.startsWith(PIN));
    for (const [name] of pinFields) fields.delete(name);
    const request =
      pinFields.length > 0 && requestOf(pinFields.map(([name, value]) => [name.slice(PIN.length), value]));
    const [pin, setParams] = [request ? checkRequest(request) : null, params.read(fields)];
    return (state, /** @type {{ result?: Result, pinned?: Result | null }} */ { result, pinned = null }) => {
      setParams(state);
      results.set(state, { pin, pinned, result: result ? { ...result, settings: state.run.settings } : null });
    };
  },
  write(state) {
    const { pin } = results.of(state);
    const pinFields = Object.entries(pin ? fieldsOf(shortestRequest(pin)) : {});
    return { ...params.write(state), ...Object.fromEntries(pinFields.map(([name, value]) => [PIN + name, value])) };
  },
  // Results are kept because a long run would take minutes to repeat, and a stopped one cannot be repeated.
  extra(state) {
    const { result, pinned, isRunning } = landingOf(state);
    /** @param {Result | null} counted */
    const unlessSoonWhole = (counted) =>
      isRunning && counted && !counted.isComplete && isQuick(counted.settings) ? null : counted;
    return { result: missing(state).run ? null : unlessSoonWhole(result), pinned: unlessSoonWhole(pinned) };
  },
};
