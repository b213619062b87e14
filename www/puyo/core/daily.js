// What everyone is given on the same date.
import { readPreference } from "../../common/preferences.js";
import { facts } from "./analysis.js";
import { open, openData } from "./doc.js";
import { AIM_PREFERENCE, DAY_MILLISECONDS, today } from "./progress.js";
import { NOTHING } from "./state.js";

/** It is odd, so no pattern comes again until all have. Days that follow each other get patterns that are far apart. */
const PATTERN_STEP = 40_503;

/** @param {number} day Counted from 1970. */
export const dateOf = (day) => new Date(day * DAY_MILLISECONDS).toISOString().split("T")[0];

/** @type {(text?: string) => string | undefined} The text, if it is a date such as 2027-01-04. */
export const readDate = (text = "") => (/^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) > 0 ? text : undefined);

/** @param {string} date */
export const dailyPattern = (date) =>
  1 + (((Date.parse(date) / DAY_MILLISECONDS) * PATTERN_STEP) % facts().limits.pattern.max);

/**
 * Deals today's pairs in Practise, or goes on with them if they were the last to be played there.
 * @param {import("./state.js").State} state
 */
export function openDailyGame(state) {
  const daily = dateOf(today());
  const [pattern, aim] = [dailyPattern(daily), readPreference(AIM_PREFERENCE)].map(String);
  const latest = state.findDoc((name) => name === "practise", { inDrafts: true });
  if (latest && state.tasks.practise.write(latest).view?.daily === daily) open(state, latest);
  else openData(state, { ...NOTHING, parameters: { task: "practise", pattern, daily, aim } });
}
