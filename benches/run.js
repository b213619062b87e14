// Usage: node benches/run.js [FILE]. Prints Markdown tables. The file's puzzle links replace the generated puzzles.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { chromium, firefox } from "@playwright/test";
import { BROWSERS } from "../scripts/browsers.js";
import { serveFolder } from "../scripts/static-server.js";
import { runSuite } from "./suite.js";
import { measureTrees } from "./tree.js";

/** @import { Table } from "./suite.js" */

/**
 * @param {string} platform
 * @param {Table[]} tables
 */
function print(platform, tables) {
  console.log(`\n## ${platform}`);
  for (const { title, head, rows } of tables) {
    const lines = [head, head.map((_, column) => (column ? "--:" : "---")), ...rows];
    console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
  }
}

const puzzleUrls = (process.argv[2] && readFileSync(process.argv[2], "utf8").match(/https?:\/\/\S+/g)) || [];
const flags = ["--edition=2024", "--crate-type=cdylib", "--target=wasm32-unknown-unknown", "-Copt-level=3"];
execFileSync("rustc", [...flags, "benches/plain/plain.rs", "-o", "target/plain.wasm"]);

console.log(`# ${cpus()[0].model}, ${cpus().length} cores`);
const wasm = { engine: readFileSync("www/pkg/chainlab_bg.wasm"), plain: readFileSync("target/plain.wasm") };
print(`Node ${process.versions.node}`, await runSuite(wasm, puzzleUrls));

const server = await serveFolder(".");
for (const [browserType, options] of /** @type {const} */ ([
  [chromium, BROWSERS.chromium],
  [firefox, BROWSERS.firefox],
])) {
  const browser = await browserType.launch(options);
  const page = await browser.newPage();
  await page.goto(`${server.url}benches/blank.html`);
  const tables = await page.evaluate(
    async (links) => (await import("./in-browser.js")).runInBrowser(links),
    puzzleUrls,
  );
  await page.close();
  print(`${browserType.name()} ${browser.version()}`, [...tables, await measureTrees(browser, `${server.url}dist/`)]);
  await browser.close();
}
server.close();
