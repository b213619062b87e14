// The coach of a lesson with real pairs, which speaks at every move.
import { rememberEach } from "../../../common/remember.js";
import { page_progress } from "../../../pkg/puyo.js";
import { positionInSight } from "../../core/advice.js";
import { colorsIn } from "../../core/deal.js";
import { nextStep, standingOf } from "../../core/game.js";
import { stageAt } from "./task.js";

/** @import { Standing, Suggestion } from "../../../pkg/puyo.js" */
/** @import { Lesson } from "./task.js" */

/** @type {WeakMap<Standing, Suggestion[]>} */
const answers = new WeakMap();

/** @param {Lesson} doc */
export const hasCoach = (doc) => Boolean(stageAt(doc).pattern && nextStep(doc));

/**
 * Nothing while the coach thinks, and an empty list if no move can be survived.
 * @param {Lesson} doc
 */
export const adviceOf = (doc) => answers.get(standingOf(doc));

const progressAt = rememberEach((/** @type {Standing} */ { rows }) => page_progress({ rows }, {}));

/**
 * The chain that a few more puyo could fire.
 * @param {Lesson} doc
 */
export const reachOf = (doc) => progressAt(standingOf(doc));

/** @type {import("../../../common/jobs.js").Job<import("./course.js").Tab>} */
export const think = {
  input: ({ doc }) => hasCoach(doc) && !adviceOf(doc) && standingOf(doc),
  async run({ state: { doc }, update, pool }, signal) {
    const { links, form } = stageAt(doc);
    const options = { links, form, colors: colorsIn(doc.queue) };
    const moves = await pool.run("advise", { position: positionInSight(doc), options }, { signal });
    update(() => answers.set(standingOf(doc), moves.slice(0, 1)));
  },
};
