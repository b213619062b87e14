// The jobs that workers run for this tab.
import { page_diagnosis } from "../pkg/chainlab.js";

/** @typedef {import("../common/worker-pool.js").WorkerPool<typeof checkJobs>} Pool */

export const checkJobs = {
  /** @param {{ faces: number, counts: string, visits?: number }} input */
  diagnose: ({ faces, counts, visits }) => page_diagnosis(faces, counts, { visits }),
};
