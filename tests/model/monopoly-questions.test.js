import assert from "node:assert/strict";
import { test } from "node:test";
import { fileName, writeCsv } from "../../www/monopoly/io/files.js";
import { readLink, writeRun, writeView } from "../../www/monopoly/io/link.js";
import { forecastsOf, rentOf, spreadOf } from "../../www/monopoly/model/exact.js";
import { mark, tapSquare } from "../../www/monopoly/model/marks.js";
import { valuesOf } from "../../www/monopoly/model/presets.js";
import { checkRequest, shortestRequest } from "../../www/monopoly/model/settings.js";
import { createState } from "../../www/monopoly/model/state.js";
import { describeAnswer } from "../../www/monopoly/wording/answers.js";
import { groupName } from "../../www/monopoly/wording/rent.js";
import { assertRefused } from "./support.js";

function looking(look, options = {}) {
  const settings = checkRequest({ faces: 6, games: 1, turns: 1, options: { rules: "official", seed: 1, ...options } });
  return { ...createState(), run: { settings }, ...look };
}

const assertNear = (got, expected, tolerance = 1e-12) => assert.ok(Math.abs(got - expected) < tolerance, `${got}`);
const cellsOf = (csv) =>
  csv
    .trimEnd()
    .split("\r\n")
    .map((line) => JSON.parse(`[${line.replace(/(?<=,)(?=,)/g, "null")}]`));

test("from jail, paying and waiting stand side by side, whichever the rules choose", () => {
  for (const options of [{}, { jail: "wait" }]) {
    assert.match(
      describeAnswer(looking({ view: "next" }, options)),
      /40\.9% of the time if you pay, and 5\.7% if you wait/,
    );
  }
  // Two doubles reach St. James and Tennessee, and a third draws "back 3" to New York.
  assertNear(forecastsOf(looking({}, { rules: "euler" }))[1].rent, (550 + 550) / 36 + 600 / 576);
});

test("the first tap stands and later ones mark, and nobody stands on Go to Jail", () => {
  const state = looking({ view: "next", marks: {} }, { chance: [], chest: [] });
  for (const square of [37, 39, 38, 38]) tapSquare(state, square);
  mark(state, 39, 6);
  assert.deepEqual([state.from, state.marks], [37, { 39: 6 }]);
  assertNear(forecastsOf(state)[0].rent, 2000 / 36);
  assert.deepEqual(
    forecastsOf({ ...state, from: 30 }).map(({ square, way }) => [square, way]),
    [
      [10, "pay"],
      [10, "wait"],
    ],
  );
});

test("on a bare ring the odds spread from GO to an even 1 in 40", () => {
  const { faces, games, turns, ...options } = valuesOf("ring");
  const { distances, long_run } = spreadOf(looking({}, options).run.settings);
  assert.match(describeAnswer(looking({ view: "next" }, options)), /^From Jail, you hit [^,]* of the time\.$/);
  for (const share of long_run) assertNear(share, 1 / 40);
  assertNear(distances[0], 39 / 40);
  assertNear(spreadOf(looking({}, { ...options, three_doubles: true }).run.settings).shares[1][5], 4 / 36 + 2 / 1296);
  assert.ok(
    distances.every((distance, turn) => turn === 0 || distance < distances[turn - 1]) && distances.at(-1) < 1e-3,
  );
});

test("more opponents repay a set sooner, and a UK board has pounds and stations", () => {
  const { settings } = looking().run;
  const [one, four] = [1, 4].map((opponents) => rentOf(settings, opponents).best[0].payback);
  assertNear(one, 4 * four);
  assert.match(describeAnswer(looking({ view: "rent" })), /^Orange with hotels .* \$2,060, and against 3 opponents/);
  for (const state of [
    looking({ view: "rent" }, { edition: "uk_classic" }),
    looking({ view: "rent", naming: "uk_name" }),
  ]) {
    assert.deepEqual([describeAnswer(state).includes("£2,060"), groupName(state, "railroad")], [true, "Stations"]);
  }
});

test("the matrix saves as a square table whose rows add up to 1, and files say what rules they hold", () => {
  const [headings, ...rows] = cellsOf(writeCsv(looking({ view: "matrix" }, { jail: "wait" })));
  assert.deepEqual(headings, ["from", ...rows.map(([name]) => name), "rules"]);
  for (const row of rows)
    assertNear(
      row.slice(1, -1).reduce((sum, chance) => sum + chance),
      1,
    );
  for (const view of ["next", "chain", "rent"]) {
    assert.equal(
      cellsOf(writeCsv(looking({ view }, { chest: [] })))[1].at(-1),
      "faces=6&jail_ends_turn=true&chest=none",
    );
  }
  const rules = [{}, { rules: "euler" }, { chest: [] }, { chest: [0] }, { edition: "uk_classic" }, { unit: "turn" }];
  assert.equal(new Set(rules.map((options) => fileName(looking({ view: "rent" }, options)))).size, rules.length);
});

test("a link keeps the cards, the square, the marks and the turn", () => {
  const look = { view: "next", from: 7, ahead: 3, step: 9, opponents: 1, marks: { 0: 0, 5: 3 } };
  for (const options of [
    { chance: [5], chest: [] },
    { edition: "uk_classic", chest: [0, "jail"] },
  ]) {
    const state = looking(look, options);
    const read = readLink(writeRun(shortestRequest(state.run.settings)) + writeView(state));
    assert.deepEqual([checkRequest(read.request), read.look], [state.run.settings, { ...read.look, ...look }]);
  }
  for (const marks of ["40x0", "5x4", "5"]) {
    assertRefused(() => readLink(`#monopoly=1&faces=6&games=1&turns=1&marks=${marks}`), /damaged/);
  }
});
