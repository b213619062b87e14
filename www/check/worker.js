// The handlers that workers run for this tab.
import { page_diagnosis } from "../pkg/monopoly.js";

/** @typedef {import("../common/worker-pool.js").WorkerPool<typeof handlers>} Pool */

export const handlers = {
  /** @param {{ faces: number, counts: string, visits?: number }} input */
  diagnose: ({ faces, counts, visits }) => page_diagnosis(faces, counts, { visits }),
};
