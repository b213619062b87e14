// Has a worker diagnose what is typed for Project Euler 84, whenever that changes.
import { pause } from "../../common/jobs.js";
import { definePart } from "../../common/part.js";
import { isEngineRefusal, wordingOf } from "../../common/refusal.js";
import { rememberEach, rememberLast } from "../../common/remember.js";
import { readWholeNumber } from "../../common/typed-number.js";
import { page_facts } from "../../pkg/chainlab.js";
import { fieldsOf } from "../core/state.js";

/** @import { Wording } from "../../locales/locale.js" */
/** @import { State, Tab } from "../core/state.js" */
/** @typedef {{ counts: string, faces: string, visits: string }} Typed */

/** Diagnosing waits for a pause in typing, so that a worker is not started and stopped for every key. */
const TYPING_MILLISECONDS = 150;

/** The output of a program that draws no card on square 33. */
export const EXAMPLE = `Modal string: 102419
[29652, 21755, 19373, 21734, 23445, 29685, 22971, 8535, 23144, 23105, \
60653, 27384, 25728, 23947, 24418, 29242, 27610, 26075, 29160, 30648, \
28771, 28063, 10405, 27219, 31623, 30429, 27071, 26473, 28174, 25711, \
0, 26303, 26105, 26962, 24755, 24363, 8646, 22010, 21987, 26666]`;

export const mostCharacters = rememberLast(() => page_facts().limits.text_bytes);

/** @type {(fields: Partial<Typed>) => Typed} */
const withUsual = rememberEach(({ counts = EXAMPLE, faces = "6", visits = "" }) => ({ counts, faces, visits }));

/**
 * Returns the same object until something is typed, so that it can be a job's subject.
 * @param {State} state
 */
export const typedOf = (state) => withUsual(fieldsOf(state));

/**
 * @typedef {object} Outcome
 * @property {Typed} [typed] The text that was diagnosed. An outcome stays on screen until the next is ready.
 * @property {import("../../pkg/chainlab.js").PageDiagnosis & { faces: number }} [report]
 * @property {{ box: string, wording: Wording }} [refusal]
 */

export const outcome = definePart(() => /** @type {Outcome} */ ({}));

/** @type {(tab: Tab, typed: Typed, signal: AbortSignal) => Promise<Outcome>} */
async function diagnose({ pool }, typed, signal) {
  let box = "faces";
  try {
    const faces = readWholeNumber(typed.faces);
    box = "visits";
    const visits = typed.visits.trim() ? readWholeNumber(typed.visits) : undefined;
    box = "counts";
    if (!typed.counts.trim()) return {};
    return { report: { ...(await pool.run("diagnose", { faces, counts: typed.counts, visits }, { signal })), faces } };
  } catch (error) {
    return { refusal: { box: (isEngineRefusal(error) && error.argument) || box, wording: wordingOf(error) } };
  }
}

/** @type {import("../../common/jobs.js").Job<Tab>} */
export const diagnosing = {
  subject: (state) => typedOf(state) !== outcome.of(state).typed && typedOf(state),
  async run(tab, signal) {
    const typed = typedOf(tab.state);
    await pause(outcome.of(tab.state).typed ? TYPING_MILLISECONDS : 0, signal);
    const { report, refusal } = await diagnose(tab, typed, signal);
    if (!signal.aborted) tab.update(outcome.set, { typed, report, refusal });
  },
};
