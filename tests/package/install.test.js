// Installs chainlab outside the checkout, in each way that the docs offer, and does the main job with it.
// The git installs take what is committed.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { BROWSERS } from "../../scripts/browsers.js";
import { serveFolder } from "../../scripts/static-server.js";
import english from "../../www/locales/en/check.js";
import { MISTAKES } from "../programs/baekjoon.js";

const GIT_URL = pathToFileURL(resolve(".")).href;
const JOB = `[count_chains(".Y.... .YG... RRYG.. RRYGG."), simulate(4, 10000, 1000, { seed: 84 }).modal].join(" ")`;
const PROGRAM = [process.execPath, resolve("tests/programs/baekjoon.js")];
const ANSWER = "3 101524";

const root = mkdtempSync(join(tmpdir(), "chainlab-"));
after(() => rmSync(root, { recursive: true }));

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();

const chainlab = (folder, args, input) =>
  spawnSync(join(folder, "node_modules/.bin/chainlab"), args, {
    input,
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  });

function project(name, files) {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name, path)), { recursive: true });
    writeFileSync(join(root, name, path), contents);
  }
  return join(root, name);
}

async function titleOf(folder, path) {
  const [server, browser] = [await serveFolder(folder), await chromium.launch(BROWSERS.chromium)];
  try {
    const page = await browser.newPage();
    await page.goto(server.url + path);
    await page.waitForFunction(() => document.title);
    return await page.title();
  } finally {
    await browser.close();
    server.close();
  }
}

const pageImporting = (from) =>
  `<script type="module">import init, { count_chains, simulate } from "${from}"; await init(); document.title = ${JOB};</script>`;

const SOURCES = {
  tarball: () => join(root, run(".", "npm", "pack", "--pack-destination", root).split("\n").at(-1)),
  git: () => `git+${GIT_URL}`,
};

for (const [source, locate] of Object.entries(SOURCES)) {
  const folder = project(source, {
    "package.json": '{ "type": "module" }',
    "main.js": `import { count_chains, simulate } from "chainlab"; console.log(${JOB});`,
    "main.ts": `import { type Chain, resolve_chain, simulate } from "chainlab";
      export const chain: Chain = resolve_chain(["RRRR.."], { drop_first: true });
      // @ts-expect-error
      simulate(6, 1, 1, { rules: "house" });`,
    "plain.html": pageImporting("./node_modules/chainlab/npm/index.js"),
    "index.html": pageImporting("chainlab"),
  });
  before(() => run(folder, "npm", "install", locate()));

  test(`from the ${source}: Node`, () => assert.equal(run(folder, "node", "main.js"), ANSWER));

  test(`from the ${source}: the command`, () => {
    assert.equal(chainlab(folder, ["count"], ".Y.... .YG... RRYG.. RRYGG.").stdout, "3\n");
    const { counts } = JSON.parse(chainlab(folder, ["simulate", "6", "1000", "1000", "--seed", "84", "--json"]).stdout);
    assert.match(
      chainlab(folder, ["check", "monopoly", "--faces", "4"], counts.join()).stdout,
      /fit dice with 6 faces, not 4/,
    );
    assert.match(chainlab(folder, ["check", "puyo", "--", ...PROGRAM]).stdout, /right on all 200 grids/);
  });

  test(`from the ${source}: TypeScript`, () => {
    assert.equal(run(folder, "tsc", "--noEmit", "--strict", "--module", "nodenext", "main.ts"), "");
  });

  test(`from the ${source}: a plain page`, async () => assert.equal(await titleOf(folder, "plain.html"), ANSWER));

  test(`from the ${source}: Vite`, async () => {
    run(folder, "vite", "build");
    assert.equal(await titleOf(join(folder, "dist"), ""), ANSWER);
  });
}

test("the installed command names the mistake of each wrong program", () => {
  for (const mistake of Object.keys(MISTAKES)) {
    const { status, stdout } = chainlab(join(root, "tarball"), ["check", "puyo", "--", ...PROGRAM, mistake]);
    assert.deepEqual([status, stdout.match(/(?<=^- ).*/gm)], [1, [english.check.baekjoon.mistakes[mistake]]]);
  }
});

test("the crate, as a git dependency", () => {
  const folder = project("crate", {
    "Cargo.toml": `[package]\nname = "user"\nedition = "2024"\n[dependencies]\nchainlab = { git = "${GIT_URL}" }\n`,
    "src/main.rs": `use chainlab::{monopoly::*, puyo::*};
      fn main() -> chainlab::Result<()> {
          let run = simulate(4, 1000, 1000, Rules::EULER, Decks::Cycled, 84)?;
          Ok(println!("{} {}", count_chains(".Y.... .YG... RRYG.. RRYGG.".parse()?), run.modal))
      }`,
  });
  assert.equal(run(folder, "cargo", "run", "--quiet"), ANSWER);
});
