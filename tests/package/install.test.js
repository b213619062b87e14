// Installs chainlab outside the checkout, in each way that the docs offer, and does the main job with it.
// The git installs take what is committed.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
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
const WEBPACK = ["webpack@5.114.5", "webpack-cli@7.3.4"];
const WASM = "wasm32-unknown-unknown";
const MANUAL = readFileSync("docs/api.md", "utf8");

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

/** Reports an error in the title too, where a test can read it. */
const PAGE_SCRIPT = `import init, { count_chains, simulate } from "chainlab";
  init().then(() => ${JOB}).catch(String).then((title) => { document.title = title; });`;
const oneGameScript = (game, job) => `import init, * as engine from "chainlab/${game}";
  init().then(() => engine.${job}).catch(String).then((title) => { document.title = title; });`;
const GAMES = {
  puyo: ['count_chains(".Y.... .YG... RRYG.. RRYGG.")', "3"],
  monopoly: ["simulate(4, 10000, 1000, { seed: 84 }).modal", "101524"],
};
const pageRunning = (script) => `<script type="module" src="${script}"></script>`;
const exampleIn = (language) => MANUAL.split(`\`\`\`${language}\n`)[1].split("```")[0];
const wasmFilesIn = (folder) => readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".wasm"));

const SOURCES = {
  tarball: () => join(root, run(".", "npm", "pack", "--pack-destination", root).split("\n").at(-1)),
  git: () => `git+${GIT_URL}`,
};

for (const [source, locate] of Object.entries(SOURCES)) {
  const folder = project(source, {
    "package.json": '{ "type": "module" }',
    "main.js": `import { count_chains, simulate } from "chainlab"; console.log(${JOB});`,
    "main.ts": `import { type Chain, resolve_chain, simulate } from "chainlab";
      import { type Grid, count_chains } from "chainlab/puyo";
      import { type Rules, exact_odds } from "chainlab/monopoly";
      export const answers = [count_chains("RRRR.." satisfies Grid), exact_odds(6, { jail: "wait" } satisfies Rules)];
      export const chain: Chain = resolve_chain(["RRRR.."], { drop_first: true });
      // @ts-expect-error
      simulate(6, 1, 1, { rules: "house" });`,
    "manual.html": exampleIn("html"),
    "plain.html": `<script type="module">${PAGE_SCRIPT.replace("chainlab", "./node_modules/chainlab/npm/index.js")}</script>`,
    "page.js": PAGE_SCRIPT,
    "index.html": pageRunning("./page.js"),
    "esm/index.html": pageRunning("./page.js"),
    "iife/index.html": '<script src="./page.js"></script>',
    "out/index.html": pageRunning("./page.js"),
    "webpack/index.html": '<script src="./main.js"></script>',
  });
  let installation;
  before(() => {
    installation = spawnSync("npm", ["install", locate()], { cwd: folder, encoding: "utf8" });
    assert.equal(installation.status, 0, installation.stderr);
  });

  if (source === "tarball") {
    test("the tarball installs with no warning of its scripts", () =>
      assert.doesNotMatch(installation.stderr, /script/));
  }

  test(`from the ${source}: Node`, () => assert.equal(run(folder, "node", "main.js"), ANSWER));

  test(`from the ${source}: the command`, () => {
    assert.equal(chainlab(folder, ["count"], ".Y.... .YG... RRYG.. RRYGG.").stdout, "3\n");
    const { counts } = JSON.parse(chainlab(folder, ["simulate", "6", "1000", "1000", "--seed", "84", "--json"]).stdout);
    assert.match(
      chainlab(folder, ["check", "monopoly", "--faces", "4"], counts.join()).stdout,
      /fit dice with 6 sides, not 4/,
    );
    assert.match(chainlab(folder, ["check", "puyo", "--", ...PROGRAM]).stdout, /right on all 200 grids/);
  });

  test(`from the ${source}: TypeScript`, () => {
    assert.equal(run(folder, "tsc", "--noEmit", "--strict", "--module", "nodenext", "main.ts"), "");
  });

  test(`from the ${source}: a plain page, and the manual's`, async () => {
    assert.equal(await titleOf(folder, "plain.html"), ANSWER);
    assert.equal(await titleOf(folder, "manual.html"), "1");
  });

  test(`from the ${source}: Vite`, async () => {
    run(folder, "vite", "build");
    assert.equal(await titleOf(join(folder, "dist"), ""), ANSWER);
    assert.equal(wasmFilesIn(join(folder, "dist")).length, 1);
  });

  for (const format of ["esm", "iife"]) {
    test(`from the ${source}: esbuild, as ${format}`, async () => {
      run(folder, "esbuild", "page.js", "--bundle", `--format=${format}`, `--outdir=${format}`);
      assert.equal(await titleOf(join(folder, format), ""), ANSWER);
    });
  }
}

const fromTarball = join(root, "tarball");

test("the manual's recipe for esbuild works, and the page asks for its last step if that is left out", async () => {
  const [bundle, copy] = exampleIn("sh").split("\n");
  run(fromTarball, "sh", "-c", bundle);
  assert.match(await titleOf(join(fromTarball, "out"), ""), /404.* copy \S+chainlab_bg\.wasm beside the bundle/);
  run(fromTarball, "sh", "-c", copy);
  assert.equal(await titleOf(join(fromTarball, "out"), ""), ANSWER);
});

test("webpack", async () => {
  run(fromTarball, "npm", "install", ...WEBPACK);
  run(fromTarball, "npx", "webpack", "./page.js", "--mode", "production", "--output-path", "webpack");
  assert.equal(await titleOf(join(fromTarball, "webpack"), ""), ANSWER);
  assert.equal(wasmFilesIn(join(fromTarball, "webpack")).length, 1);
});

for (const [game, [job, answer]] of Object.entries(GAMES)) {
  test(`chainlab/${game} works in Node, Vite and esbuild, and brings only its own wasm`, async () => {
    const folder = project(`tarball/${game}`, {
      "main.js": `import * as engine from "chainlab/${game}"; console.log(engine.${job});`,
      "page.js": oneGameScript(game, job),
      "index.html": pageRunning("./page.js"),
      "esm/index.html": pageRunning("./page.js"),
    });
    assert.equal(run(folder, "node", "main.js"), answer);

    run(folder, "vite", "build");
    assert.equal(await titleOf(join(folder, "dist"), ""), answer);
    assert.match(wasmFilesIn(join(folder, "dist")).join(), new RegExp(`^assets/${game}_bg[^,]*$`));

    run(folder, "esbuild", "page.js", "--bundle", "--format=esm", "--outdir=esm");
    assert.equal(await titleOf(join(folder, "esm"), ""), answer);
    assert.ok(statSync(join(folder, "esm/page.js")).size < statSync("www/pkg/chainlab_bg.wasm").size);
  });
}

test("the command, installed globally from a fresh clone", () => {
  const [clone, prefix] = [join(root, "clone"), join(root, "global")];
  run(root, "git", "clone", GIT_URL, clone);
  // The install from git has shown that the tools get built, which takes minutes.
  symlinkSync(resolve(".tools"), join(clone, ".tools"));
  run(clone, "npm", "install", "--global", "--prefix", prefix, ".");
  assert.match(run(root, join(prefix, "bin/chainlab"), "check", "puyo", "--grids", "3", "--", ...PROGRAM), /\b3\b/);
});

test("the installed command names the mistake of each wrong program", () => {
  for (const mistake of Object.keys(MISTAKES)) {
    const { status, stdout } = chainlab(fromTarball, ["check", "puyo", "--", ...PROGRAM, mistake]);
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

test("a wasm crate that leaves out the feature `wasm` gets none of our exports, and no wasm-bindgen", () => {
  const folder = project("wasm-crate", {
    "Cargo.toml": `[package]\nname = "user"\nedition = "2024"\n[lib]\ncrate-type = ["cdylib"]\n[dependencies]
      chainlab = { git = "${GIT_URL}", default-features = false, features = ["puyo"] }\n`,
    "src/lib.rs": `#[unsafe(no_mangle)]
      pub extern "C" fn links() -> u32 { chainlab::puyo::count_chains(".Y.... .YG... RRYG.. RRYGG.".parse().unwrap()) }`,
  });
  run(folder, "cargo", "build", "--target", WASM);
  const module = new WebAssembly.Module(readFileSync(join(folder, "target", WASM, "debug/user.wasm")));
  const functions = WebAssembly.Module.exports(module).filter(({ kind }) => kind === "function");
  assert.deepEqual(
    functions.map(({ name }) => name),
    ["links"],
  );
  assert.equal(new WebAssembly.Instance(module).exports.links(), 3);
  assert.doesNotMatch(readFileSync(join(folder, "Cargo.lock"), "utf8"), /wasm-bindgen/);
});

test("a plain `wasm-pack build` in a fresh clone gives a package that works", async () => {
  const clone = join(root, "wasm-pack");
  run(root, "git", "clone", GIT_URL, clone);
  run(clone, "wasm-pack", "build");
  assert.equal(run(clone, "git", "status", "--porcelain"), "");
  project("wasm-pack", {
    "main.mjs": `import { count_chains, simulate } from "./pkg/chainlab.js"; console.log(${JOB});`,
  });
  assert.equal(run(clone, "node", "--experimental-wasm-modules", "main.mjs"), ANSWER);
});
