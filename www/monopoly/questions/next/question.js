// Where the token stands, and which squares are marked.
import { damaged, defineParams, numbers, oneOf, readList } from "../../core/params.js";
import { facts, IN_JAIL } from "../../core/state.js";

/** @typedef {Record<number, number>} Marks For each marked square, its level of rent. */

export const TURNS_AHEAD = { min: 1, max: 10 };

/** @type {import("../../core/params.js").Field<Marks>} */
const marks = {
  usual: { 16: 4, 18: 4, 19: 4 },
  read(written) {
    const { squares } = facts();
    const read = readList(String(written)).map((mark) => (mark.match(/^(\d+)x(\d)$/) ?? []).slice(1).map(Number));
    if (!read.every(([square, level]) => squares[square] && (level === 0 || level < squares[square].rents.length))) {
      throw damaged();
    }
    return Object.fromEntries(read);
  },
  write: (marks) => Object.entries(marks).map((mark) => mark.join("x")),
};

/** It opens on the choice that players argue about: in jail, facing the oranges with three houses. */
export const params = defineParams({
  from: oneOf(numbers(0, IN_JAIL), IN_JAIL),
  ahead: oneOf(numbers(TURNS_AHEAD.min, TURNS_AHEAD.max)),
  marks,
});

/** @type {import("../../core/question.js").Question} */
export const next = { views: ["next"], read: params.read, write: params.write };
