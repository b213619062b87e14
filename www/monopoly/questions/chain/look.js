import { defineLook, numbers, oneOf } from "../../core/look.js";

export const LAST_STEP = 60;

export const look = defineLook({ step: oneOf(numbers(0, LAST_STEP), 1) });

/** @type {import("../../core/question.js").Kind} */
export const chain = {
  views: ["chain", "matrix"],
  read: look.read,
  write: look.write,
};
