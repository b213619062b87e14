// The stream of composed puzzles: those at the player's level, missed ones that return, and the daily one.
import { generate_puzzle } from "../../../../pkg/puyo.js";
import { facts } from "../../../core/analysis.js";
import { readDate } from "../../../core/daily.js";
import { readGame, writeGame } from "../../../core/game.js";
import { isLevel } from "../../../core/progress.js";
import { PUZZLE_TASK } from "../base-task.js";
import { readHints, writeHints } from "../hints.js";

/** @import { Theme } from "../../../../pkg/puyo.js" */
/** @import { Task, UrlData } from "../../../core/task.js" */
/** @typedef {{ level: number, theme?: Theme }} Order With no theme, any will do. */

/**
 * `theme` is the one that the player chose, and the next puzzle keeps to it. `daily` is a date, such as 2026-12-30.
 * @typedef {import("../../../core/game.js").Game & Order & { task: "stream", daily?: string, isReturning: boolean, hints: number }} Stream
 */

/** @type {Theme[]} Those of Mixed and of the daily puzzle. */
export const THEMES = ["chain", "all_clear", "dig", "at_once"];
/** @type {Theme[]} These take the second course for granted, so they come only when chosen. */
const DRILLS = ["tail", "head"];

/** @param {Theme} [theme] */
export const levelsOf = (theme) => facts().limits[theme && DRILLS.includes(theme) ? "drill_level" : "level"];

/** @type {(order: Order) => Order} A theme that starts above the player's level is given at its first. */
export const feasible = ({ level, theme }) => ({ level: Math.max(level, levelsOf(theme).min), theme });

/** @type {(order: Order) => { level: number, theme: Theme }} */
export const withTheme = ({ level, theme }) => ({
  level,
  theme: theme ?? THEMES[Math.floor(Math.random() * THEMES.length)],
});

/** @type {(position: Omit<UrlData, "parameters">, order: Order, more?: UrlData["parameters"]) => UrlData} */
export const streamData = ({ rows, queue, goal }, { level, theme }, more) => ({
  rows,
  queue,
  goal,
  parameters: { task: "stream", level: String(level), theme, ...more },
});

/** @param {Order} order */
export function compose(order) {
  const { level, theme } = withTheme(feasible(order));
  return streamData(generate_puzzle(level, { theme }).position, { ...order, level });
}

/** @type {(data: UrlData) => Stream} */
export function readStream(data) {
  const { level, theme, daily, again } = data.parameters;
  return {
    ...readGame(data),
    task: "stream",
    hints: readHints(data),
    level: Number(level),
    theme: [...THEMES, ...DRILLS].find((known) => known === theme),
    daily: readDate(daily),
    isReturning: again === "1",
  };
}

/** @type {Task<Stream>} */
export const stream = {
  ...PUZZLE_TASK,
  name: "stream",
  parent: "puzzle",
  isTemporary: () => true,
  read: (data) =>
    data.goal && data.queue.length > 0 && isLevel(Number(data.parameters.level)) ? readStream(data) : undefined,
  write(doc) {
    const [data, { level, theme, daily, isReturning }] = [writeGame(doc), doc];
    return {
      ...data,
      view: {
        ...data.view,
        level: String(level),
        theme,
        daily,
        again: isReturning ? "1" : undefined,
        ...writeHints(doc),
      },
    };
  },
};
