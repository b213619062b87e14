// What is said and marked after a try that does not meet its goal.
import "./dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { generate_puzzle, page_landing, page_miss, play_position, resolve_chain } from "../../www/pkg/puyo.js";
import { sceneOf } from "../../www/puyo/core/scene.js";
import { cellAt, pairs, puyoTab, tabFrom } from "./puyo.js";
import { seededRandom } from "./support.js";

const STAIRS = ".GB... .RGB.. .RGB.. .RGB..";
const chain = (n, at_least = true) => ({ kind: "chain", n, at_least });

test("each kind of miss says what popped and what was needed, and marks the puyo that show it", () => {
  const column = (x, ...rows) => rows.map((row) => cellAt(x, row));
  for (const [field, queue, goal, moves, sentence, cells] of [
    [
      ".GY... .RGB.. .RGB.. .RGB..",
      "RP",
      chain(3),
      ["1 up"],
      "The last move fired 2 links. The goal needs 3 links. Only 3 blue touch",
      column(4, 3, 2, 1),
    ],
    [
      STAIRS,
      "RP",
      chain(2, false),
      ["1 up"],
      "The goal needs 2 links. The marked link was one too many",
      [cellAt(3, 4), ...column(4, 3, 2, 1)],
    ],
    [
      "R....G RR..GG",
      "RG",
      chain(2),
      ["3 right"],
      "popped together, so they made only one link",
      [cellAt(1, 2), cellAt(6, 2), ...[1, 2, 3, 4, 5, 6].map((x) => cellAt(x, 1))],
    ],
    [
      STAIRS,
      "RP",
      { clear: "any" },
      ["1 up"],
      "The last move fired 3 links. All puyo must go, and 1 stayed",
      column(1, 1),
    ],
    [
      "RRR...",
      "RR",
      { kind: "group_size", n: 6, color: "R" },
      ["4 right"],
      "needs 6 red puyo in one group, and you had 5",
      [1, 2, 3, 4, 5].map((x) => cellAt(x, 1)),
    ],
    [
      "RRR...",
      "RG GG",
      { kind: "total_colors", n: 2 },
      ["4 right", "5 up"],
      "The last move popped nothing. The goal needs 2 colors in all, and you had 1. Only 3 green",
      column(5, 3, 2, 1),
    ],
    ["..O... ".repeat(10).trim(), "RG BB", chain(1), ["3 up"], "Column 3 reached the cross", column(3, 12)],
  ]) {
    const tab = puyoTab(field, { queue: pairs(queue), goal });
    tab.place(...moves);
    assert.ok(tab.result().includes(sentence), tab.result());
    assert.deepEqual(sceneOf(tab.state).pointed, cells, sentence);
  }
});

test("a wrong trigger on a field that fills column 3 is not called a lost game", () => {
  const tab = puyoTab(`${"..O... ".repeat(11)}RRO...`, { find: "1" });
  tab.press("R");
  assert.match(tab.answer(), /^The last move popped nothing\. Only 3 red touch/);
});

test("a puzzle that is missed with an all clear shows the field as it was, with its links numbered", () => {
  const tab = tabFrom("#puyo=1.00800A01r02i01z0ij.81.0302N&level=4&theme=at_once");
  const { rows, queue, goal } = tab.state.doc;
  const places = [1, 2, 3, 4, 5].flatMap((column) => [
    { column, child: "up" },
    { column, child: "right" },
    { column: column + 1, child: "left" },
    { column, child: "down" },
  ]);
  const lines = places.flatMap((first) =>
    places.map((second) => [first, second].map((place, at) => ({ ...queue[at], ...place }))),
  );
  const clears = ({ verdict, rows }) => verdict === "unsolved" && rows.at(-1) === "......";
  tab.follow(lines.find((line) => clears(play_position({ rows, queue: line, goal }))));
  assert.match(
    tab.answer(),
    /^The last move fired \d links\. The goal needs 2 colors in one link, and you had 1\. The marked groups popped one after the other/,
  );
  const { pointed, fates } = sceneOf(tab.state);
  assert.ok(pointed.length >= 8 && new Set(pointed.map((cell) => fates[cell])).size === 2 && fates[pointed[0]] > 0);
});

test("on near misses of composed puzzles, every figure and every mark is true", () => {
  const [{ below }, clues] = [seededRandom(37), new Set()];
  for (let seed = 0; seed < 360; seed++) {
    const theme = ["chain", "all_clear", "dig", "at_once", "tail", "head"][seed % 6];
    const { position, solution } = generate_puzzle(3 + below(3), { theme, seed });
    const wrong = below(solution.length);
    const queue = solution.with(wrong, {
      ...solution[wrong],
      column: 2 + below(4),
      child: ["up", "right", "down", "left"][below(4)],
    });
    const [played, miss] = [play_position({ ...position, queue }), page_miss({ ...position, queue })];
    assert.equal(!miss, played.verdict === "solved");
    if (!miss || played.verdict !== "unsolved") continue;
    const landed = page_landing(play_position({ ...position, queue: queue.slice(0, -1) }).rows, queue.at(-1)).rows;
    const [{ links }, { goal }, end] = [resolve_chain(landed), position, played.rows.join("")];
    const counts = {
      chain: [links.length],
      colors_at_once: links.map(({ groups }) => new Set(groups.map(({ color }) => color)).size),
      count_at_once: links.map(({ groups }) => groups.reduce((sum, { size }) => sum + size, 0)),
    };
    const left = goal.clear ? end.replace(goal.clear === "any" ? /\./g : /[^O]/g, "").length : 0;
    assert.deepEqual(
      [miss.chains, miss.count, miss.left],
      [links.length, goal.kind ? Math.max(0, ...counts[goal.kind]) : null, left],
    );
    clues.add(miss.clue);
    if (miss.clue !== "small_group") continue;
    const touches = (cell, other) =>
      Math.abs(cell - other) === 6 || (Math.abs(cell - other) === 1 && Math.max(cell, other) % 6 > 0);
    const group = new Set(miss.cells_left.slice(0, 1));
    for (const cell of group)
      for (const other of [...end].keys()) if (end[other] === miss.color && touches(cell, other)) group.add(other);
    assert.deepEqual([...group].sort(), miss.cells_left.toSorted());
    assert.deepEqual(
      miss.cells.map((cell) => landed.join("")[cell]),
      Array(group.size).fill(miss.color),
    );
  }
  assert.deepEqual([...clues].sort(), ["apart", "left_over", "small_group"]);
});
