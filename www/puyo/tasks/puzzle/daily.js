// The puzzle of the day, which follows from the date alone.
import { generate_puzzle } from "../../../pkg/puyo.js";
import { dateOf } from "../../core/daily.js";
import { streamData, THEMES } from "./stream/task.js";

/** From Sunday, as `Date` counts: the week gets harder from Monday on. */
const LEVELS = [8, 2, 3, 4, 5, 6, 7];

/** @param {number} day */
export function dailyData(day) {
  const level = LEVELS[new Date(dateOf(day)).getUTCDay()];
  const { position } = generate_puzzle(level, { theme: THEMES[day % THEMES.length], seed: day });
  return streamData(position, { level }, { daily: dateOf(day) });
}
