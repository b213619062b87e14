// The game that the user is playing at a table. Building enters it and Next turn reads it, so it belongs to neither.
import { rememberLast } from "../../common/remember.js";
import { page_holdings } from "../../pkg/monopoly.js";
import { damaged, defineParams, numbers, oneOf } from "./params.js";
import { IN_JAIL } from "./state.js";

/** @import { Deed, Owner } from "../../pkg/monopoly.js" */
/** @import { State } from "./state.js" */

/** The user is the first player. */
export const ME = 0;
export const TURNS_AHEAD = { min: 1, max: 10 };
/** More would not fit the page's boxes and tables. */
export const MOST_CASH = 999_999;
/** A URL that was cut short lacks this, and is refused. */
const END = "end";

/** @type {(written: unknown) => number} */
export function readCash(written) {
  if (!/^\d+$/.test(String(written)) || Number(written) > MOST_CASH) throw damaged();
  return Number(written);
}

/** @type {(text: string) => Deed} */
function readDeed(text) {
  const [, square, houses = 0, mortgage] = text.match(/^(\d+)(?:x(\d))?(m)?$/) ?? [];
  if (!square) throw damaged();
  return { square: Number(square), houses: Number(houses), mortgaged: Boolean(mortgage) };
}

/** @param {Deed} deed `16x3` has three houses, and `5m` is mortgaged. */
const writeDeed = ({ square, houses, mortgaged }) => `${square}${houses ? `x${houses}` : ""}${mortgaged ? "m" : ""}`;

const holdingsIn = rememberLast((/** @type {Owner[]=} */ players) => (players ? page_holdings(players) : []));

/** @type {import("./params.js").Field<Owner[] | undefined>} Each player is their cash and deeds, as in `600-16-18`. */
const game = {
  usual: undefined,
  read(written) {
    const parts = String(written).split(".");
    if (parts.pop() !== END) throw damaged();
    const players = parts
      .map((part) => part.split("-"))
      .map(([cash, ...deeds]) => ({ cash: readCash(cash), deeds: deeds.map(readDeed) }));
    holdingsIn(players);
    return players;
  },
  write: (players) => players && [...players.map(({ cash, deeds }) => [cash, ...deeds.map(writeDeed)].join("-")), END],
};

export const myGame = defineParams({ game });

/** Where the user's token stands, once they have said. */
export const token = defineParams({ from: oneOf([undefined, ...numbers(0, IN_JAIL)]) });

/** @param {State} state */
export const holdingsOf = (state) => holdingsIn(myGame.of(state).game);
