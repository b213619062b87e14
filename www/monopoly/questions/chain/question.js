import { page_spread, transition_matrix } from "../../../pkg/monopoly.js";
import { defineParams, numbers, oneOf } from "../../core/params.js";
import { answering } from "../../core/settings.js";

export const LAST_STEP = 60;

export const params = defineParams({ step: oneOf(numbers(0, LAST_STEP), 1) });

/** @type {import("../../core/question.js").Question} */
export const chain = { views: ["chain", "matrix"], read: params.read, write: params.write };

export const transitionsOf = answering(transition_matrix);
export const spreadOf = answering((faces, rules) => page_spread(faces, LAST_STEP, rules));
