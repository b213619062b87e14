// The puzzle of the day, which follows from the date alone.
import { generate_puzzle } from "../../../pkg/puyo.js";
import { DAY_MILLISECONDS } from "../../core/progress.js";
import { streamSetup, THEMES } from "./stream/work.js";

/** From Sunday, as `Date` counts: the week gets harder from Monday on. */
const LEVELS = [8, 2, 3, 4, 5, 6, 7];

/** @param {number} day Counted from 1970. */
export function dailySetup(day) {
  const date = new Date(day * DAY_MILLISECONDS);
  const level = LEVELS[date.getUTCDay()];
  const { position } = generate_puzzle(level, { theme: THEMES[day % THEMES.length], seed: day });
  return streamSetup(position, { level }, { daily: date.toISOString().split("T")[0] });
}
