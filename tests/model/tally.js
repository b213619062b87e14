// Plays for random-work.test.js, and keeps its own count of what was done. It judges moves with the engine's public
// functions, and never asks the page what happened.
import assert from "node:assert/strict";
import {
  count_chains,
  pattern_queue,
  play_position,
  solve_puzzle,
  suggest_moves,
  write_position,
} from "../../www/pkg/puyo.js";
import { readProgress } from "../../www/puyo/core/progress.js";
import { placedQueue } from "../../www/puyo/core/tree.js";
import { restoreBackup } from "../../www/puyo/exchange/backup.js";
import { chooseBrush } from "../../www/puyo/input/brush.js";
import { adviceOf, hasPairInHand } from "../../www/puyo/tasks/practise/coach.js";
import { playAs, put, stateOf } from "./match.js";
import { rowsOf } from "./puyo.js";
import { until } from "./support.js";

const EMPTY = rowsOf("");

/** The coach's way to a 5-chain. */
export function winningLine(pattern) {
  const [pairs, line] = [pattern_queue(pattern), []];
  for (let played = play_position({ rows: EMPTY }); !(played.moves.at(-1)?.chains >= 5); ) {
    const [{ plan }] = suggest_moves(
      { rows: played.rows, queue: pairs.slice(line.length, line.length + 3) },
      { links: 5 },
    );
    played = play_position({ rows: EMPTY, queue: line.slice(0, line.push(plan[0])) });
  }
  return line;
}

const LINES = { 26: winningLine(26), 49: winningLine(49) };

const nameOf = ({ task, rows, queue, goal }) =>
  write_position(task === "stream" ? { rows, queue, goal } : { rows }, "chainlab").replace("#puyo=", "");

/** `seen` is told of each kind of thing that gets counted. */
export function createTally({ below, pick }, seen) {
  const counts = { solved: 0, missed: 0, attempts: {}, bests: {}, matches: {}, longest: {} };
  /** The deals on which the coach was asked. */
  const advised = new Set();
  /** For each pattern, the moves of the first match on it, or null once it cannot count. */
  const firstTries = {};
  const attemptAt = (doc) => counts.attempts[nameOf(doc)] ?? { misses: 0, hints: 0, isSolved: false };
  const isMissed = ({ misses, hints }) => misses > 0 || hints > 1;

  function count(doc, event) {
    const before = attemptAt(doc);
    if (before.isSolved) return;
    const after = {
      misses: before.misses + (event === "miss"),
      hints: before.hints + (event === "hint"),
      isSolved: event === "solve",
    };
    counts.attempts[nameOf(doc)] = after;
    counts.solved += after.isSolved;
    counts.missed += isMissed(after) && !isMissed(before);
    seen.add(event);
  }

  /** Drops one step. If it was played, gives the engine's account of the game so far. */
  function drop(puyo, step) {
    const before = puyo.state.doc.played;
    puyo.follow([step]);
    const { doc } = puyo.state;
    return (
      doc.played > before &&
      play_position({ rows: doc.rows, goal: doc.goal, queue: placedQueue(doc).slice(0, doc.played) })
    );
  }

  function tryPuzzle(puyo, steps) {
    puyo.press("R");
    for (const step of steps) {
      const [{ verdict }, { doc }] = [drop(puyo, step), puyo.state];
      if (verdict === "solved") count(doc, "solve");
      else if (verdict === "dead" || (verdict && doc.played === doc.queue.length)) count(doc, "miss");
    }
  }

  const solutionOf = ({ rows, queue, goal }) => solve_puzzle({ rows, queue, goal }).solutions[0];
  const upright = () => ({ column: pick([1, 2, 6]), child: "up" });

  return {
    solve: (puyo) => tryPuzzle(puyo, solutionOf(puyo.state.doc)),
    playOut: (puyo) => tryPuzzle(puyo, puyo.state.doc.queue.slice(below(4) === 0).map(upright)),

    /** A press that shows nothing new is no hint. */
    hint(puyo) {
      const { doc } = puyo.state;
      const line = doc.task === "stream" && {
        rows: doc.rows,
        goal: doc.goal,
        queue: placedQueue(doc).slice(0, doc.played),
      };
      const isOver = line && play_position(line).verdict === "solved";
      const presses = 1 + below(3);
      puyo.press(...Array(presses).fill("H"));
      if (isOver || puyo.state.doc.hints === 0 || puyo.state.doc.guess) return;
      const shown = Math.min(doc.hints + presses, 2);
      if (doc.task === "exercise")
        for (const level of [1, 2]) level <= shown && attemptAt(doc).hints < level && count(doc, "hint");
      else
        for (const isNew of [doc.hints === 0 && attemptAt(doc).hints === 0, shown === 2]) isNew && count(doc, "hint");
    },

    guess(puyo, color, column) {
      const { doc } = puyo.state;
      puyo.update(chooseBrush, color);
      puyo.drag([[column, 12]]);
      if (puyo.state.doc.guess === doc.guess) return;
      const top = doc.rows.findLastIndex((row) => row[column - 1] === ".");
      const rows = doc.rows.with(top, [...doc.rows[top]].with(column - 1, color).join(""));
      count(doc, count_chains(rows.slice(1)) >= doc.links ? "solve" : "miss");
    },

    knownGame: () => ({ rows: EMPTY, queue: [], parameters: { task: "practise", pattern: pick(Object.keys(LINES)) } }),

    /** Plays some of the way to a 5-chain, or else anywhere. */
    playOn(puyo) {
      const { deal, played, rows } = puyo.state.doc;
      const rest = LINES[deal?.pattern]?.slice(played, below(2) ? undefined : played + 6) ?? [];
      for (const step of rest.length > 0 ? rest : [upright()]) {
        const [{ moves }, { aim, form }] = [drop(puyo, step), puyo.state.doc];
        const isOwn =
          deal && String(rows) === String(EMPTY) && !puyo.url().includes("helped=") && !advised.has(deal.pattern);
        const chains = moves?.at(-1).chains;
        if (isOwn && chains > 1) counts.longest[deal.pattern] = Math.max(counts.longest[deal.pattern] ?? 0, chains);
        if (!(chains >= Number(aim)) || form) continue;
        if (isOwn) counts.bests[aim] = Math.min(counts.bests[aim] ?? Infinity, moves.length);
        seen.add(isOwn ? "best" : "no best");
      }
    },

    /** The answer is put away again, since no URL holds it. */
    async askCoach(puyo) {
      if (hasPairInHand(puyo.state.doc)) {
        puyo.press("C");
        await until(() => adviceOf(puyo.state));
        puyo.press("C");
        assert.match(puyo.url(), /helped=1/);
        advised.add(puyo.state.doc.deal?.pattern);
      }
    },

    /** Few patterns, so that the same pairs come up again. */
    knownMatch: () => ({
      rows: EMPTY,
      queue: [],
      parameters: { task: "match", pattern: String(1 + below(6)), opponent: String(1 + below(2)) },
    }),

    /** Plays a few moves or all of them, well or badly. Only a first try at each move, with no help, counts. */
    async playMatch(puyo) {
      const [moves, isGood] = [pick([1, 3, 99, 99]), below(2)];
      for (let count = 0; count < moves && stateOf(puyo).turn === 0; count++) {
        const before = puyo.state.doc;
        await (isGood ? playAs(puyo, 4, () => puyo.state.doc.played > before.played) : put(puyo, 3));
        const [{ pattern, level, own, played, helped }, { outcome }] = [puyo.state.doc, stateOf(puyo)];
        if (own === before.own) continue;
        const { [pattern]: first = "" } = firstTries;
        const [shorter, longer] = [first ?? "?", own].sort((one, other) => one.length - other.length);
        const isFirstTry = !before.helped && before.own.length < played && longer.startsWith(shorter);
        firstTries[pattern] = isFirstTry && outcome === "playing" ? longer : null;
        assert.equal(!helped, isFirstTry);
        if (outcome === "playing" || outcome === "draw") continue;
        const { wins, losses } = counts.matches[level] ?? { wins: 0, losses: 0 };
        const hasWon = outcome === "first_wins";
        if (isFirstTry) counts.matches[level] = { wins: wins + hasWon, losses: losses + !hasWon };
        seen.add(isFirstTry ? (hasWon ? "win" : "loss") : "no match");
      }
    },

    lookAtMatch(puyo) {
      const isLive = puyo.state.doc.played === puyo.state.doc.own.length && stateOf(puyo).turn === 0;
      if (!isLive || below(3)) return puyo.press(...pick([[","], [",", ","], ["."]]));
      puyo.press("C", "C");
      firstTries[puyo.state.doc.pattern] = null;
    },

    restore(puyo) {
      const before = readProgress(puyo.state);
      const best = { moves: 8 + below(30), splits: 0, score: 1 };
      const progress = {
        version: 1,
        level: 1 + below(10),
        solved: below(6),
        missed: below(6),
        lessons: ["dig"],
        bests: below(4) ? {} : { 3: best },
      };
      restoreBackup(puyo, JSON.stringify({ kind: "chainlab drafts", version: 1, drafts: [], progress }));
      const after = readProgress(puyo.state);
      assert.equal(after.level, Math.max(before.level, progress.level));
      for (const list of ["lessons", "days"]) assert.deepEqual(after[list].slice(0, before[list].length), before[list]);
      for (const name of ["solved", "missed"]) counts[name] = Math.max(counts[name], progress[name]);
      if (progress.bests[3]) counts.bests[3] = Math.min(counts.bests[3] ?? Infinity, best.moves);
      seen.add("restore");
    },

    check({ state }, what) {
      const { solved, missed, attempts, bests, matches, games } = readProgress(state);
      const longest = Object.fromEntries(games.map(({ deal, chains }) => [deal, chains]));
      const moves = Object.fromEntries(Object.entries(bests).map(([aim, { moves }]) => [aim, moves]));
      assert.deepEqual({ solved, missed, attempts, bests: moves, matches, longest }, counts, what);
    },
  };
}
