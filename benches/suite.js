// The measurements, the same in Node and in a browser. Every answer is checked before it is timed.
import * as engine from "../www/pkg/chainlab.js";
import { measureCoach } from "./coach.js";
import { measureComposer } from "./composer.js";
import { GRIDS, makePuzzle } from "./inputs.js";
import { check, figure, median, race, sum } from "./measure.js";
import { measureOpponent } from "./opponent.js";
import * as plainJs from "./plain/plain.js";

/**
 * @typedef {object} PlainWasm
 * @property {WebAssembly.Memory} memory
 * @property {(bytes: number) => number} reserve
 * @property {(grid: number) => number} count_chains
 * @property {(faces: number, games: number, turns: number, visits: number) => void} simulate
 */

const BATCH = 20_000;
const DISTINCT_GRIDS = 2000;
const WAYS_OUT_OF_JAIL = 2;
const PUZZLES_A_LENGTH = 15;
const RACE_HEAD = ["chainlab, ns", "Plain wasm, ns", "Plain JS, ns", "Against wasm", "Against JS"];

/** @type {[string, number, number, number, engine.Rules?][]} */
const RUNS = [
  ["6 faces, 300 turns", 6, 32_000, 300],
  ["4 faces, 300 turns", 4, 32_000, 300],
  ["20 faces, 300 turns", 20, 32_000, 300],
  ["Official, waiting in jail", 6, 32_000, 300, { rules: "official", jail: "wait" }],
  ["Classic UK cards", 6, 32_000, 300, { edition: "uk_classic" }],
  ["20 turns", 6, 400_000, 20],
  ["One long game, 6 faces", 6, 1, 8_000_000],
  ["One long game, 4 faces", 4, 1, 10_000_000],
];

/**
 * @param {{ engine: BufferSource, plain: BufferSource }} wasm
 * @param {string[]} puzzleUrls Puzzles to solve instead of generated ones.
 * @returns {Promise<import("./measure.js").Table[]>}
 */
export async function runSuite(wasm, puzzleUrls) {
  const { memory } = await engine.default({ module_or_path: wasm.engine });
  const plain = /** @type {PlainWasm} */ (
    /** @type {unknown} */ ((await WebAssembly.instantiate(wasm.plain)).instance.exports)
  );
  const scaling = await measureScaling(memory);
  const { chains, plainNanoseconds } = await measureChains(plain);
  return [
    chains,
    await measureThrows(plain),
    await measurePuzzles(puzzleUrls, plainNanoseconds),
    measureComposer(),
    measureCoach(),
    measureOpponent(),
    await measureNextTurn(),
    await measureBuilding(),
    await measureDiagnosis(),
    scaling,
  ];
}

/**
 * @param {string} name
 * @param {number[]} times Ours, plain wasm's and plain JavaScript's.
 */
function raceRow(name, times) {
  return [name, ...times.map(figure), ...times.slice(1).map((time) => `${figure(time / times[0])}x`)];
}

/**
 * @param {() => string} makeGrid
 * @param {number} count
 */
function makeBatch(makeGrid, count) {
  const distinct = Array.from({ length: DISTINCT_GRIDS }, makeGrid);
  const texts = Array.from({ length: count }, (_, index) => distinct[index % DISTINCT_GRIDS]);
  return { texts, cells: new TextEncoder().encode(texts.join("").replaceAll("\n", "")) };
}

/** @param {PlainWasm} plain */
async function measureChains(plain) {
  const start = plain.reserve(72 * BATCH);
  const rows = [];
  const plainTimes = [];
  for (const [name, makeGrid] of Object.entries(GRIDS)) {
    const { texts, cells } = makeBatch(makeGrid, BATCH);
    new Uint8Array(plain.memory.buffer).set(cells, start);
    const grids = texts.map((_, index) => cells.subarray(72 * index, 72 * index + 72));
    const counters = [
      () => engine.count_chains_batch(cells),
      () => texts.map((text) => engine.count_chains(text)),
      () => texts.map((_, index) => plain.count_chains(start + 72 * index)),
      () => grids.map(plainJs.countChains),
    ];
    check(new Set(counters.map((count) => count().join())).size === 1, name);
    const [batch, single, ...plains] = await race(counters.map((count) => () => count().length));
    rows.push(raceRow(`Batch, ${name}`, [batch, ...plains]), raceRow(`One string, ${name}`, [single, ...plains]));
    plainTimes.push(plains[0]);
  }
  return {
    chains: { title: "Chains", head: ["A grid", ...RACE_HEAD], rows },
    plainNanoseconds: Math.min(...plainTimes),
  };
}

/** @param {PlainWasm} plain */
async function measureThrows(plain) {
  const start = plain.reserve(8 * 40);
  const rows = [];
  for (const [name, faces, games, turns, rules] of RUNS) {
    const players = [
      () => engine.simulate(faces, games, turns, { ...rules, seed: 84 }).counts,
      () => {
        const visits = new BigUint64Array(plain.memory.buffer, start, 40).fill(0n);
        plain.simulate(faces, games, turns, start);
        return Array.from(visits, Number);
      },
      () => plainJs.simulate(faces, games, turns),
    ];
    for (const [index, play] of players.entries()) {
      // The plain ones know only the Euler rules. A single game has odds of its own, set by the order of its cards.
      const margin = games === 1 ? 0.004 : 0.0006;
      const { probabilities } = engine.exact_odds(faces, { ...(index === 0 && rules), turns });
      const counts = play();
      check(
        counts.every((count, square) => Math.abs(count / sum(counts) - probabilities[square]) < margin),
        name,
      );
    }
    rows.push(raceRow(name, await race(players.map((play) => () => sum(play())))));
  }
  return { title: "Throws", head: ["A throw", ...RACE_HEAD], rows };
}

/**
 * @param {string[]} urls
 * @param {number} plainNanoseconds The time that plain wasm takes for one grid.
 */
async function measurePuzzles(urls, plainNanoseconds) {
  const given = urls.map((url) => engine.read_position(url));
  const rows = [];
  for (const steps of urls.length > 0 ? [4, 5, 6, 7] : [4, 5, 6]) {
    const generate = () => Array.from({ length: PUZZLES_A_LENGTH }, () => makePuzzle(steps));
    const puzzles = given.length > 0 ? given.filter(({ queue }) => queue.length === steps) : generate();
    const times = [];
    const ratios = [];
    for (const puzzle of puzzles) {
      const solve = () => engine.solve_puzzle(puzzle, { max_solutions: 1e6 });
      const { solutions, complete } = solve();
      const allSolve = solutions.every((queue) => engine.play_position({ ...puzzle, queue }).verdict === "solved");
      check(complete && solutions.length > 0 && allSolve, engine.write_position(puzzle, "pon2"));
      const [nanoseconds] = await race([() => Number(solve().complete)], 2);
      const choices = (puzzle.queue ?? []).map((step) => ("pair" in step ? 11 * new Set(step.pair).size : 1));
      times.push(nanoseconds / 1e6);
      ratios.push((choices.reduce((lines, count) => lines * count) * plainNanoseconds) / nanoseconds);
    }
    if (times.length === 0) continue;
    rows.push(
      [steps, times.length, median(times), Math.max(...times)].map(figure).concat(`${figure(median(ratios))}x`),
    );
  }
  return { title: "Puzzles", head: ["Steps", "Puzzles", "Median, ms", "Slowest, ms", "Against every line"], rows };
}

/** The most that the page asks: ten turns from jail, paying and waiting. Turns are longest without the doubles rule. */
async function measureNextTurn() {
  const rows = [];
  for (const faces of [2, 6, 100]) {
    /** @param {boolean} three_doubles */
    const ask = (three_doubles) => () =>
      engine.page_exposures(faces, 40, 10, [{ square: 19, level: 4 }], { three_doubles }).length / WAYS_OUT_OF_JAIL;
    const times = await race([ask(true), ask(false)]);
    rows.push([String(faces), ...times.map((nanoseconds) => figure(nanoseconds / 1e6))]);
  }
  return { title: "Next turn", head: ["Faces", "Three doubles jail, ms", "They do not, ms"], rows };
}

/** The owner of every deed has the most ways to build, and with unlimited cash runs into the bank's stock. */
async function measureBuilding() {
  const all = engine.rent_table(6).map(({ square }) => ({ square }));
  const oranges = [16, 18, 19].map((square) => ({ square }));
  /** @type {[string, engine.Owner, number][]} */
  const owners = [
    ["The oranges and $600", { cash: 600, deeds: oranges }, 6],
    ["The whole board and unlimited cash", { cash: Number.MAX_SAFE_INTEGER, deeds: all }, 32 + 12 * 5],
  ];
  const rows = [];
  for (const [name, owner, houses] of owners) {
    const plan = () => engine.rent_outlook(6, [owner, { cash: 0, deeds: [] }]).players[0].build;
    const build = () => sum(plan().map(({ houses = 0 }) => houses));
    check(build() === houses, `building with ${name}`);
    const [nanoseconds] = await race([() => build() / houses], 5);
    rows.push([name, figure(nanoseconds / 1e6)]);
  }
  return { title: "What to build", head: ["`rent_outlook` for a player with", "ms"], rows };
}

/** Counts with two mistakes, so that the whole search runs. */
async function measureDiagnosis() {
  const rows = [];
  for (const faces of [4, 6, 100]) {
    const { probabilities } = engine.exact_odds(faces, { go_to_jail: false, chest: ["jail"] });
    const diagnose = () => engine.diagnose_counts(faces, probabilities).causes.length;
    check(diagnose() === 2, `the diagnosis with ${faces} faces`);
    const [nanoseconds] = await race([() => diagnose() / 2], 3);
    rows.push([String(faces), figure(nanoseconds / 1e6)]);
  }
  return { title: "A diagnosis", head: ["Faces", "ms"], rows };
}

/**
 * This goes first, since wasm memory never shrinks.
 * @param {WebAssembly.Memory} memory
 */
async function measureScaling(memory) {
  const { cells } = makeBatch(GRIDS.full, 10 * BATCH);
  /** @type {Record<string, (times: number) => unknown>} */
  const works = {
    "`simulate`, 32,000 games": (times) => engine.simulate(6, 32_000 * times, 300, { seed: 84 }),
    "`simulate`, one game of 8,000,000 turns": (times) => engine.simulate(6, 1, 8_000_000 * times, { seed: 84 }),
    "Batch of 20,000 full grids": (times) => engine.count_chains_batch(cells.subarray(0, 72 * BATCH * times)),
  };
  const rows = [];
  for (const [name, work] of Object.entries(works)) {
    const row = [name];
    for (const times of [1, 10]) {
      const [nanoseconds] = await race([() => Number(Boolean(work(times)))], 3);
      row.push(figure(nanoseconds / 1e6), figure(memory.buffer.byteLength / 1e6));
    }
    rows.push(row);
  }
  return { title: "Ten times the size", head: ["Work", "ms", "Wasm memory, MB", "10x: ms", "10x: MB"], rows };
}
