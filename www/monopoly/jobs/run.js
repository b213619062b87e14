// Shares a run among the workers, and keeps what they have counted in the state.
import { newDocument } from "../../common/keeping/document.js";
import { WorkerCrash } from "../../common/refusal.js";
import { trackRun } from "../model/result.js";
import { isQuick, isSameRun } from "../model/settings.js";
import { openRun } from "../model/state.js";

/** @import { Result } from "../model/result.js" */
/** @import { Settings } from "../model/settings.js" */
/** @import { Pool } from "./offered.js" */

/** A smaller part is over sooner than another worker could start. */
const MIN_TURNS_A_PART = 5e6;
/** Redrawing a live run more often would blur its figures and take time from the workers. */
const LIVE_REDRAW_SECONDS = 0.1;

/**
 * @param {Pool} pool
 * @param {Settings} settings
 * @param {AbortSignal} signal
 * @param {(result: Result) => void} onResult Called as the counts grow, and last with the complete result.
 */
async function count(pool, settings, signal, onResult) {
  const workers = Math.min(
    pool.size,
    settings.maxParts,
    Math.ceil((settings.games * settings.turns) / MIN_TURNS_A_PART),
  );
  const parts = Array.from({ length: workers }, (_, part) => ({ settings, part, parts: workers }));
  const run = trackRun(settings);
  const started = performance.now();
  let [crashes, nextRedraw] = [0, 0];

  /** @type {(tally: Uint8Array, part: number) => void} */
  function onProgress(tally, part) {
    const seconds = (performance.now() - started) / 1000;
    const result = run.record(part, tally, { seconds, workers, crashes });
    if (result.summary.total === 0 || (seconds < nextRedraw && !result.isComplete)) return;
    nextRedraw = seconds + LIVE_REDRAW_SECONDS;
    onResult(result);
  }

  await pool.share("play", parts, { signal, onProgress, onRedo: () => crashes++ }).finally(run.free);
}

/**
 * @param {import("../model/state.js").Store} store
 * @param {Pool} pool
 */
export function createRunner({ state, set, update }, pool) {
  let current = new AbortController();

  function stop() {
    current.abort();
    set({ isRunning: false });
  }

  /** What the open run and its pin still lack. */
  function missing() {
    const { run, result, pin, pinned } = state;
    return {
      run: run?.settings === result?.settings ? undefined : run?.settings,
      pin: pinned ? undefined : (pin ?? undefined),
    };
  }

  async function countMissing() {
    current.abort();
    current = new AbortController();
    const { signal } = current;
    const { run, pin } = missing();
    set({ isRunning: true, message: undefined });
    try {
      if (run) await count(pool, run, signal, (result) => set({ result }));
      if (pin) await count(pool, pin, signal, (pinned) => state.pin === pin && pinned.isComplete && set({ pinned }));
      stop();
    } catch (error) {
      if (signal.aborted) return;
      stop();
      if (!(error instanceof WorkerCrash)) throw error;
      set({ message: { wording: (words) => words.monopoly.progress.failed({ cause: error.message }) } });
    }
  }

  /**
   * Another run is another document, with its own history entry.
   * @param {Settings} settings
   * @param {boolean} isSeedFixed
   * @param {{ result?: null }} rest
   */
  function open(settings, isSeedFixed, rest) {
    stop();
    const document = state.run && isSameRun(state.run.settings, settings) ? state.run.document : newDocument();
    update(openRun, { document, settings, isSeedFixed }, rest);
  }

  /** Counts what the open run and its pin lack, unless that would take long. */
  function resume() {
    const needed = Object.values(missing()).flatMap((settings) => settings ?? []);
    if (needed.length > 0 && needed.every(isQuick)) return countMissing();
    stop();
    set({ turnsWaiting: needed.reduce((sum, { games, turns }) => sum + games * turns, 0) });
  }

  return {
    stop,
    resume,

    /** @type {(settings: Settings, isSeedFixed: boolean) => Promise<void>} For Run, however long it takes. */
    start(settings, isSeedFixed) {
      open(settings, isSeedFixed, {});
      return countMissing();
    },

    /** @type {(settings: Settings, isSeedFixed: boolean) => unknown} For a change of rules. No result outlives its own. */
    adopt(settings, isSeedFixed) {
      open(settings, isSeedFixed, isQuick(settings) ? {} : { result: null });
      return isQuick(settings) ? countMissing() : resume();
    },
  };
}
