// The `chainlab` command. `make check-package` runs it on each wrong program as a process, which takes a minute.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { read_position, resolve_chain, simulate } from "chainlab";
import { play } from "../programs/euler84.js";
import { chainlab, scratchFolder } from "./command.js";
import { SAMPLE } from "./support.js";

const PROGRAM = [process.execPath, "tests/programs/baekjoon.js"];

const checkScript = (script, ...options) => chainlab(["check", "puyo", ...options, "--", "sh", "-c", script]);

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

test("a crash, a hang, endless output and stray output are told apart, and are a verdict only beside an answer", async () => {
  for (const [script, sentence, ...options] of [
    ["echo 0; printf '\\033[31mOops\\n' >&2; exit 3", /exit status was 3.*errors end:\n {2}Oops\n/s],
    ["sleep 600", /still running after 0.5 seconds/, "--timeout", "0.5"],
    ["yes", /would not stop printing/],
    ["echo Answer: 0", /other than one number.*begins:\n {2}Answer: 0\n/s],
    ["true", /printed nothing/],
  ]) {
    const never = await checkScript(script, ...options);
    assert.deepEqual([never.code, never.output], [2, ""]);
    assert.match(never.errors, /^Your program could not be checked/);
    assert.match(never.errors, sentence);
    const once = await checkScript(`grep -q R || exec echo 0; ${script}`, ...options);
    assert.deepEqual([once.code, sentence.test(once.output)], [1, true], once.output);
  }
});

test("a program that ignores its input is told so", async () => {
  const { code, output } = await checkScript("echo -1");
  assert.deepEqual([code, /printed -1\.\n\n.*same number for every grid/.test(output)], [1, true], output);
});

test("nothing that a program started lives on, even in a group of its own, and no file is left", async () => {
  const env = { TMPDIR: scratchFolder() };
  const leaving = (name) => `set -m; (sleep 3; touch $TMPDIR/own-${name}) & set +m; (sleep 3; touch $TMPDIR/${name}) &`;
  const check = (script, ...options) => chainlab(["check", "puyo", ...options, "--", "bash", "-c", script], { env });
  const ends = await Promise.all([
    check(`${leaving("interrupted")} kill -INT $PPID; sleep 600`),
    check(`${leaving("answered")} echo 0`, "--grids", "1"),
    check(`${leaving("hung")} sleep 600`, "--timeout", "0.2"),
  ]);
  await sleep(3500);
  assert.deepEqual([ends.map(({ code }) => code), readdirSync(env.TMPDIR)], [[130, 0, 2], []]);
});

test("check monopoly gives its verdict in words, in JSON and in its exit code", async () => {
  const check = (throws, mistake, ...options) =>
    chainlab(["check", "monopoly", "--faces", "4", ...options], { input: play(4, throws, 1, mistake).join("\n") });
  const [right, few, wrong] = await Promise.all([check(1e6, {}, "--json"), check(1000), check(1e6, { size: 39 })]);
  assert.deepEqual([right.code, few.code, wrong.code], [0, 2, 1]);
  assert.deepEqual(JSON.parse(right.output), { verdict: "agrees", causes: [], squares: [] });
  assert.match(wrong.output, /this mistake:\n- The board wraps round wrongly/);
});

test("count and simulate answer the two problems", async () => {
  assert.equal((await chainlab(["count"], { input: SAMPLE.join("\r\n") })).output, "3\n");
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
    ["check puyo -u python3 main.py", /^-u is not an option.*\n.* -- COMMAND/],
    ["check puyo -- package.json/x", /^The command “package.json\/x” was not found[^\n]*\n$/],
    ["check puyo --json -- node mian.js", /could not be checked.*errors end.*MODULE_NOT_FOUND/s],
    ["check monopoly --faces", /^--faces needs a number/],
    ["chek puyo", /^“chek puyo” is not a chainlab command/],
    ["count tests", /^“tests” could not be read/],
    ["count no-such-file", /^The file “no-such-file” was not found/],
    ["count", /too long/, "RRGG..\n".repeat(1e6)],
    ["simulate 6 1.5 1", /^games: Type a whole number/],
  ]) {
    const { code, output, errors } = await chainlab(args.split(" ").filter(Boolean), { input, language });
    assert.deepEqual([code, output, sentence.test(errors)], [2, "", true], `${args}: ${errors}`);
  }
  assert.match((await chainlab(["check", "puyo", "--", ""])).errors, /^The command “” was not found[^\n]*\n$/);
  assert.match((await chainlab(["--help"])).output, /chainlab simulate FACES/);
});

test("it tells its version", async () => {
  assert.equal((await chainlab(["--version"])).output, `${JSON.parse(readFileSync("package.json")).version}\n`);
});

test("text is read as its byte-order mark says", async () => {
  const littleEndian = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const counts = play(4, 1e6, 1).join("\r\n");
  for (const encode of [littleEndian, (text) => littleEndian(text).swap16(), (text) => `\ufeff${text}`]) {
    assert.equal((await chainlab(["count"], { input: encode(SAMPLE.join("\r\n")) })).output, "3\n");
    assert.equal((await chainlab(["check", "monopoly", "--faces", "4"], { input: encode(counts) })).code, 0);
  }
  assert.match((await chainlab(["count"], { input: littleEndian("RRRR..".padEnd(1e6)) })).errors, /too long/);
});
