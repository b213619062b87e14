// A match, played as a user would play it.
import { mock } from "node:test";
import { pattern_queue, play_match, suggest_match_move } from "../../www/pkg/puyo.js";
import { steer } from "../../www/puyo/core/steering.js";
import { film } from "../../www/puyo/tasks/match/film.js";
import { matchOf } from "../../www/puyo/tasks/match/line.js";
import { endTick, think } from "../../www/puyo/tasks/match/play.js";
import { handlers } from "../../www/puyo/worker.js";
import { puyoTab } from "./puyo.js";
import { until } from "./support.js";

/** The search for a turning point takes seconds, and a worker in this thread cannot be interrupted. */
export const skipTurningPoints = (tracker = mock) => tracker.method(handlers, "turningPoint", () => undefined);

export const matchTab = (parameters, pool) => puyoTab("", { task: "match", pattern: "43", ...parameters }, pool);

export const thought = (puyo) => until(() => puyo.state.doc.task !== "match" || !think.input(puyo.state));

/** Lets the opponent move, and the screen catch up. The clock must not be running. */
export async function caughtUp(puyo) {
  await thought(puyo);
  while (puyo.state.doc.task === "match" && film.of(puyo.state).frame) puyo.update(endTick);
}

/** The match on screen, by the package's own account. */
export const stateOf = ({ state }) => play_match(matchOf(state.doc));

export async function put(puyo, column, child = "up") {
  await caughtUp(puyo);
  puyo.update(steer, { column, child });
  puyo.press("ArrowDown");
  await caughtUp(puyo);
}

/** Plays the computer's moves at a level, without asking the page's coach, until the match ends or `isDone`. */
export async function playAs(puyo, level, isDone = () => false) {
  await caughtUp(puyo);
  while (stateOf(puyo).turn === 0 && !isDone()) {
    const { column, child } = suggest_match_move(matchOf(puyo.state.doc), { level });
    await put(puyo, column, child);
  }
}

export async function stackUp(puyo) {
  await caughtUp(puyo);
  while (stateOf(puyo).turn === 0) await put(puyo, 3);
}

/** A whole match between two levels, played by the package alone. */
export function matchBetween(levels, pattern) {
  const match = { pairs: pattern_queue(pattern), seed: pattern, moves: [[], []] };
  for (let { turn } = play_match(match); turn !== null; { turn } = play_match(match)) {
    const { column, child } = suggest_match_move(match, { level: levels[turn] });
    match.moves[turn].push({ ...match.pairs[match.moves[turn].length % 128], column, child });
  }
  return match;
}
