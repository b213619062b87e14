// `chainlab check puyo` passes right programs, however they read and print.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { test } from "node:test";
import { chainlab, scratchFolder } from "./command.js";

const cwd = scratchFolder();
cpSync("tests/fixtures/solutions", cwd, { recursive: true });

const check = (...args) => chainlab(["check", "puyo", "--grids=4", "--jobs=4", "--timeout=60", ...args], { cwd });
const PASSED = { code: 0, output: "Your program is right on all 4 grids.\n", errors: "" };

for (const [command, ways, [compiler, ...source] = []] of [
  ["python3 main.py", "input readline buffer descriptor name size mmap fileinput debugging"],
  ["node main.cjs", "name descriptor files colored readline stream"],
  ["./a.out", "cin scanf freopen fread mmap", ["c++", "main.cpp"]],
  ["java -cp . Main", "scanner reader name", ["javac", "Main.java"]],
]) {
  test(`${command} passes in each of its ways`, async () => {
    if (compiler) execFileSync(compiler, source, { cwd });
    for (const way of ways.split(" ")) assert.deepEqual(await check("--", ...command.split(" "), way), PASSED, way);
  });
}

test("a program whose copies share a scratch file passes", async () => {
  const { code, output } = await check("--", "python3", "main.py", "scratch");
  assert.deepEqual([code, output.startsWith(PASSED.output.trim())], [0, true], output);
});

test("without the two dashes, which PowerShell drops, the program still gets its own options", async () => {
  assert.deepEqual(await check("java", "-classpath", ".", "-Dfile.encoding=UTF-8", "Main", "reader"), PASSED);
  const script = '[ "$*" = "-v --faces 4 --fast" ] && python3 main.py input';
  const { output } = await check("sh", "-c", script, "sh", "-v", "--faces", "4", "--grids", "2", "--fast", "--json");
  assert.equal(output, '{"passed":true,"grids":2}\n');
});
