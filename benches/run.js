// Usage: node benches/run.js [FILE]. Prints Markdown tables. The file's puzzle URLs replace the generated puzzles.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { chromium, firefox } from "@playwright/test";
import { BROWSERS } from "../scripts/browsers.js";
import { serveFolder } from "../scripts/static-server.js";
import { measureFrames } from "./frames.js";
import { printTable } from "./measure.js";
import { runSuite } from "./suite.js";
import { measureTrees } from "./tree.js";

/** @type {(platform: string, tables: import("./measure.js").Table[]) => void} */
function print(platform, tables) {
  console.log(`\n## ${platform}`);
  tables.forEach(printTable);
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
  const tables = await page.evaluate(async (urls) => (await import("./in-browser.js")).runInBrowser(urls), puzzleUrls);
  await page.close();
  for (const measure of browserType === chromium ? [measureTrees, measureFrames] : [measureTrees])
    tables.push(await measure(browser, `${server.url}dist/`));
  print(`${browserType.name()} ${browser.version()}`, tables);
  await browser.close();
}
server.close();
