import "./dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { play_position } from "../../www/pkg/puyo.js";
import { standingOf } from "../../www/puyo/core/game.js";
import { deleteVariation, follow, goToMove, wasPlayedFirst } from "../../www/puyo/core/moves.js";
import { typeQueue } from "../../www/puyo/core/queue-text.js";
import { followedPath, placedQueue } from "../../www/puyo/core/tree.js";
import { readUrl } from "../../www/puyo/exchange/url.js";
import { gameTab, pairs, puyoTab, tabFrom, tabOn } from "./puyo.js";
import { assertRefused, said, seededRandom } from "./support.js";

/** The followed one first. */
const linesUnder = ({ letter, children }) =>
  children.length > 0 ? children.flatMap(linesUnder).map((line) => letter + line) : [letter];
const linesOf = ({ state }) => linesUnder(state.doc.root);

/** The `lines` of a URL, from a plain list of them. They are sorted by where and how they leave the followed one. */
function plainLinesText([followed, ...others]) {
  const leaving = (line) => line.slice(0, [...line].findIndex((letter, at) => letter !== followed[at]) + 1);
  const sorted = others.map((line) => line.replace(/z+$/, "")).sort((a, b) => leaving(a).localeCompare(leaving(b)));
  const pieces = sorted.map((line, index) => {
    const shared = [...line].findIndex((letter, at) => letter !== (sorted[index - 1] ?? followed)[at]);
    return shared + line.slice(shared);
  });
  return pieces.length > 0 ? `${pieces.join("")}-${pieces.length}` : undefined;
}

test("another move starts a variation, and an old one is found again with all that followed it", () => {
  const tab = gameTab();
  tab.dropIn(1, 2, 3);
  tab.press(",", ",");
  tab.dropIn(5);
  assert.deepEqual(linesOf(tab), ["ae", "abc"]);
  tab.press("V");
  assert.deepEqual([linesOf(tab), tab.state.doc.played], [["abc", "ae"], 2]);
  tab.press("R");
  tab.dropIn(1, 5, 6);
  assert.deepEqual(linesOf(tab), ["aef", "abc"]);
  tab.press(",");
  tab.update(deleteVariation);
  assert.deepEqual([linesOf(tab), tab.state.message.offersUndo], [["abc"], true]);
  tab.press("Ctrl+Z");
  tab.update(typeQueue, "PP GG BB", { deal: undefined });
  assert.deepEqual(linesOf(tab), ["ae", "ab"]);
});

test("a line that was left goes on as it was last followed, and the first one is marked, after a reload too", () => {
  let tab = gameTab();
  tab.dropIn(2, 1);
  tab.press(",");
  tab.dropIn(5);
  tab.press("R");
  tab.dropIn(1);
  tab = tabFrom(tab.url());
  assert.deepEqual(
    ["a", "b"].map((letter) => wasPlayedFirst(tab.state.doc, letter)),
    [false, true],
  );
  tab.press("V", ".");
  assert.equal(followedPath(tab.state.doc.root), "be");
  assert.deepEqual(
    ["a", "e"].map((letter) => wasPlayedFirst(tab.state.doc, letter)),
    [true, false],
  );
});

test("a pair of one color makes no variation by being turned round, as one of two colors does", () => {
  for (const [pair, lines] of [
    ["RR", 2],
    ["RG", 4],
  ]) {
    const tab = puyoTab("", { queue: pairs(pair) });
    for (const keys of [[], ["X", "X"], ["X"], ["ArrowRight", "Z"]]) tab.press("R", ...keys, "ArrowDown");
    assert.equal(linesOf(tab).length, lines, pair);
  }
});

test("random play loses no move, each node stands where a replay ends, and the URL gives the whole tree back", () => {
  const { below, pick } = seededRandom(1);
  const queue = [
    ...pairs("RG RR"),
    { nuisance: [1, 0, 0, 0, 0, 0] },
    ...pairs("RR GG GG RG"),
    { nuisance: [0, 0, 2, 0, 0, 0] },
  ];
  for (const tab of [gameTab(), puyoTab("", { queue }), puyoTab("", { queue, goal: { kind: "total_count", n: 9 } })]) {
    const played = new Set();
    for (let step = 0; step < 150; step++) {
      if (below(3) === 0) tab.update(goToMove, below(tab.state.doc.played + 1));
      else tab.dropIn(pick([1, 2, 6]));
      const { doc } = tab.state;
      played.add(followedPath(doc.root).slice(0, doc.played));

      const position = { rows: doc.rows, queue: placedQueue(doc).slice(0, doc.played), goal: doc.goal };
      const { rows, verdict, moves } = play_position(position, { all_clear_bonus: !doc.goal });
      const standing = standingOf(doc);
      const total = moves.reduce((sum, { score }) => sum + score, 0);
      assert.deepEqual([standing.rows, standing.verdict, standing.carried.score], [rows, verdict, total]);

      assert.equal(tab.url().match(/lines=([^&]*)/)?.[1], plainLinesText(linesOf(tab)));
      if (doc.goal) continue;
      const read = tabOn(readUrl(tab.url()));
      assert.deepEqual([linesOf(read).sort(), read.url()], [linesOf(tab).sort(), tab.url()]);
    }
    assert.ok(tab.state.doc.root.size > 20);
    const isKept = (start) => linesOf(tab).some((line) => line.startsWith(start));
    assert.deepEqual([...played].filter(isKept), [...played]);
  }
});

test("a move shares every node beside its own line with the tree before", () => {
  const tab = gameTab();
  tab.dropIn(1, 1, 2);
  const [first] = tab.state.doc.root.children;
  tab.press("R");
  tab.dropIn(6, 6);
  assert.equal(tab.state.doc.root.children[1], first);
  tab.press("R");
  tab.dropIn(1, 2);
  assert.equal(tab.state.doc.root.children[0].standing, first.standing);
});

test("a URL whose variations are damaged or cut short is refused, and a puzzle's URL shows none", () => {
  const tab = gameTab();
  for (const column of [1, 2, 4]) {
    tab.press("R");
    tab.dropIn(column, column);
  }
  const url = tab.url();
  const cut = Array.from({ length: url.indexOf("&task") - url.indexOf("lines=") - 6 }, (_, length) =>
    url.slice(0, url.indexOf("lines=") + 6 + length),
  );
  const wrong = ["3a-1", "0z-1", "0y-1", "a0a-1"].map((lines) => url.replace(/lines=[^&]*/, `lines=${lines}`));
  for (const damaged of [...cut, ...wrong, wrong[0].replace("task=practise", "task=editor")]) {
    assertRefused(() => tabFrom(damaged), /variations in this URL are damaged/);
  }
  const puzzle = puyoTab("", { queue: placedQueue(tab.state.doc), goal: { clear: "any" }, lines: "0aa-1" });
  for (const scope of ["puzzle", "moves"]) assert.doesNotMatch(puzzle.share(scope), /lines/);
});

test("moves that follow the end of a game are kept in its URL, but not played", () => {
  const queue = pairs(Array(8).fill("RG BY").join(" ")).map((step) => ({ ...step, column: 3, child: "up" }));
  const tab = puyoTab("", { queue, move: "16" });
  assert.deepEqual([tab.state.doc.played, tab.outcome()], [6, "Game over: column 3 is full"]);
  assert.deepEqual(placedQueue(tabFrom(tab.url()).state.doc), queue);
});

test("a full tree refuses a new move, but not an old one", () => {
  const tab = puyoTab("", { queue: pairs(Array(1000).fill("RR").join(" ")) });
  for (const letter of "abdef") tab.update(follow, letter.repeat(1000), 0);
  tab.dropIn(3);
  assert.match(said(tab.state), /at most 5,000 moves/);
  tab.dropIn(1);
  assert.deepEqual([tab.state.doc.played, tab.state.doc.root.size], [1, 5000]);
  assert.equal(tabFrom(tab.url()).state.doc.root.size, 5000);
  assertRefused(() => tabFrom(tab.url().replace("-4", "0g-5")), /more than the 5,000 moves/);
});
