// The last lesson's coach, which speaks at every move.
import { rememberEach } from "../../../common/remember.js";
import { page_progress } from "../../../pkg/puyo.js";
import { positionInSight } from "../../core/advice.js";
import { colorsIn } from "../../core/deal.js";
import { nextStep, standingOf } from "../../core/game.js";
import { stageAt } from "./work.js";

/** @import { Standing, Suggestion } from "../../../pkg/puyo.js" */
/** @import { Lesson } from "./work.js" */

/** @type {WeakMap<Standing, Suggestion[]>} */
const answers = new WeakMap();

/** @param {Lesson} work */
export const hasCoach = (work) => Boolean(stageAt(work).pattern && nextStep(work));

/**
 * Nothing while the coach thinks, and an empty list if no move can be survived.
 * @param {Lesson} work
 */
export const adviceOf = (work) => answers.get(standingOf(work));

const progressAt = rememberEach((/** @type {Standing} */ { rows }) => page_progress({ rows }, {}));

/**
 * The chain that a few more puyo could fire.
 * @param {Lesson} work
 */
export const reachOf = (work) => progressAt(standingOf(work));

/** @type {import("../../../common/jobs.js").Job<import("./course.js").Tab>} */
export const think = {
  subject: ({ work }) => hasCoach(work) && !adviceOf(work) && standingOf(work),
  async run({ state: { work }, update, pool }, signal) {
    const options = { links: stageAt(work).links, colors: colorsIn(work.queue) };
    const moves = await pool.run("advise", { position: positionInSight(work), options }, { signal });
    update(() => answers.set(standingOf(work), moves.slice(0, 1)));
  },
};
