import "./dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  applyPreset,
  changeEdition,
  changeRules,
  chooseQuestion,
  errorsOf,
  form,
  submit,
  type,
} from "../../www/monopoly/core/form.js";
import { chooseView } from "../../www/monopoly/core/state.js";
import { groupName, levelNames } from "../../www/monopoly/core/wording.js";
import { writeUrl } from "../../www/monopoly/exchange/url.js";
import { spreadOf } from "../../www/monopoly/questions/chain/spread/odds.js";
import { sortBy } from "../../www/monopoly/questions/landing/question.js";
import { exposuresOf, mark, sceneOf, tapSquare } from "../../www/monopoly/questions/next/marking.js";
import { params as nextLook } from "../../www/monopoly/questions/next/question.js";
import { params as rentLook } from "../../www/monopoly/questions/rent/question.js";
import { rentOf } from "../../www/monopoly/questions/rent/sets/ranking.js";
import { BARE_RING, monopolyTab } from "./monopoly.js";
import { assertRefused } from "./support.js";

const looking = (fields) => monopolyTab(`faces=6&games=1&turns=1&seed=1&${fields}`);
const official = (fields) => looking(`rules=official&${fields}`);
const assertNear = (got, expected, tolerance = 1e-12) => assert.ok(Math.abs(got - expected) < tolerance, `${got}`);

test("from jail, paying and waiting stand side by side, whichever the rules choose", () => {
  for (const jail of ["pay", "wait"]) {
    assert.match(official(`view=next&jail=${jail}`).answer(), /40\.9% of the time if you pay, and 5\.7% if you wait/);
  }
});

test("the first tap stands and later ones mark", () => {
  const { state } = official("view=next&marks=none&chance=none&chest=none");
  for (const square of [37, 39, 38, 38]) tapSquare(state, square);
  mark(state, 39, 6);
  assert.deepEqual(sceneOf(state), { from: 37, ahead: 1, marks: { 39: 6 }, hasGame: false, usesGame: false });
  assertNear(exposuresOf(state)[0].rent, 2000 / 36);
});

test("on a bare ring the odds spread from GO to an even 1 in 40", () => {
  const { state, update, answer } = official("view=next&board=real");
  update(changeRules, BARE_RING);
  const { distances, long_run } = spreadOf(state).first;
  assert.match(answer(), /^From Jail, you stop on [^,]* of the time\.$/);
  for (const share of long_run) assertNear(share, 1 / 40);
  assertNear(distances[0], 39 / 40);
  assert.ok(
    distances.every((distance, turn) => turn === 0 || distance < distances[turn - 1]) && distances.at(-1) < 1e-3,
  );
  update(changeRules, { three_doubles: true });
  assertNear(spreadOf(state).first.shares[1][5], 4 / 36 + 2 / 1296);
});

test("more opponents repay a set sooner, and a UK board has pounds and stations", () => {
  const [one, four] = [1, 4].map((opponents) => rentOf(official(`opponents=${opponents}`).state).best[0].payback);
  assertNear(one, 4 * four);
  assert.match(official("view=rent").answer(), /^Orange with hotels .* \$2,060, and against 3 opponents/);
  for (const fields of ["edition=uk_classic", "naming=uk_name"]) {
    const { state, answer } = official(`view=rent&${fields}`);
    assert.deepEqual([answer().includes("£2,060"), groupName(state, "railroad")], [true, "Stations"]);
  }
});

test("the matrix saves as a square table whose rows add up to 1, and files say what rules they hold", () => {
  const [headings, ...rows] = official("view=matrix&jail=wait").cells();
  assert.deepEqual(headings, ["from", ...rows.map(([name]) => name), "rules", "name", "power"]);
  for (const row of rows)
    assertNear(
      row.slice(1, -3).reduce((sum, chance) => sum + chance),
      1,
    );
  for (const view of ["next", "chain", "rent"]) {
    const [{ rules }] = official(`view=${view}&chest=none`).downloads().rows();
    assert.equal(rules, "faces=6&jail_ends_turn=true&chest=none");
  }
  const rules = ["rules=official", "rules=euler", "chest=none", "chest=0", "edition=uk_classic", "unit=turn"];
  assert.equal(new Set(rules.map((fields) => looking(`view=rent&${fields}`).downloads().fileName)).size, rules.length);
});

test("a CSV keeps its released columns in their places, and holds the figures on screen", () => {
  const [next, rent] = ["next", "rent"].map((view) => official(`view=${view}&naming=uk_name`));
  assert.match(String(rent.cells()[0]), /^group,houses,cost,income,payback,opponents,rules,/);
  assert.match(String(next.cells()[0]), /^square,code,us_name,uk_name,group,from,jail,turns,hit,rules,/);
  const rows = next.downloads().rows();
  const marked = rows.filter(({ marked, jail }) => marked && jail === "wait");
  assert.deepEqual(
    marked.map(({ square, level }) => `${square}: ${level}`),
    ["16: 3 houses", "18: 3 houses", "19: 3 houses"],
  );
  assert.equal(rows[0].any_mark.toFixed(3), "0.409");
  assertNear(marked[0].expected_rent, 1100 / 36 + 600 / 576);
  assert.deepEqual([rows[0].currency, rent.downloads().rows()[0].currency], ["GBP", "GBP"]);
});

test("Next turn says what it leaves out, on screen and in its picture's key", () => {
  const tab = official("view=next");
  for (const text of [tab.markup(), tab.pictureText().join(" ")])
    assert.match(text, /not counted if Go to Jail.*fine is \$50/);
  assert.match(tab.pictureText()[0], /● is where.*red: St\. James Place \(3 houses\).*Wait \$31\.60/);
});

test("a mark's level is in the CSV as the page has it in English", () => {
  for (const marks of ["1x0.3x1.6x2.8x3.9x4.11x5.13x6", "5x0.15x3.12x1.30x0"]) {
    const tab = official(`view=next&from=0&marks=${marks}`);
    for (const { square, level } of tab.downloads().rows())
      assert.equal(level, levelNames(tab.state, square)[nextLook.of(tab.state).marks[square]]);
  }
});

test("a saved picture lists an edited deck, and explains each of its charts", () => {
  assert.deepEqual(official("view=matrix&chance=0.back_3&chest=none").pictureText(), [
    "Chance cards that move the token: GO and Back 3.",
    "No Community Chest card moves the token.",
  ]);
  assert.deepEqual(official("view=matrix").pictureText(), []);
  assert.match(official("view=chain").pictureText().at(-1), /^Distance from the long run/);
  assert.deepEqual(official("view=rent&set=green").pictureText().slice(1), ["Green: cost and income.", "Green: rent."]);
});

test("a preset and an edition change only what they name", () => {
  const { state, update } = monopolyTab("faces=4&games=7&turns=9&seed=1&chest=0");
  const values = () => form.of(state).values;
  update(changeEdition, "uk_classic");
  assert.deepEqual(
    [values().chest, values().chance],
    [[0], looking("edition=uk_classic").state.run.settings.options.chance],
  );
  update(changeRules, BARE_RING);
  update(changeEdition, "us");
  assert.deepEqual([values().faces, values().chance, values().chest], ["4", [], []]);
  update(applyPreset, "official");
  assert.deepEqual([values().faces, values().games, values().turns], ["6", "7", "9"]);
});

test("a URL keeps the cards, and how every question was left", () => {
  for (const cards of ["chance=5&chest=none", "edition=uk_classic&chest=0.jail"]) {
    const { state, update } = looking(`${cards}&view=matrix&from=7&ahead=3&step=9&opponents=1&marks=0x0.5x3`);
    update(chooseQuestion, "landing");
    update(chooseView, "table");
    update(sortBy, "name");
    update(chooseQuestion, "rent");
    update(rentLook.set, { set: "green" });
    const looks =
      "view=rent&landing=table&chain=matrix&sort=name&rising=true&from=7&ahead=3&marks=0x0.5x3&step=9&opponents=1&set=green";
    const fields = `faces=6&games=1&turns=1&${cards}&seed=1&${looks}`;
    assert.deepEqual([writeUrl(state), writeUrl(monopolyTab(fields).state)], Array(2).fill(`#monopoly=1&${fields}`));
  }
});

test("a URL with a view or a choice that no question has is refused", async () => {
  for (const field of ["marks=40x0", "marks=5x4", "marks=5", "set=mauve", "sort=x", "landing=next", "view=x"]) {
    assertRefused(() => monopolyTab(`faces=6&games=1&turns=1&${field}`), /damaged/);
  }
});

test("a wrong number does not block a change of rules, and keeps its text and its error", () => {
  const { update, csv, markup } = looking("view=bars");
  update(type, { games: "abc" });
  update(changeRules, { three_doubles: false });
  assert.match(markup(), /abc.*Type a whole number/s);
  update(chooseQuestion, "rent");
  assert.equal(csv(), looking("view=rent&three_doubles=false").csv());
  update(chooseQuestion, "landing");
  assert.match(markup(), /abc.*Type a whole number/s);
});

test("rules that are refused say so in any question, whatever else is wrong, until they are mended", () => {
  const { state, update, markup } = looking("view=rent&jail=wait");
  update(type, { games: "abc" });
  update(changeRules, { jail_ends_turn: false });
  assert.match(markup(), /can wait in jail only if/);
  update(changeRules, { jail: "pay" });
  assert.deepEqual([Object.keys(errorsOf(state)), state.run.settings.options.jail_ends_turn], [["games"], false]);
});

test("dice that were typed count once the question changes, and wrong ones start nothing", () => {
  const { state, update } = looking("view=bars");
  update(type, { faces: "４" });
  update(chooseQuestion, "next");
  const { run } = state;
  assert.deepEqual([run.settings.faces, form.of(state).values.faces], [4, "4"]);
  update(type, { faces: "four" });
  update(submit);
  assert.deepEqual([state.run === run, Object.keys(errorsOf(state))], [true, ["faces"]]);
});
