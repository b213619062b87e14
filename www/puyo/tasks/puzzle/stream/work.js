// The stream of composed puzzles: those at the player's level, missed ones that return, and the daily one.
import { generate_puzzle } from "../../../../pkg/puyo.js";
import { readGame, writeGame } from "../../../core/game.js";
import { isLevel } from "../../../core/progress.js";
import { PUZZLE_KIND } from "../kind.js";

/** @import { Theme } from "../../../../pkg/puyo.js" */
/** @import { Fields, Kind, Setup } from "../../../core/task.js" */
/** @typedef {{ level: number, theme?: Theme }} Order With no theme, any will do. */

/**
 * `theme` is the one that the player chose, and the next puzzle keeps to it. `daily` is a date, such as 2026-12-30.
 * @typedef {import("../../../core/game.js").Game & Order & { daily?: string, isReturning: boolean }} Stream
 */

/** @type {Theme[]} */
export const THEMES = ["chain", "all_clear", "dig", "at_once"];

/** @type {(order: Order) => { level: number, theme: Theme }} */
export const withTheme = ({ level, theme }) => ({
  level,
  theme: theme ?? THEMES[Math.floor(Math.random() * THEMES.length)],
});

/** @type {(position: Omit<Setup, "parameters">, order: Order, more?: Setup["parameters"]) => Setup} */
export const streamSetup = ({ rows, queue, goal }, { level, theme }, more) => ({
  rows,
  queue,
  goal,
  parameters: { mode: "play", level: String(level), theme, ...more },
});

/** @param {Order} order */
export const compose = (order) =>
  streamSetup(generate_puzzle(order.level, { theme: withTheme(order).theme }).position, order);

/** @type {(setup: Setup) => Fields<Stream>} */
export function readStream(setup) {
  const { level, theme, daily = "", again } = setup.parameters;
  return {
    ...readGame(setup),
    level: Number(level),
    theme: THEMES.find((known) => known === theme),
    daily: /^\d{4}-\d\d-\d\d$/.test(daily) && Date.parse(daily) ? daily : undefined,
    isReturning: again === "1",
  };
}

/** @type {Kind<Stream>} */
export const stream = {
  ...PUZZLE_KIND,
  under: "puzzle",
  claims: ({ queue, goal, parameters: { mode, level } }) =>
    mode === "play" && Boolean(goal) && queue.length > 0 && isLevel(Number(level)),
  isTemporary: () => true,
  read: readStream,
  write(work) {
    const [setup, { level, theme, daily, isReturning }] = [writeGame(work), work];
    return {
      ...setup,
      view: { ...setup.view, level: String(level), theme, daily, again: isReturning ? "1" : undefined },
    };
  },
};
