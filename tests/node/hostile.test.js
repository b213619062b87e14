// Wrong types, huge values and hostile text, in every place of every argument.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { CALLS, engine, PUZZLE, SAMPLE, withOnePartReplaced } from "./support.js";

const CODES = ["invalid_input", "limit", "unsupported", "needs_server"];
const explode = () => assert.fail("the caller's code ran and threw");
const revoked = Proxy.revocable([], {});
revoked.revoke();

/** No argument, field or item accepts any of these. */
const NEVER_RIGHT = [
  null,
  Number.NaN,
  Number.POSITIVE_INFINITY,
  Number.NEGATIVE_INFINITY,
  -1,
  2.5,
  2 ** 53,
  1e300,
  6n,
  Object(6),
  Object("RRGG.."),
  Symbol("symbol"),
  () => 6,
  new Date(0),
  new Map(),
  new Float64Array(72),
  Object.create(Uint8Array.prototype),
  Object.defineProperty(new Int8Array(72).fill(46), Symbol.toStringTag, { value: "Uint8Array" }),
  "6",
  "\ud800",
  "<img src=x onerror=alert(1)>",
  "[".repeat(65_536),
  "['',".repeat(16_000),
  "%".repeat(65_536),
  "…".repeat(30_000),
  "R".repeat(10_000_000),
  new Array(2 ** 32 - 1),
  [[[[[]]]]],
  { unknown: 1 },
  { valueOf: explode, toString: explode },
  JSON.parse('{"__proto__": {"seed": 1}}'),
  Object.defineProperty([0], 0, { get: explode }),
  new Proxy({}, { ownKeys: explode, get: explode }),
  revoked.proxy,
];

function isRefusal(error) {
  assert.ok(error instanceof Error && CODES.includes(error.code), `not a refusal: ${error?.stack ?? error}`);
  assert.match(error.message, /^[^\n]{10,250}\.$/);
  assert.match(error.reason, /^[a-z_]+$/);
  assert.equal(typeof error.argument, "string", error.message);
  assert.deepEqual(JSON.parse(JSON.stringify(error.params)), error.params);
  return true;
}

// `page_changes` takes null and fractions, and `page_review` a function, so page-exports.test.js tests those two.
test("every function is called here", () => {
  const functions = Object.keys(engine).filter((name) => /^[a-z_]+$/.test(name) && name !== "default");
  assert.deepEqual(functions.sort(), [...Object.keys(CALLS), "page_changes", "page_review"].sort());
});

const CONSTRUCTIONS = {
  PageRun: [6, 1, 1, { seed: 1 }],
  PagePart: [6, 1, 1, { seed: 1 }, 0, 1],
  PageSearch: [PUZZLE, 0, 3, 0, 1],
  PageGif: [2, 2],
};
for (const [name, good] of Object.entries({ ...CALLS, ...CONSTRUCTIONS })) {
  test(`${name} refuses what is never right, and then works as before`, () => {
    const call = (args) => (name in CALLS ? engine[name](...args) : new engine[name](...args).free());
    const before = call(good);
    for (const [index, bad] of NEVER_RIGHT.entries()) {
      for (const args of withOnePartReplaced(good, bad)) assert.throws(() => call(args), isRefusal, `value ${index}`);
    }
    assert.deepEqual(call(good), before);
  });
}

const BROKE = { cash: 0, deeds: [] };

test("each limit is the last value that is accepted", () => {
  const pairs = (length) => ({ rows: SAMPLE, queue: Array(length).fill({ pair: "RG" }) });
  for (const [limit, call] of [
    [100, (faces) => engine.simulate(faces, 1, 1)],
    [2 ** 53 - 1, (seed) => engine.simulate(6, 1, 1, { seed })],
    [1e11, (turns) => engine.exact_odds(6, { turns })],
    [40, (squares) => engine.ring_odds({ squares, faces: 6 })],
    [100, (faces) => engine.ring_odds({ squares: 4, faces })],
    [20, (size) => engine.ring_odds({ squares: 4, faces: 2, decks: [{ square: 1, size, to: [] }] })],
    [1000, (turns) => engine.ring_odds({ squares: 4, faces: 2 }, { turns })],
    [8, (count) => engine.rent_outlook(6, Array(count).fill(BROKE))],
    [2 ** 53 - 1, (cash) => engine.rent_outlook(6, [BROKE, { cash, deeds: [] }], { reserve: cash })],
    [1e6, (games) => engine.page_plan(6, games, 1e5)],
    [4, (max_added) => engine.find_triggers(SAMPLE, { max_added })],
    [19, (chains) => engine.generate_chain(chains, { seed: 0 })],
    [10, (level) => engine.generate_puzzle(level, { seed: 0 })],
    [10_000, (count) => engine.test_grids(count)],
    [1000, (length) => engine.play_position(pairs(length))],
    [65_536, (length) => engine.read_position("RRGG..".padEnd(length))],
    [1e6, (grids) => engine.count_chains_batch(new Uint8Array(72 * grids).fill(46))],
  ]) {
    call(limit);
    assert.throws(() => call(limit + 1), { code: "limit" });
  }
});

test("half a placement, half a goal and a pair outside the field are refused", () => {
  const steps = [
    { pair: "RG", column: 1 },
    { pair: "RG", child: "up" },
    { pair: "RG", column: 1, child: "left" },
  ];
  const nuisance = [{ nuisance: [1, 1] }, { pair: "RG", nuisance: [0, 0, 0, 0, 0, 0] }];
  const goals = [{}, { kind: "chain" }, { n: 3 }, { clear: "any", color: "R" }];
  for (const part of [
    ...[...steps, ...nuisance].map((step) => ({ queue: [step] })),
    ...goals.map((goal) => ({ goal })),
  ]) {
    assert.throws(() => engine.play_position({ rows: SAMPLE, ...part }), { code: "invalid_input" });
  }
});

test("a refusal gives its reason, its figures and the argument at fault", () => {
  const step = { pair: "RG", column: 7, child: "up" };
  const withDecks = (...cards) =>
    engine.ring_odds({ squares: 4, faces: 2, decks: cards.map((to) => ({ square: 1, size: 1, to })) });
  const withDeeds = (...deeds) => engine.rent_outlook(6, [BROKE, { cash: 0, deeds }]);
  for (const [call, reason, argument, params] of [
    [() => withDeeds({ square: 1 }, { square: 3, houses: 2 }), "uneven_houses", "players[1].deeds[1]", { square: 3 }],
    [() => withDeeds({ square: 1, houses: 6 }), "more_than_a_hotel", "players[1].deeds[0].houses", { square: 1 }],
    [() => withDecks([2], [3]), "repeated_deck", "ring.decks[1].square", {}],
    [() => withDecks([2, 3]), "overfull_deck", "ring.decks[0].to", { size: 1 }],
    [() => engine.simulate(6, 1, 0), "too_small", "turns", { name: "turns", min: 1, max: 1e11 }],
    [() => engine.simulate(6, 1e6, 1e6), "run_too_large", "games", { max: 1e11 }],
    [() => engine.exact_odds(1, { three_doubles: false }), "endless_turn", "three_doubles", {}],
    [() => engine.count_chains("RRX..."), "not_a_cell", "grid", { found: "X" }],
    [() => engine.read_position("puyop.com/s/_1"), "cut_link", "text", { part: "queue" }],
    [() => engine.write_position(PUZZLE, "puyop"), "cannot_hold", "format", { format: "puyop", loss: "goal" }],
    [
      () => engine.play_position({ rows: SAMPLE, queue: [step] }),
      "not_whole",
      "position.queue[0].column",
      { name: "position.queue[0].column", min: 1, max: 6, given: { kind: "number", text: "7" } },
    ],
  ]) {
    assert.throws(call, { reason, argument, params });
  }
});

test("a fault in an array of rows has the row as its line", () => {
  assert.throws(() => engine.count_chains(["RRGG..", "RRXG.."]), { line: 2, column: 3 });
  assert.throws(() => engine.count_chains([[..."RRGG.."], [..."RRGG.X"]]), { line: 2, column: 6 });
  assert.throws(() => engine.count_chains(["R.....", "", "RRR..."]), { line: 2, column: 1 });
  assert.equal(engine.count_chains("\nR.....\nRRR...\n".split("\n")), 1);
});

test("short text that is not ASCII is never read in part", () => {
  assert.equal(engine.count_chains("..RRRＲ"), 1);
  for (const text of ["RRRR.é", "RRRR..é", "RRRR.😀", "RRRR..\nRRGG.😀"]) {
    assert.throws(() => engine.count_chains(text), { code: "invalid_input" });
  }
});

test("a Uint8Array whose buffer is detached is refused, and not read as an empty batch", () => {
  const cells = new Uint8Array(72).fill(46);
  structuredClone(cells, { transfer: [cells.buffer] });
  assert.throws(() => engine.count_chains_batch(cells), { code: "invalid_input", reason: "detached" });
  assert.equal(engine.count_chains_batch(new Uint8Array(0)).length, 0);
});

test("our own JSON reads whole, with its queue and goal", () => {
  const position = engine.read_position(engine.write_position(PUZZLE, "chainlab"));
  for (const indent of [0, 2]) {
    assert.deepEqual(engine.read_position(JSON.stringify(position, null, indent)), { ...position, format: "text" });
  }
});

test("views, Buffers and values from another realm are accepted", () => {
  const cells = Buffer.from(`XX${"RRRR..".padStart(72, ".")}X`).subarray(2, 74);
  assert.deepEqual([...engine.count_chains_batch(cells)], [1]);
  assert.deepEqual([...engine.count_chains_batch(runInNewContext("new Uint8Array(72).fill(82)"))], [1]);
  assert.equal(engine.count_chains(...runInNewContext("[['R.....', '......', 'RRR...'], { drop_first: true }]")), 1);
});

test("an aim that makes no sense is refused with its cause", () => {
  for (const [options, reason, argument] of [
    [{ links: 5, target: 100_000 }, "links_with_target", "links"],
    [{ links: 1 }, "too_small", "links"],
    [{ links: 16 }, "too_large", "links"],
    [{ form: "GTR" }, "unknown_choice", "form"],
    [{ form: "new gtr" }, "unknown_choice", "form"],
    [{ form: "RG...\nRRG.." }, "row_length", "form"],
    [{ form: ["OO...."] }, "empty_form", "form"],
  ]) {
    for (const call of [engine.suggest_moves, engine.review_game])
      assert.throws(() => call({ rows: SAMPLE, queue: [{ pair: "RG" }] }, options), { reason, argument });
  }
});
