// The choices of Building's four views.
import { myGame, readCash, TURNS_AHEAD } from "../../core/my-game.js";
import { defineParams, joinParams, numbers, oneOf, readList } from "../../core/params.js";
import { facts } from "../../core/state.js";

/**
 * @template Value
 * @typedef {import("../../core/params.js").Field<Value>} Field
 */

export const OPPONENTS = { min: 1, max: 7 };

/** @type {Field<import("../../../pkg/monopoly.js").PropertySet | null>} */
const set = {
  // `null` chooses the set that pays back soonest.
  usual: null,
  read: (written) => oneOf(facts().squares.map(({ group }) => group)).read(written),
  write: (group) => group,
};

/** @type {Field<number>} */
const amount = { usual: 0, read: readCash, write: (cash) => cash };

/** @type {Field<number[]>} */
const squares = {
  usual: [],
  read: (written) => readList(String(written)).map((text) => Number(oneOf(Object.keys(facts().squares)).read(text))),
  write: (squares) => squares,
};

export const params = defineParams({ opponents: oneOf(numbers(OPPONENTS.min, OPPONENTS.max), 3), set });

export const NO_OFFER = { deal: [], pay: 0, get: 0 };

/** A player that the game does not have stands for the usual one. */
export const choices = defineParams({
  player: oneOf(numbers(0, OPPONENTS.max)),
  reserve: amount,
  within: oneOf(numbers(TURNS_AHEAD.min, TURNS_AHEAD.max), 3),
  partner: oneOf([undefined, ...numbers(1, OPPONENTS.max)]),
  deal: squares,
  pay: amount,
  get: amount,
});

/** @type {import("../../core/question.js").Question} The game comes last, so that a URL which was cut short cannot judge half a trade. */
export const rent = { views: ["rent", "game", "build", "trade"], ...joinParams(params, choices, myGame) };
