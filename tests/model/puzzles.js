// Composed puzzles, played as a user would play them.
import { play_position, solve_puzzle } from "../../www/pkg/puyo.js";
import { readProgress } from "../../www/puyo/core/progress.js";
import { replaceChance, seededRandom } from "./support.js";

replaceChance(seededRandom(1));

export const positionOf = ({ state: { doc } }) => ({ rows: doc.rows, queue: doc.queue, goal: doc.goal });
export const progressOf = ({ state }) => readProgress(state);

export async function puzzlesIn(profile) {
  const tab = await profile.open();
  tab.puyo.choose("puzzle");
  return tab;
}

export function solve(tab) {
  tab.press("R");
  tab.follow(solve_puzzle(positionOf(tab)).solutions[0]);
}

/** Stands every pair in one column. */
export function miss(tab) {
  const position = positionOf(tab);
  const lines = [6, 5, 4, 3, 2, 1].map((column) => position.queue.map((step) => ({ ...step, column, child: "up" })));
  tab.press("R");
  tab.follow(lines.find((queue) => ["unsolved", "dead"].includes(play_position({ ...position, queue }).verdict)));
}

/** Plays a puzzle in each way, and goes on to the next. */
export function playEach(tab, ...ways) {
  for (const way of ways) way(tab) ?? tab.press("N");
}
