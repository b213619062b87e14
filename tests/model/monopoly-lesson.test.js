import "./dom.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { isEngineRefusal } from "../../www/common/refusal.js";
import { chooseQuestion } from "../../www/monopoly/core/form.js";
import { withoutSeeds, writeUrl } from "../../www/monopoly/exchange/url.js";
import { changeRing, changeSquare, chooseBoard } from "../../www/monopoly/questions/chain/board/board.js";
import { asLatex, asTable } from "../../www/monopoly/questions/chain/matrix/copies.js";
import { termsOf } from "../../www/monopoly/questions/chain/matrix/terms.js";
import { matrix } from "../../www/monopoly/questions/chain/matrix/view.js";
import { params } from "../../www/monopoly/questions/chain/question.js";
import { BOARDS, readRing, writeRing } from "../../www/monopoly/questions/chain/rings.js";
import { spread } from "../../www/monopoly/questions/chain/spread/view.js";
import { token } from "../../www/monopoly/questions/chain/token/view.js";
import { counting } from "../../www/monopoly/questions/landing/question.js";
import { ring_odds } from "../../www/pkg/monopoly.js";
import { seededRandom } from "../random.js";
import { monopolyTab } from "./monopoly.js";
import { assertRefused, fixture } from "./support.js";
import { textOfView } from "./views.js";

const RUN = "faces=6&games=1&turns=1&jail_ends_turn=true&seed=1";
const looking = (fields) => monopolyTab(`${RUN}&${fields}`);
const boardIn = ({ state }) => params.of(state).board;

test("the question opens on a small board, but a released URL that used it keeps the real one", () => {
  const fresh = looking("view=bars");
  fresh.update(chooseQuestion, "chain");
  assert.equal(writeUrl(fresh.state), `#monopoly=1&${RUN}&view=chain&board=4.1d2`);
  for (const fields of ["view=chain", "view=matrix", "view=rent&chain=matrix", "step=9"]) {
    const tab = looking(fields);
    assert.deepEqual([boardIn(tab), writeUrl(tab.state)], ["real", `#monopoly=1&${RUN}&${fields}`]);
  }
});

test("the kept URLs of this question give their answers, and are written as they were", () => {
  for (const [url, answer] of Object.entries(JSON.parse(fixture("markov-urls.json")))) {
    const tab = monopolyTab(url.replace("#monopoly=1&", ""));
    assert.deepEqual([tab.answer(), writeUrl(tab.state)], [answer, url]);
  }
});

test("a damaged ring is refused, and the largest fits in a URL", () => {
  for (const board of ["4", "4.1d", "4.1d2.", "4.1d2.1x1-", "coin", ""])
    assertRefused(() => looking(`board=${board}`), /damaged/);
  for (const field of ["step=61", "power=0", "throws=100001", "start=x"])
    assertRefused(() => looking(field), /damaged/);
  for (const board of ["41.1d2", "4.3d2", "4.1d2.1x1-4", "4.1d2.1x1-2.1x1-3"])
    assert.throws(() => looking(`board=${board}`), isEngineRefusal);
  const decks = Array.from({ length: 40 }, (_, square) => ({ square, size: 20, to: Array(20).fill(39) }));
  const board = writeRing({ squares: 40, dice: 2, faces: 100, decks });
  assert.equal(
    boardIn(
      looking(`board=${board}&pin.faces=6&pin.games=1&pin.turns=1&chance=${Array(16).fill("next_railroad").join(".")}`),
    ),
    board,
  );
});

test("the textbook boards have their published odds", () => {
  const longRun = (name, whole) =>
    ring_odds(readRing(BOARDS[name])).long_run.map((share) => Math.round(1e6 * whole * share) / 1e6);
  assert.deepEqual(
    [longRun("coin", 4), longRun("die", 4), longRun("jail", 3)],
    [
      [1, 1, 1, 1],
      [1, 1, 1, 1],
      [1, 2, 0],
    ],
  );
  assert.deepEqual(longRun("deck", 4328), [469, 378, 1126, 655, 657, 572, 0, 471]);
});

test("a ring that is built by hand is known as the textbook's, and one that shrinks loses only what it must", () => {
  const tab = looking("view=chain&board=8.1d4&start=7");
  tab.update(changeSquare, 6, { size: 1, to: [2] });
  tab.update(changeSquare, 5, { size: 16, to: [3, 0, 2] });
  tab.update(changeSquare, 1, { size: 1, to: [7] });
  tab.update(changeSquare, 1);
  assert.match(tab.markup(), /Matthew Wright/);
  tab.update(changeSquare, 1, { size: 1, to: [7] });
  tab.update(changeSquare, 2, { size: 3, to: [7, 4] });
  tab.update(changeRing, { squares: 6 });
  assert.equal(boardIn(tab), "6.1d4.2x3-4.5x16-0-2-3");
  assert.match(tab.answer(), /from square 0/);
  assert.doesNotMatch(tab.markup(), /Matthew Wright/);
});

test("another board is another history entry, and leaves a long run counting", () => {
  const tab = monopolyTab();
  tab.start({ faces: 6, games: 1e6, turns: 1e4, options: { seed: 1 } });
  const { id } = tab.state.run;
  tab.update(chooseBoard, BOARDS.deck);
  assert.deepEqual([tab.state.run.id === id, counting.of(tab.state).isRunning], [false, true]);
  tab.stop();
});

test("each entry says how it arises", () => {
  const terms = (fields) => termsOf(looking(`view=matrix&${fields}`).state).map((term) => term.join(" "));
  assert.deepEqual(terms(`board=${BOARDS.deck}&row=2&column=2`), [
    "A throw of 3 lands on square 5, and a card sends the token on. 1/4 × 1/16 = 1/64",
    "A throw of 4 lands on square 6, which sends the token on. 1/4",
    "In all 17/64",
  ]);
  assert.deepEqual(terms("board=4.1d6"), ["A throw of 1 or 5 lands there. 1/3"]);
  assert.deepEqual(terms("board=2.1d100"), ["A throw of 1, 3, 5 … 99 lands there. 1/2"]);
  assert.deepEqual(terms("board=4.1d2&column=3"), ["No throws and no cards can do that. 0"]);
  assert.deepEqual(terms("board=4.1d2&column=3&power=2"), [
    "On square 1 1/2 × 1/2 = 1/4",
    "On square 2 1/2 × 1/2 = 1/4",
    "In all 1/2",
  ]);
  assert.deepEqual(terms("column=4"), [
    "A throw of 4 without a double lands there. 1/18",
    "A throw of 7 lands on Chance (CH1), and a card sends the token on. 1/6 × 1/16 = 1/96",
    "In all 19/288",
  ]);
});

test("the real board's states have names in words, all different", () => {
  const names = looking("view=matrix&jail=wait")
    .downloads()
    .rows()
    .map(({ name }) => name);
  assert.equal(new Set(names).size, 120);
  for (const name of [
    "GO (0 doubles)",
    "Jail (visiting, 0 doubles)",
    "Jail (locked up, 2 failures)",
    "Boardwalk (1 double)",
  ])
    assert.ok(names.includes(name), name);
});

test("on the real board, an entry says what the square's other states add, and a tap finds the likeliest of them", () => {
  const tab = looking("view=matrix&column=2");
  assert.match(tab.answer(), /to Community Chest \(CC1\) \(0 doubles\) in 1 throw, the chance is 0\./);
  assert.match(tab.markup(), /Together they have 2\.4%/);
  for (const square of [2, 30]) tab.update(matrix.tap, square);
  assert.match(tab.answer(), /\(CC1\) \(1 double\) in 1 throw, the chance is 7\/288/);
  assert.doesNotMatch(tab.markup(), /Together/);
});

test("a long sum gives what the terms that it leaves out add up to", () => {
  const figures = termsOf(looking("view=matrix&power=9").state).map(([, sum]) => Number(sum.split("= ").at(-1)));
  assert.equal(figures.length, 13);
  assert.ok(Math.abs(figures.pop() - figures.reduce((sum, term) => sum + term)) < 4e-4);
});

test("the page says when a board is only slow, and when a card leads to a square with cards", () => {
  const said = (fields) => looking(`view=chain&${fields}`).markup();
  assert.match(said("board=40.1d2&second=20"), /do settle in the end.*do forget their difference/);
  assert.match(said("board=4.1d2.1x1-2.2x1-3"), /Only the dice set off/);
  for (const board of Object.values(BOARDS))
    assert.doesNotMatch(said(`board=${board}&second=1`), /in the end|Only the dice/);
});

test("a matrix is copied as LaTeX, and as a table that no spreadsheet takes for dates", () => {
  const { state } = looking(`view=matrix&board=${BOARDS.jail}`);
  assert.equal(asTable(state), "\t0\t1\t2\n0\t0\t1\t0\n1\t1⁄2\t1⁄2\t0\n2\t1⁄2\t1⁄2\t0\n");
  assert.deepEqual(asLatex(state).split("\n").slice(0, 5), [
    "\\begin{array}{c|ccc}",
    " & 0 & 1 & 2 \\\\",
    "\\hline",
    "0 & 0 & 1 & 0 \\\\[4pt]",
    "1 & \\frac{1}{2} & \\frac{1}{2} & 0 \\\\[4pt]",
  ]);
  const real = asLatex(looking("view=matrix").state).split("\n");
  assert.deepEqual(new Set(real.map((line) => line.split(/(?<!\\)&/).length)), new Set([1, 119]));
});

test("the page says why the odds never settle or forget, only where that is so", () => {
  const said = (fields) =>
    ["never settle\\.", "2 traps", "each trap differ", "out of step"].filter((words) =>
      new RegExp(words).test(looking(`view=chain&${fields}`).markup()),
    ).length;
  const cases = [
    `board=${BOARDS.coin}&second=1`,
    "second=20",
    `board=${BOARDS.loop}&second=2`,
    `board=${BOARDS.loop}&second=1`,
  ];
  assert.deepEqual([...cases, `board=${BOARDS.traps}&second=5`].map(said), [0, 0, 1, 2, 2]);
  assert.match(
    looking(`view=token&board=${BOARDS.traps}&watch=2`).markup(),
    /never approaches the long run.*only up to 1,000 throws/,
  );
  assert.doesNotMatch(looking(`view=token&board=${BOARDS.deck}`).markup(), /never approaches|only up to/);
});

test("a URL without its seeds gives each person other dice on the same screen", () => {
  const url = withoutSeeds(
    writeUrl(looking("view=token&board=4.1d6&pin.faces=4&pin.games=1&pin.turns=1&pin.seed=5").state),
  );
  assert.equal(
    url,
    "#monopoly=1&faces=6&games=1&turns=1&jail_ends_turn=true&view=token&pin.faces=4&pin.games=1&pin.turns=1&board=4.1d6",
  );
  const [one, other] = [0, 1].map(() => monopolyTab(url.replace("#monopoly=1&", "")).downloads().rows());
  assert.notDeepEqual(...[one, other].map((rows) => rows.map(({ token_1 }) => token_1)));
  assert.deepEqual(...[one, other].map((rows) => rows.map(({ low, high }) => [low, high])));
});

test("any ring draws and saves in every view, with no figure that is not a number", () => {
  const { below, pick } = seededRandom(38);
  for (let round = 0; round < 90; round++) {
    const squares = pick([2, 3, 5, 12, 13, 40]);
    const decks = [...new Set([0, 1, 2].map(() => below(squares)))].map((square) => {
      const size = pick([1, 1, 2, 20]);
      return { square, size, to: Array.from({ length: below(Math.min(size, 3) + 1) }, () => below(squares)) };
    });
    const board = writeRing({ squares, dice: pick([1, 2]), faces: pick([1, 2, 7]), decks });
    const choices = ["start", "second", "row", "column", "watch"]
      .map((name) => `${name}=${below(squares + 1)}`)
      .join("&");
    const steps = `step=${pick([0, 1, 60])}&power=${pick([1, 1, 2, 60])}&throws=${pick([0, 1, 10, 23, 1e5])}`;
    const tab = looking(`view=${["chain", "matrix", "token"][round % 3]}&board=${board}&${choices}&${steps}`);
    const sized = { ...tab.state, width: pick([310, 900]) };
    const pieces = [...tab.downloads().picture(), [spread, matrix, token][round % 3].board];
    const drawn = pieces.map((piece) => (typeof piece === "string" ? piece : textOfView(piece(sized))));
    assert.doesNotMatch(
      [tab.markup(), tab.csv(), ...drawn].join(),
      /NaN|Infinity|undefined|null|d="M"/,
      writeUrl(tab.state),
    );
  }
});

test("the manual's lesson is under 300 words", () => {
  const manual = readFileSync(new URL("../../docs/monopoly.md", import.meta.url), "utf8");
  const { length } = manual
    .match(/### A lesson on Markov chains(.*?)\n## /s)[1]
    .trim()
    .split(/\s+/);
  assert.ok(length > 100 && length < 300, `${length}`);
});
