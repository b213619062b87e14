import assert from "node:assert/strict";
import { test } from "node:test";
import { seededRandom } from "../random.js";
import { engine, PUZZLE } from "./support.js";

const sorted = (solutions) => solutions.map((steps) => JSON.stringify(steps)).sort();

function searchInParts(puzzle, kept, parts) {
  const found = [];
  for (let length = engine.page_first_length(puzzle, kept); length; ) {
    const lastSlices = Array.from({ length: parts }, (_, part) => {
      const search = new engine.PageSearch(puzzle, kept, length, part, parts);
      let slice;
      for (; !slice?.done; found.push(...slice.solutions)) slice = search.advance(0);
      search.free();
      return slice;
    });
    length = lastSlices.find((slice) => slice.next_length)?.next_length;
  }
  return sorted(found);
}

test("the parts of a search find each solution once", () => {
  const nuisanceFirst = { ...PUZZLE, queue: [PUZZLE.queue[1], { pair: "RG" }, { pair: "RB" }, { pair: "GG" }] };
  for (const puzzle of [PUZZLE, nuisanceFirst, { ...PUZZLE, queue: [{ pair: "RB" }] }]) {
    const expected = sorted(engine.solve_puzzle(puzzle, { max_solutions: 1e6 }).solutions);
    assert.ok(expected.length > 0);
    for (const parts of [1, 2, 7]) assert.deepEqual(searchInParts(puzzle, 0, parts), expected);
  }
});

test("a search after some moves counts what those moves popped", () => {
  const opening = { pair: "RB", column: 4, child: "up" };
  const queue = [opening, { pair: "BB" }, { pair: "BG" }, { pair: "GG" }];
  const puzzle = { rows: ["RRR..."], queue, goal: { kind: "total_count", n: 8 } };
  const { solutions } = engine.solve_puzzle(puzzle, { max_solutions: 1e6 });
  const expected = sorted(solutions.filter(([first]) => first.column === 4 && first.child === "up"));
  assert.ok(expected.length > 0);
  for (const parts of [1, 3]) assert.deepEqual(searchInParts(puzzle, 1, parts), expected);
});

test("the parts of a run merge to what simulate gives", () => {
  const expected = engine.simulate(6, 1234, 300);
  const settings = [6, 1234, 300, { seed: expected.seed }];
  for (const parts of [1, 3, 16]) {
    const run = new engine.PageRun(...settings);
    const reports = Array.from({ length: parts }, (_, part) => {
      const runner = new engine.PagePart(...settings, part, parts);
      while (!runner.advance(0)) run.record(part, runner.tally());
      return run.record(part, runner.tally());
    });
    assert.deepEqual([reports.at(-1).summary, reports.at(-1).turns_played], [expected, 1234 * 300]);
  }
});

test("mirroring or swapping twice gives the position back, and a swapped puzzle has the same solutions", () => {
  const puzzle = engine.read_position(engine.write_position(PUZZLE, "chainlab"));
  const { format, ...position } = puzzle;
  const placements = (puzzle) =>
    engine.solve_puzzle(puzzle).solutions.map((steps) => steps.map(({ column, child }) => column + child));
  assert.deepEqual(engine.page_mirror(engine.page_mirror(puzzle)), position);
  assert.ok(placements(puzzle).length > 0);
  for (const [one, other] of ["RG", "GB", "RP", "YY"]) {
    const swapped = engine.page_swap_colors(puzzle, one, other);
    assert.deepEqual(engine.page_swap_colors(swapped, other, one), position);
    assert.deepEqual(placements(swapped), placements(puzzle));
  }
});

test("a wall pushes a pair back in, whether it is moved or turned there", () => {
  for (const [column, child, quarterTurns, expected] of [
    [3, "up", 1, "3 right"],
    [0, "up", 0, "1 up"],
    [7, "left", 0, "6 left"],
    [1, "left", 0, "2 left"],
    [1, "up", 3, "2 left"],
    [6, "up", 1, "5 right"],
    [6, "left", 1, "6 up"],
  ]) {
    assert.equal(Object.values(engine.page_steer(column, child, quarterTurns)).join(" "), expected);
  }
});

test("a longer random queue extends a shorter one, in the colors asked for", () => {
  const queue = engine.page_random_queue(7, 3, 100);
  assert.deepEqual(engine.page_random_queue(7, 3, 10), queue.slice(0, 10));
  assert.deepEqual(new Set(queue.flatMap(({ pair }) => [...pair])), new Set("RGB"));
});

test("changes come largest first, with the margin of a difference", () => {
  const shares = (first, errors) => ({ probabilities: [0.1, first, ...Array(38).fill(0)], errors });
  const [now, before] = [shares(0.2, Array(40).fill(0.03)), shares(0.7, Array(40).fill(0.04))];
  const [{ square, change, margin }] = engine.page_changes(now, before);
  assert.deepEqual([square, change.toFixed(9), margin.toFixed(9)], [1, "-0.500000000", "0.098000000"]);
  assert.equal(engine.page_changes(now, shares(0.7, null))[0].margin, null);
  assert.throws(() => engine.page_changes(now, shares(0.7, [1])), { code: "invalid_input" });
});

test("a review is handed on move by move, and stops at a listener that throws", () => {
  const game = { rows: ["RR...."], queue: [1, 6].map((column) => ({ pair: "RG", column, child: "up" })) };
  const [options, moves] = [{ links: 2, effort: 1 }, []];
  engine.page_review(game, options, ({ reviewed }) => moves.push(reviewed));
  assert.deepEqual(moves, engine.review_game(game, options).moves);
  assert.throws(() => engine.page_review(game, options, () => moves.push(0) && assert.fail("gone")), /gone/);
  assert.equal(moves.length, 3);
});

test("in careless games, the coach's move always puts a mistake right, the mistake never does, and each verdict is true", () => {
  const [{ pick }, verdicts] = [seededRandom(37), new Set()];
  const places = [2, 3, 4, 5].flatMap((column) => ["up", "right", "down", "left"].map((child) => ({ column, child })));
  const stairs = [".GBYR.", ".RGBYR", ".RGBYR", ".RGBYR"];
  for (let pattern = 2; pattern <= 40; pattern += 2) {
    const [rows, form] = pick([[stairs], [stairs], [["......"]], [["......"], "gtr"]]);
    const queue = engine
      .pattern_queue(pattern)
      .slice(0, 14)
      .map((step) => ({ ...step, ...pick(places) }));
    const judged = [];
    engine.page_review({ rows, queue }, { links: pick([5, 8]), form, effort: 1 }, (move) => judged.push(move));
    for (const [index, { reviewed, retries }] of judged.entries()) {
      if (!reviewed.mistake) continue;
      const [better, played] = [reviewed.mistake.better, queue[index]].map(({ column, child }) =>
        retries.find(({ step }) => step.column === column && step.child === child),
      );
      assert.deepEqual([better.is_better, played.is_better], [true, false]);
      for (const { verdict, reach, is_better } of retries) {
        verdicts.add(verdict);
        if (verdict === "keeps_chain") assert.ok(is_better && reach > played.reach);
        if (verdict === "loses_chain") assert.ok(!is_better && reach < better.reach);
      }
    }
  }
  assert.ok(verdicts.size >= 9, [...verdicts].join());
});
