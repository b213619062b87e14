import { messageOf } from "../../common/refusal.js";
import { awaitsDeepTriggers, INSTANT_DEPTH } from "../model/analysis.js";

/** Cancelling a search costs a worker, so none starts in the middle of a drag. */
const QUIET_MILLISECONDS = 200;

/**
 * Keeps a worker looking for the triggers that are too deep to find on every edit.
 * @param {import("../model/state.js").Store} store
 * @param {import("./offered.js").Pool} pool
 */
export function searchDeepTriggers({ watch, set }, pool) {
  let cancel = () => {};
  watch(
    (state) => [state.work.rows, state.triggerDepth, awaitsDeepTriggers(state)],
    (rows, depth, isNeeded) => {
      cancel();
      if (!isNeeded) return;
      const controller = new AbortController();
      const { signal } = controller;
      const timer = setTimeout(async () => {
        try {
          const found = await pool.run("triggers", { rows, depth }, { signal });
          set({ deepTriggers: { rows, depth, found }, chosenTrigger: 0 });
        } catch (error) {
          if (!signal.aborted) set({ triggerDepth: INSTANT_DEPTH, message: messageOf(error) });
        }
      }, QUIET_MILLISECONDS);
      cancel = () => {
        clearTimeout(timer);
        controller.abort();
      };
    },
  );
}
