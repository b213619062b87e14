// Has a worker diagnose what is typed for Project Euler 84, whenever that changes.
import { pause } from "../../common/jobs.js";
import { isEngineRefusal, wordingOf } from "../../common/refusal.js";
import { defineSlice } from "../../common/slice.js";
import { readWholeNumber } from "../../common/typed-number.js";
import { typedOf } from "./problem.js";

/** @import { Wording } from "../../locales/locale.js" */
/** @import { Tab } from "../core/state.js" */
/** @import { Typed } from "./problem.js" */

/** Diagnosing waits for a pause in typing, so that a worker is not started and stopped for every key. */
const TYPING_MILLISECONDS = 150;

/** The output of a program that draws no card on square 33. It is shown while the box is empty, and is never in it. */
export const EXAMPLE = {
  faces: 4,
  counts: `[26973, 17867, 17242, 20441, 23016, 29133, 20967, 7759, 21384, 21114, \
68689, 24914, 23885, 24985, 28596, 35862, 32219, 27061, 29351, 30383, \
29711, 30370, 11017, 29653, 32683, 31001, 26190, 25222, 28384, 27212, \
0, 28025, 25816, 24817, 21869, 19737, 7921, 21888, 21524, 25119]`,
};

/** @param {Typed} typed */
export const showsExample = ({ counts }) => !counts.trim();

/**
 * @typedef {object} Outcome
 * @property {Typed} [typed] The text that was diagnosed. An outcome stays on screen until the next is ready.
 * @property {import("../../pkg/monopoly.js").DiagnosisReport & { faces: number }} [report]
 * @property {{ box: string, wording: Wording }} [refusal]
 */

export const outcome = defineSlice(() => /** @type {Outcome} */ ({}));

/** @type {(tab: Tab, typed: Typed, signal: AbortSignal) => Promise<Outcome>} */
async function diagnose({ pool }, typed, signal) {
  let box = "faces";
  /** @param {{ faces: number, counts: string, visits?: number }} input */
  const reportOn = async (input) => ({ ...(await pool.run("diagnose", input, { signal })), faces: input.faces });
  try {
    if (showsExample(typed)) return { report: await reportOn(EXAMPLE) };
    const faces = readWholeNumber(typed.faces);
    box = "visits";
    const visits = typed.visits.trim() ? readWholeNumber(typed.visits) : undefined;
    box = "counts";
    return { report: await reportOn({ faces, counts: typed.counts, visits }) };
  } catch (error) {
    return { refusal: { box: (isEngineRefusal(error) && error.argument) || box, wording: wordingOf(error) } };
  }
}

/** @type {import("../../common/jobs.js").Job<Tab>} */
export const diagnosing = {
  input: (state) => typedOf(state) !== outcome.of(state).typed && typedOf(state),
  async run(tab, signal) {
    const typed = typedOf(tab.state);
    await pause(outcome.of(tab.state).typed ? TYPING_MILLISECONDS : 0, signal);
    const { report, refusal } = await diagnose(tab, typed, signal);
    if (!signal.aborted) tab.update(outcome.set, { typed, report, refusal });
  },
};
