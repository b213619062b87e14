// The exact answers for a game's dice and rules. They are remembered, since views ask on every redraw.
import { rememberLast } from "../../common/remember.js";
import {
  arrivals,
  odds_from,
  page_cards,
  page_investments,
  page_rent_from,
  page_spread,
  rent_table,
  transition_matrix,
} from "../engine.js";
import { rulesOf } from "./settings.js";
import { IN_JAIL, LAST_STEP } from "./state.js";

/** @import { PageSquare, Rules } from "../../pkg/chainlab.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Marks, Opened } from "./state.js" */

/**
 * @template {unknown[]} More
 * @template Answer
 * @param {(faces: number, rules: Rules, ...more: More) => Answer} ask
 * @returns {(settings: Settings, ...more: More) => Answer}
 */
const answering = (ask) => rememberLast((settings, ...more) => ask(settings.faces, rulesOf(settings), ...more));

export const cardChoices = rememberLast(page_cards);
export const transitionsOf = answering(transition_matrix);
export const spreadOf = answering((faces, rules) => page_spread(faces, LAST_STEP, rules));

/** Each square's causes, with the shares of throws that rest on it and that land on it. */
export const arrivalsOf = answering((faces, rules) =>
  arrivals(faces, rules).map(({ sent_on, ...causes }) => {
    const resting = Object.values(causes).reduce((sum, share) => sum + share);
    return { causes, resting, landing: resting + sent_on };
  }),
);

/** Every set at every number of houses, soonest payback first; each set's best; and what a turn pays each property. */
export const rentOf = answering((faces, rules, /** @type {number} */ opponents) => {
  const investments = page_investments(faces, opponents, rules).sort((a, b) => b.income / b.cost - a.income / a.cost);
  return {
    investments,
    best: investments.filter((one) => investments.find(({ group }) => group === one.group) === one),
    properties: rent_table(faces, { ...rules, unit: "turn" }),
    hotel: Math.max(...investments.map(({ houses }) => houses)),
  };
});

const forecasts = answering(
  /** @type {(faces: number, rules: Rules, board: PageSquare[], from: number, ahead: number, marks: Marks) => Forecast[]} */
  (faces, rules, board, from, ahead, marks) => {
    const jail = board.findIndex(({ kind }) => kind === "jail");
    const isInJail = from === IN_JAIL || (board[from].kind === "go_to_jail" && rules.go_to_jail);
    // Under rules that jail nobody, it is an ordinary square.
    const jailed = Boolean(isInJail) && transition_matrix(faces, rules).states.some((state) => state.jailed);
    const start = { square: isInJail ? jail : from, jailed };
    /** @type {Rules[]} */
    const ways = jailed ? [{ jail: "pay" }, { jail: "wait", jail_ends_turn: undefined }] : [{}];
    return ways.map((way) => {
      const options = { ...rules, ...way };
      const targets = Object.keys(marks).map(Number);
      const { hit, hit_targets } = odds_from(faces, start, ahead, { ...options, targets });
      const rents = page_rent_from(faces, start, ahead, options);
      const rent = targets.reduce((sum, square) => sum + (rents[square][marks[square]] ?? 0), 0);
      return { way: way.jail, square: start.square, hit, anyMark: hit_targets[ahead - 1], rent };
    });
  },
);

/** @typedef {{ way: Rules["jail"], square: number, hit: number[], anyMark: number, rent: number }} Forecast */

/**
 * From jail there are two: for paying and for waiting.
 * @param {Opened} state
 */
export const forecastsOf = ({ run, board, from, ahead, marks }) => forecasts(run.settings, board, from, ahead, marks);
