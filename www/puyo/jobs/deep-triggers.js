import { awaitsDeepTriggers, INSTANT_DEPTH } from "../model/analysis.js";
import { explain } from "../views/words.js";
import { workers } from "./workers.js";

/** Cancelling a search costs a worker, so none starts in the middle of a drag. */
const QUIET_MILLISECONDS = 200;

/**
 * Keeps a worker looking for the triggers that are too deep to find on every edit.
 * @param {import("../model/store.js").Store} store
 */
export function searchDeepTriggers({ watch, set }) {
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
          const found = await workers.run("triggers", { rows, depth }, { signal });
          set({ deepTriggers: { rows, depth, found }, chosenTrigger: 0 });
        } catch (error) {
          if (!signal.aborted) set({ triggerDepth: INSTANT_DEPTH, message: { text: explain(error), isError: true } });
        }
      }, QUIET_MILLISECONDS);
      cancel = () => {
        clearTimeout(timer);
        controller.abort();
      };
    },
  );
}
