// Shares a run among the workers, and keeps what they have counted in the state.
import { Refusal, WorkerCrash } from "../../../common/refusal.js";
import { isQuick } from "../../core/settings.js";
import { counting, missing, results } from "./question.js";
import { trackRun } from "./result.js";

/** @import { Settings } from "../../core/settings.js" */
/** @import { Pool } from "../../worker.js" */
/** @import { Result } from "./result.js" */

/** A smaller part would take less time than starting a worker for it. */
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
  const worthwhile = Math.ceil((settings.games * settings.turns) / MIN_TURNS_A_PART);
  const workers = Math.min(pool.size, settings.maxParts, worthwhile);
  const parts = Array.from({ length: workers }, (_, part) => ({ settings, part, parts: workers }));
  /** @type {ReturnType<typeof trackRun> | undefined} Made at the first report, so that solving its exact odds does not delay drawing. */
  let run;
  const started = performance.now();
  let [crashes, nextRedraw] = [0, 0];

  /** @type {(tally: Uint8Array, part: number) => void} */
  function onProgress(tally, part) {
    const seconds = (performance.now() - started) / 1000;
    run ??= trackRun(settings);
    const result = run.record(part, tally, { seconds, workers, crashes });
    if (result.summary.total === 0 || (seconds < nextRedraw && !result.isComplete)) return;
    nextRedraw = seconds + LIVE_REDRAW_SECONDS;
    onResult(result);
  }

  await pool.share("play", parts, { signal, onProgress, onRedo: () => crashes++ }).finally(() => run?.free());
}

/** @type {import("../../../common/jobs.js").Job<import("../../core/question.js").Tab>} */
export const countMissing = {
  input: (state) => counting.of(state).isRunning && state.run.settings,
  async run({ state, update, pool }, signal) {
    const [{ run, pin }, { isAsked }] = [missing(state), counting.of(state)];
    // Left to its usual value, this would turn false at the first partial result and abort the job.
    counting.set(state, { isRunning: true });

    /** @type {(settings: Settings | null, keep: (latest: Result) => unknown) => Promise<void>} */
    async function countIfDue(settings, keep) {
      if (!settings || !(isAsked || isQuick(settings))) return;
      await count(pool, settings, signal, (latest) => {
        keep(latest);
        update(counting.set, { latest });
      });
    }

    try {
      await countIfDue(run, (result) => results.set(state, { result }));
      await countIfDue(pin, (pinned) => results.of(state).pin === pin && results.set(state, { pinned }));
    } catch (error) {
      if (!(error instanceof WorkerCrash)) throw error;
      throw new Refusal((words) => words.monopoly.progress.failed({ cause: error.message }));
    } finally {
      if (!signal.aborted) update(counting.set, { isRunning: false });
    }
  },
};
