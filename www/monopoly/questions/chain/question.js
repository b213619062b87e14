// The board of the Markov chain question, and what each of its views shows.
import { rememberLast } from "../../../common/remember.js";
import { page_lesson_limits, ring_odds } from "../../../pkg/monopoly.js";
import { damaged, defineParams, oneOf } from "../../core/params.js";
import { BOARDS, REAL, readRing } from "./rings.js";

/** @import { State } from "../../core/state.js" */
/**
 * @template Value
 * @typedef {import("../../core/params.js").Field<Value>} Field
 */

export const limits = rememberLast(page_lesson_limits);

/** @type {<Usual>(usual: Usual, limit?: keyof ReturnType<typeof limits>) => Field<number | Usual>} */
const whole = (usual, limit) => ({
  usual,
  read(written) {
    const { min, max } = limit ? limits()[limit] : { min: 0, max: Number.MAX_SAFE_INTEGER };
    if (typeof written !== "number" || written < min || written > max) throw damaged();
    return written;
  },
  write: (value) => value,
});

/** @type {Field<string>} */
const board = {
  usual: BOARDS.coin,
  read(written) {
    if (written !== REAL) ring_odds(readRing(String(written)));
    return String(written);
  },
  write: (text) => text,
};

/** A square, row or column that the board does not have stands for the usual one, so a ring can shrink and grow again. */
export const params = defineParams({
  board,
  start: whole(0),
  second: whole(undefined),
  step: whole(1, "turns"),
  power: whole(1, "power"),
  row: whole(0),
  column: whole(undefined),
  watch: whole(undefined),
  throws: whole(1000, "throws"),
  alone: oneOf([false, true]),
});

/**
 * The board of a URL that names none. Released URLs knew only the real board, so one that has used this question means that.
 * @param {State} state
 */
const impliedBoard = (state) =>
  state.question === "chain" || state.views.chain !== "chain" || "step" in params.write(state) ? REAL : board.usual;

/** @type {import("../../core/question.js").Question} */
export const chain = {
  views: ["chain", "matrix", "token"],
  read(fields) {
    const [namesBoard, setParams] = [fields.has("board"), params.read(fields)];
    return (state) => {
      setParams(state);
      if (!namesBoard) params.set(state, { board: impliedBoard(state) });
    };
  },
  write(state) {
    const [{ board }, { board: _, ...others }] = [params.of(state), params.write(state)];
    return { ...(board !== impliedBoard(state) && { board }), ...others };
  },
};
