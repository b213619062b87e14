// The command's search for a failing grid, and its report, with a function in place of a process.
import assert from "node:assert/strict";
import { test } from "node:test";
import { count_chains, test_grids } from "chainlab/puyo";
import { describeFailure } from "../../npm/command/report.js";
import { search } from "../../npm/command/search.js";
import { suspect } from "../../www/check/baekjoon/suspect.js";
import { loadLanguage, words } from "../../www/common/language.js";
import { countLinks, MISTAKES, UNKNOWN_MISTAKES, VARIANTS } from "../programs/baekjoon.js";

await loadLanguage("en");

/** Runs overtake each other. `answerTo` gets the rows, the timeout, and whether another copy ran meanwhile. */
function searchWith(answerTo) {
  const running = new Set();
  async function program(input, timeout) {
    const copy = {};
    running.add(copy);
    for (const each of running) each.hadCompany ||= running.size > 1;
    await (input.charCodeAt(80) % 2 && new Promise(setImmediate));
    running.delete(copy);
    const answer = answerTo(input.trim().split("\n"), timeout, copy.hadCompany);
    return { end: answer === undefined ? "hung" : "answered", answer, output: "", errors: "", milliseconds: 1 };
  }
  return search(test_grids(200), { program, jobs: 3, timeout: 5000, onProgress() {} });
}

const namedIn = (outcome) => describeFailure(outcome.failure, outcome, 5).match(/(?<=^- ).*/gm);

test("there is a wrong program for every mistake that can be named", () => {
  assert.deepEqual(Object.keys(MISTAKES).sort(), Object.keys(words.check.baekjoon.mistakes).sort());
});

for (const mistake of Object.keys(MISTAKES)) {
  test(`the twelve grids catch ${mistake}, and the report names it alone`, async () => {
    const outcome = await searchWith((rows) => countLinks(rows, mistake));
    const { tried, failure } = outcome;
    assert.equal(
      tried - 1,
      test_grids(12).findIndex(({ rows, chains }) => countLinks(rows, mistake) !== chains),
    );
    assert.notEqual(countLinks(failure.rows, mistake), count_chains(failure.rows));
    assert.deepEqual(namedIn(outcome), [words.check.baekjoon.mistakes[mistake]]);
  });
}

test("a mistake that only a drawn grid shows is shrunk, and is not given a name", async () => {
  const { tried, failure, trials } = await searchWith((rows) => (rows[11].includes("BBBBB") ? 0 : countLinks(rows)));
  assert.ok(tried > 12);
  assert.equal(failure.rows.join("").replaceAll(".", ""), "BBBBB");
  assert.equal(namedIn({ tried, failure, trials }), null);
});

test("a grid on which the program is only slow is not reported as a hang", async () => {
  const needs = (rows) => (rows[0] === "RRRR.." ? Infinity : rows[0] === "......" ? 1 : 2000);
  const { failure } = await searchWith((rows, timeout) => (needs(rows) > timeout ? undefined : countLinks(rows)));
  assert.equal(failure.rows[0], "RRRR..");
});

test("a known mistake is named when it is made in another way", async () => {
  for (const [name, mistake] of VARIANTS) {
    assert.deepEqual(namedIn(await searchWith((rows) => countLinks(rows, mistake))), [
      words.check.baekjoon.mistakes[name],
    ]);
  }
});

test("an unknown mistake gets no name, from the command or from the twelve grids alone", async () => {
  for (const [name, mistake] of Object.entries(UNKNOWN_MISTAKES)) {
    assert.equal(namedIn(await searchWith((rows) => countLinks(rows, mistake))), null, name);
    assert.deepEqual(
      suspect(test_grids(12).map(({ rows }) => ({ rows, answer: countLinks(rows, mistake) }))),
      [],
      name,
    );
  }
});

test("a right program passes though its copies disturb each other, or its first start is slow", async () => {
  let runs = 0;
  for (const [answerTo, wasUnsteady] of [
    [(rows, _, hadCompany) => (hadCompany ? 7 : countLinks(rows)), true],
    [(rows, _, hadCompany) => (hadCompany && rows[0] !== "......" ? undefined : countLinks(rows)), true],
    [(rows) => (runs++ === 0 ? undefined : countLinks(rows)), false],
  ]) {
    const outcome = await searchWith(answerTo);
    assert.deepEqual([outcome.tried, outcome.failure, outcome.wasUnsteady], [200, undefined, wasUnsteady]);
  }
});

test("a wrong program whose copies disturb each other is reported by what it answers alone", async () => {
  const outcome = await searchWith((rows, _, hadCompany) => (hadCompany ? 7 : countLinks(rows, "short_fall")));
  assert.equal(outcome.failure.run.answer, countLinks(outcome.failure.rows, "short_fall"));
  assert.deepEqual(namedIn(outcome), [words.check.baekjoon.mistakes.short_fall]);
});

test("a program whose answer varies is told so, and is given no mistake's name", async () => {
  let runs = 0;
  const outcome = await searchWith((rows) => countLinks(rows) + Number(++runs % 7 === 0));
  assert.ok(describeFailure(outcome.failure, outcome, 5).includes(words.command.varies));
  assert.equal(namedIn(outcome), null);
});
