// Shares a run among the workers, and keeps what they have counted in the state.
import { WorkerCrash } from "../../common/refusal.js";
import { trackRun } from "../model/result.js";

/** @import { Settings } from "../model/settings.js" */

/** A smaller part is over sooner than another worker could start. */
const MIN_TURNS_A_PART = 5e6;
/** Redrawing a live run more often would blur its figures and take time from the workers. */
const LIVE_REDRAW_SECONDS = 0.1;

/**
 * @param {import("../model/state.js").Store} store
 * @param {import("./offered.js").Pool} pool
 */
export function createRunner({ set }, pool) {
  let current = new AbortController();

  function stop() {
    current.abort();
    set({ isRunning: false });
  }

  /** @param {Settings} settings */
  async function start(settings) {
    current.abort();
    current = new AbortController();
    const { signal } = current;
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
      set({ result });
    }

    set({ isRunning: true, message: undefined });
    try {
      await pool.share("play", parts, { signal, onProgress, onRedo: () => crashes++ });
      stop();
    } catch (error) {
      if (signal.aborted) return;
      stop();
      if (!(error instanceof WorkerCrash)) throw error;
      set({ message: { wording: (words) => words.monopoly.progress.failed({ cause: error.message }) } });
    } finally {
      run.free();
    }
  }

  return { start, stop };
}
