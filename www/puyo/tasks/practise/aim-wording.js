// What a game was played for, and how well it went.
import { words } from "../../../common/language.js";
import { LARGEST } from "../../core/progress.js";

/** @param {string} aim */
export const describeAim = (aim) => (aim === LARGEST ? words.puyo.aims.largest : words.puyo.aims.links({ links: aim }));

/** @type {(aim: string, best: import("../../core/progress.js").Best) => string} */
export const describeBest = (aim, best) => (aim === LARGEST ? words.puyo.aims.score : words.puyo.aims.speed)(best);
