// Usage: node scripts/dist.js FOLDER [ADDRESS]. Writes the site, and fails if a first load is over the limit.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { LANGUAGES } from "../www/common/language.js";
import { writeSite } from "./site.js";

const LIMIT_KB = 450;

/** What a tab may open on, and the engine that it then needs. */
const OPENINGS = [
  { tab: "puyo", engine: "puyo", on: /^puyo.*\/ui\.js/ },
  { tab: "monopoly", engine: "monopoly", on: /^monopoly.*\/ui\.js/ },
  { tab: "check", engine: "puyo", on: /^check\/baekjoon/ },
  { tab: "check", engine: "monopoly", on: /^check\/euler/ },
];

const [target, address] = process.argv.slice(2);
const { entryPoints, filesFor } = await writeSite("www", target, address);

/** @param {string[]} names */
const kilobytesOf = (names) =>
  names.reduce((sum, name) => sum + gzipSync(readFileSync(join(target, name))).length / 1000, 0);

for (const { tab, engine, on } of OPENINGS) {
  const modules = ["main.js", "worker.js", `${tab}/tab.js`, `${tab}/worker.js`, `pkg/${engine}.js`];
  const others = ["boot.js", "icon.svg", "page.css", `${engine}_bg.wasm`];
  const openings = entryPoints.filter((module) => on.test(module));
  const sizes = LANGUAGES.map((code) =>
    Math.max(
      ...openings.map((opening) => kilobytesOf(filesFor([...modules, opening, `locales/${code}/index.js`], others))),
    ),
  );
  const each = sizes.map((size, index) => `${size.toFixed(1)} in ${LANGUAGES[index]}`).join(", ");
  console.log(`First load of ${tab} with the ${engine} engine, in kB gzipped, of ${LIMIT_KB}: ${each}.`);
  if (Math.max(...sizes) > LIMIT_KB) process.exitCode = 1;
}
