// The `chainlab` command. `make check-package` runs it on each wrong program as a process, which takes a minute.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { count_chains, read_position, resolve_chain, simulate, test_grids } from "chainlab";
import { describeFailure } from "../../npm/command/check-puyo.js";
import { search } from "../../npm/command/search.js";
import { loadWords, words } from "../../www/common/language.js";
import { countLinks, MISTAKES } from "../programs/baekjoon.js";
import { play } from "../programs/euler84.js";
import { SAMPLE } from "./support.js";

await Promise.all([loadWords("check"), loadWords("command")]);

const PROGRAM = [process.execPath, "tests/programs/baekjoon.js"];
const scratch = mkdtempSync(join(tmpdir(), "chainlab-"));
after(() => rmSync(scratch, { recursive: true }));

const start = (args, language = "en_US") =>
  spawn(process.execPath, ["npm/command/main.js", ...args], { env: { ...process.env, LC_ALL: `${language}.UTF-8` } });

async function chainlab(args, input = "", language = undefined) {
  const child = start(args, language);
  child.stdin.on("error", () => {}).end(input);
  const [output, errors, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  return { code, output, errors };
}

const checkScript = (script, ...options) => chainlab(["check", "puyo", ...options, "--", "sh", "-c", script]);

/** The search, with a function in place of a process. It answers later for some grids, so that runs overtake each other. */
function searchWith(answerTo, count = 200) {
  async function program(input, timeout) {
    if (input.charCodeAt(80) % 2) await new Promise(setImmediate);
    const answer = answerTo(input.trim().split("\n"), timeout);
    return { end: answer === undefined ? "hung" : "answered", answer, output: "", errors: "", milliseconds: 1 };
  }
  return search(test_grids(count), { program, jobs: 3, timeout: 5000, onProgress() {} });
}

test("there is a wrong program for every mistake that can be named", () => {
  assert.deepEqual(Object.keys(MISTAKES).sort(), Object.keys(words.check.baekjoon.mistakes).sort());
});

for (const mistake of Object.keys(MISTAKES)) {
  test(`the twelve grids catch ${mistake}, and the report names it alone`, async () => {
    const { tried, failure, trials } = await searchWith((rows) => countLinks(rows, mistake));
    assert.equal(
      tried - 1,
      test_grids(12).findIndex(({ rows, chains }) => countLinks(rows, mistake) !== chains),
    );
    assert.notEqual(countLinks(failure.rows, mistake), count_chains(failure.rows));
    const named = describeFailure(failure, trials, tried, 5).match(/(?<=^- ).*/gm);
    assert.deepEqual(named, [words.check.baekjoon.mistakes[mistake]]);
  });
}

test("a mistake that only a drawn grid shows is shrunk, and is not given a name", async () => {
  const { tried, failure, trials } = await searchWith((rows) => (rows[11].includes("BBBBB") ? 0 : countLinks(rows)));
  assert.ok(tried > 12);
  assert.equal(failure.rows.join("").replaceAll(".", ""), "BBBBB");
  assert.doesNotMatch(describeFailure(failure, trials, tried, 5), /likely/);
});

test("a grid on which the program is only slow is not reported as a hang", async () => {
  const needs = (rows) => (rows[0] === "RRRR.." ? Infinity : rows[0] === "......" ? 1 : 2000);
  const { failure } = await searchWith((rows, timeout) => (needs(rows) > timeout ? undefined : countLinks(rows)));
  assert.equal(failure.rows[0], "RRRR..");
});

test("a right program passes, and a wrong one is reported with its fields and a URL", async () => {
  const right = await chainlab(["check", "puyo", "--json", "--grids", "14", "--", ...PROGRAM]);
  assert.deepEqual(right, { code: 0, output: '{"passed":true,"grids":14}\n', errors: "" });

  const { code, output } = await chainlab(["check", "puyo", "--grids=3", "--", ...PROGRAM, "stops_at_sparse_row"]);
  const { rows } = read_position(output.match(/#puyo=\S+/)[0]);
  assert.equal(code, 1);
  assert.ok(output.includes(`${rows.slice(1).join("\n")}\n\nThe right answer is 1.\nYour program printed 0.`), output);
  assert.ok(output.includes(`link:\n1\n${resolve_chain(rows).rows.slice(1).join("\n")}`), output);
});

test("with --json a failure has its grid and both answers, and nothing else", async () => {
  const { code, output } = await checkScript("echo 7", "--json");
  const failure = { passed: false, grids: 1, rows: Array(12).fill("......"), expected: 0, got: 7 };
  assert.deepEqual([code, JSON.parse(output)], [1, failure]);
});

test("a crash, a hang, endless output and stray output each fail, and are told apart", async () => {
  for (const [script, sentence, ...options] of [
    [
      "echo 0; printf '\\033[31mOops\\n' >&2; exit 3",
      /^Your program fails even on an empty.*exit status was 3.*errors end:\n {2}Oops\n$/s,
    ],
    ["sleep 600", /still running after 0.1 seconds/, "--timeout", "0.1"],
    ["yes", /would not stop printing/],
    ["echo Answer: 0", /other than one number[\s\S]*begins:\n {2}Answer: 0\n/],
    ["true", /printed nothing/],
    ["echo -1", /printed -1\.\n\nNo mistake that we know/],
  ]) {
    const { code, output } = await checkScript(script, ...options);
    assert.deepEqual([code, sentence.test(output)], [1, true], output);
  }
});

test("nothing that a program started lives on, whether it answers, hangs or is interrupted", async () => {
  const leaving = (name) => `(sleep 1; touch '${scratch}/${name}') &`;
  const interrupted = start([
    "check",
    "puyo",
    "--",
    "sh",
    "-c",
    `${leaving("interrupted")} kill -INT $PPID; sleep 600`,
  ]);
  const [[code], answered, hung] = await Promise.all([
    once(interrupted, "exit"),
    checkScript(`${leaving("answered")} echo 0`, "--grids", "1"),
    checkScript(`${leaving("hung")} sleep 600`, "--timeout", "0.1"),
  ]);
  await sleep(1500);
  assert.deepEqual([code, answered.code, hung.code, readdirSync(scratch)], [130, 0, 1, []]);
});

test("check monopoly gives its verdict in words, in JSON and in its exit code", async () => {
  const check = (throws, mistake, ...options) =>
    chainlab(["check", "monopoly", "--faces", "4", ...options], play(4, throws, 1, mistake).join("\n"));
  const [right, few, wrong] = await Promise.all([check(1e6, {}, "--json"), check(1000), check(1e6, { size: 39 })]);
  assert.deepEqual([right.code, few.code, wrong.code], [0, 2, 1]);
  assert.deepEqual(JSON.parse(right.output), { verdict: "agrees", causes: [], squares: [] });
  assert.match(wrong.output, /this mistake:\n- The board wraps round wrongly/);
});

test("count and simulate answer the two problems", async () => {
  assert.equal((await chainlab(["count"], SAMPLE.join("\r\n"))).output, "3\n");
  assert.equal((await chainlab(["simulate", "4", "1,000", "1e3", "--seed", "84"])).output, "101524\n");
  const { output } = await chainlab(["simulate", "6", "10", "10", "--seed=1", "--json"]);
  assert.deepEqual(JSON.parse(output), simulate(6, 10, 10, { seed: 1 }));
});

test("what it cannot check exits with 2, and says why on standard error", async () => {
  for (const [args, sentence, input, language] of [
    ["", /^Usage:\n/],
    ["check puyo --json -- no-such-command", /“no-such-command” was not found/],
    ["check puyo -- tests/programs/baekjoon.js", /could not be started \(EACCES\)/],
    ["check puyo", /^Usage: chainlab check puyo/],
    ["check puyo --grids 10001 -- true", /^--grids: That number is too large/],
    ["check puyo --timeout soon -- true", /^--timeout must be a number/],
    ["check monopoly", /--faces 4/],
    ["check monopoly --faces 4", /숫자가 3개/, "1 2 3", "ko_KR"],
    ["count --faces 4", /^--faces is not an option.*\nUsage: chainlab count/],
    ["check puyo python3 -u main.py", /^-u is not an option.*\n.* -- COMMAND/],
    ["check monopoly --faces", /^--faces needs a number/],
    ["chek puyo", /^“chek puyo” is not a chainlab command/],
    ["count tests", /^“tests” could not be read/],
    ["count no-such-file", /^The file “no-such-file” was not found/],
    ["count", /too long/, "RRGG..\n".repeat(1e6)],
    ["simulate 6 1.5 1", /^games: Type a whole number/],
  ]) {
    const { code, output, errors } = await chainlab(args.split(" ").filter(Boolean), input, language);
    assert.deepEqual([code, output, sentence.test(errors)], [2, "", true], `${args}: ${errors}`);
  }
  assert.match((await chainlab(["--help"])).output, /chainlab simulate FACES/);
});

test("the files of the package are enough to run the command", () => {
  const { bin, files } = JSON.parse(readFileSync("package.json", "utf8"));
  const installed = join(scratch, "package");
  for (const path of ["package.json", ...files]) cpSync(path, join(installed, path), { recursive: true });
  const options = { input: "RRRR..", encoding: "utf8" };
  assert.equal(execFileSync(process.execPath, [join(installed, bin.chainlab), "count"], options), "1\n");
});
