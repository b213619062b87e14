import { page_spread, transition_matrix } from "../../../pkg/monopoly.js";
import { defineLook, numbers, oneOf } from "../../core/look.js";
import { answering } from "../../core/settings.js";

export const LAST_STEP = 60;

export const look = defineLook({ step: oneOf(numbers(0, LAST_STEP), 1) });

/** @type {import("../../core/question.js").Kind} */
export const chain = { views: ["chain", "matrix"], read: look.read, write: look.write };

export const transitionsOf = answering(transition_matrix);
export const spreadOf = answering((faces, rules) => page_spread(faces, LAST_STEP, rules));
