// What `npm pack` ships, unpacked away from the checkout. `make check-package` installs it for real, and uses browsers.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { engine } from "./support.js";

const root = mkdtempSync(join(tmpdir(), "chainlab-"));
after(() => rmSync(root, { recursive: true }));
const [checkout, project, bundles] = ["checkout", "project", "bundles"].map((name) => join(root, name));
const installed = join(project, "node_modules/chainlab");

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
const read = (name) => readFileSync(join(installed, name), "utf8");

// A copy is packed, with a build that does nothing: a real one would replace www/pkg under the other tests.
for (const name of readdirSync(".").filter((name) => !/^(\.|node_modules$|target$|dist$)/.test(name))) {
  cpSync(name, join(checkout, name), { recursive: true, filter: (path) => path !== join("tests", "fuzz") });
}
writeFileSync(join(checkout, "Makefile"), "build:\n\t@true\n");
const [packed] = JSON.parse(run(checkout, "npm", "pack", "--json", "--foreground-scripts=false"));
const files = packed.files.map(({ path }) => path);

mkdirSync(installed, { recursive: true });
run(installed, "tar", "-xzf", join(checkout, packed.filename), "--strip-components=1");
const manifest = JSON.parse(read("package.json"));
for (const name of Object.keys(manifest.dependencies)) {
  mkdirSync(dirname(join(project, "node_modules", name)), { recursive: true });
  symlinkSync(resolve("node_modules", name), join(project, "node_modules", name));
}

for (const [LC_ALL, letters] of Object.entries({ en_US: /[a-z]{4}/, ja_JP: /[ぁ-ん]/, ko_KR: /[가-힣]/ })) {
  test(`the packed files are enough to run the command in ${LC_ALL}`, () => {
    const { counts } = engine.simulate(6, 1000, 1000, { seed: 84 });
    for (const [args, exitCode, input] of [
      [["--help"], 0],
      [["check", "monopoly", "--faces", "4"], 1, counts.join()],
      [["check", "puyo", "--grids", "1", "--", process.execPath, resolve("tests/programs/baekjoon.js")], 0],
    ]) {
      const options = { input, encoding: "utf8", env: { ...process.env, LC_ALL } };
      const command = spawnSync(process.execPath, [join(installed, manifest.bin.chainlab), ...args], options);
      assert.equal(command.status, exitCode, command.stderr);
      assert.match(command.stdout, letters);
    }
  });
}

test("the package holds none of the page's views, styles or lessons", () => {
  const isOfPage = (name) =>
    /\.(css|html)$|^www\/(puyo|monopoly)\/|^www\/locales\/\w+\/(?!(check|command|common)\.js)/.test(name) ||
    (name.endsWith(".js") && /\b(html|svg)`|\bdocument\./.test(read(name)));
  assert.deepEqual(files.filter(isOfPage), []);
});

test("every relative link in the package's Markdown leads to a file in the package", () => {
  const targets = files
    .filter((name) => name.endsWith(".md"))
    .flatMap((name) =>
      [...read(name).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, to]) => posix.join(name, "..", to)),
    );
  assert.ok(targets.includes("docs/api.md"));
  assert.deepEqual(
    targets.filter((target) => !files.includes(target)),
    [],
  );
});

test("the tarball has no script that npm would warn of, and packing leaves the checkout's as they were", () => {
  assert.doesNotMatch(Object.keys(manifest.scripts).join(" "), /install|prepare/);
  assert.equal(readFileSync(join(checkout, "package.json"), "utf8"), readFileSync("package.json", "utf8"));
});

const IMPORTS = {
  mjs: 'import { count_chains } from "chainlab";',
  cjs: 'const { count_chains } = require("chainlab");',
};

for (const [extension, line] of Object.entries(IMPORTS)) {
  const main = join(project, `main.${extension}`);
  writeFileSync(main, `${line} console.log(count_chains("RRRR.."));`);

  const skip = extension === "cjs" && !process.features.require_module && "this Node cannot require an ES module";
  test(`main.${extension} runs in Node`, { skip }, () => assert.equal(run(project, process.execPath, main), "1\n"));

  for (const [format, name] of Object.entries({ esm: `${extension}.mjs`, cjs: `${extension}.cjs` })) {
    test(`main.${extension} runs in Node without the package, once esbuild has bundled it as ${format}`, () => {
      const options = { entryPoints: [main], bundle: true, platform: "node", format, outfile: join(bundles, name) };
      assert.deepEqual(buildSync(options).warnings, []);
      assert.equal(run(bundles, process.execPath, name), "1\n");
    });
  }
}

test("in a page, each function says to await init() until the engine is loaded, and then works", async () => {
  const entry = await import(pathToFileURL(join(installed, manifest.exports["."].default)));
  const { default: init, initSync: _, ...functions } = entry;
  // Node cannot fetch a file, so this fails as a page does when the wasm is missing.
  await assert.rejects(init(), /copy node_modules\/chainlab\/www\/pkg\/chainlab_bg\.wasm beside the bundle/);

  const loading = init({ module_or_path: readFileSync(join(installed, manifest.exports["./chainlab_bg.wasm"])) });
  for (const [name, call] of Object.entries(functions)) {
    assert.throws(call, { name: "Error", message: new RegExp(`await init\\(\\) before ${name}\\(\\)`) });
  }
  await loading;
  assert.equal(functions.count_chains("RRRR.."), 1);
});
