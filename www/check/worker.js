// The jobs that workers run for this tab.
import { page_diagnosis } from "../pkg/monopoly.js";

/** @typedef {import("../common/worker-pool.js").WorkerPool<typeof jobs>} Pool */

export const jobs = {
  /** @param {{ faces: number, counts: string, visits?: number }} input */
  diagnose: ({ faces, counts, visits }) => page_diagnosis(faces, counts, { visits }),
};
