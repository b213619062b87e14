// Runs every `js` block of the docs. A line that ends in `// → value` is asserted, and one with `// prints text` too.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { SAMPLE } from "./support.js";

const READMES = ["README.md", "README.ja.md", "README.ko.md"];
const pages = [...READMES, "CHANGELOG.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith(".md"),
);
const baekjoonSample = `${"......\n".repeat(8)}${SAMPLE.join("\n")}\n`;

for (const page of pages) {
  const text = readFileSync(page, "utf8");

  for (const [index, [, example]] of [...text.matchAll(/^```js\n([\s\S]*?)^```/gm)].entries()) {
    test(`${page}, example ${index + 1}`, () => {
      assert.match(example, /\/\/ (→|prints) /, "an example shows its result");
      const asserted = example.replace(/^(.+); \/\/ → (.+)$/gm, "assert.deepEqual($1, $2);");
      const script = `import assert from "node:assert/strict";\n${asserted}`;
      const run = spawnSync(process.execPath, ["--input-type=module", "--eval", script], {
        input: baekjoonSample,
        encoding: "utf8",
      });
      assert.equal(run.status, 0, run.stderr);
      assert.equal(run.stdout.trim(), example.match(/\/\/ prints (\S+)/)?.[1] ?? "");
    });
  }

  test(`${page} refers only to files that exist`, () => {
    const targets = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => join(dirname(page), target));
    assert.deepEqual(
      targets.filter((target) => !existsSync(target)),
      [],
    );
  });
}

test("the READMEs, the docs and the page's notice name the same oldest browsers", () => {
  const named = [...READMES, "docs/hosting.md", "www/boot.js"].map((name) => [
    ...new Set(readFileSync(name, "utf8").match(/(Edge|Firefox|Safari) \d+(\.\d+)?/g)),
  ]);
  // "Copy picture" needs `ClipboardItem`, which came with Firefox 127.
  for (const browsers of named) assert.deepEqual(browsers, ["Edge 112", "Firefox 127", "Safari 16.5"]);
});

test("the package, the crate, the changelog and the manual name the same version", () => {
  const places = {
    "Cargo.toml": /^version = "(.*)"/m,
    "CHANGELOG.md": /^## (.*)/m,
    "docs/api.md": /chainlab-(.*)\.tgz/,
  };
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  for (const [name, pattern] of Object.entries(places))
    assert.equal(readFileSync(name, "utf8").match(pattern)[1], version);
});
