// Which squares are marked, and how far to look ahead.
import { TURNS_AHEAD, token } from "../../core/my-game.js";
import { damaged, defineParams, joinParams, numbers, oneOf, readList } from "../../core/params.js";
import { facts } from "../../core/state.js";

/** @typedef {Record<number, number>} Marks For each marked square, its level of rent. */

/** @type {import("../../core/params.js").Field<Marks>} */
const marks = {
  // It opens on the choice that players argue about: in jail, facing the oranges with three houses.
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

export const params = defineParams({
  ahead: oneOf(numbers(TURNS_AHEAD.min, TURNS_AHEAD.max)),
  marks,
  marked: oneOf(["game", "own"]),
});

/** @type {import("../../core/question.js").Question} */
export const next = { views: ["next"], ...joinParams(token, params) };
