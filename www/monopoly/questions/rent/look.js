import { defineLook, numbers, oneOf } from "../../core/look.js";
import { facts } from "../../core/state.js";

export const OPPONENTS = { min: 1, max: 7 };

/** @type {import("../../core/look.js").Field<import("../../../pkg/chainlab.js").PageGroup | null>} */
const set = {
  // Whichever pays back soonest.
  usual: null,
  read: (written) => oneOf(facts().squares.map(({ group }) => group)).read(written),
  write: (group) => group,
};

export const look = defineLook({ opponents: oneOf(numbers(OPPONENTS.min, OPPONENTS.max), 3), set });

/** @type {import("../../core/question.js").Kind} */
export const rent = { views: ["rent"], read: look.read, write: look.write };
