// Usage: node scripts/dist.js FOLDER. Writes the site, and fails if a first load is over the budget.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { LANGUAGES } from "../www/common/language.js";
import { rememberEach } from "../www/common/remember.js";
import { writeSite } from "./site.js";

const BUDGET = 450_000;

const [target] = process.argv.slice(2);
const { firstLoads } = await writeSite("www", target);

const sizeOf = rememberEach(
  (/** @type {string} */ name) => gzipSync(readFileSync(join(target, name))).length,
  new Map(),
);

for (const locale of LANGUAGES) {
  for (const tab of ["puyo", "monopoly", "check"]) {
    const size = Math.max(
      ...firstLoads(tab, locale).map((names) => names.reduce((sum, name) => sum + sizeOf(name), 0)),
    );
    console.log(
      `First load of ${tab} with ${locale}: ${(size / 1000).toFixed(1)} kB gzipped at most, of ${BUDGET / 1000} kB.`,
    );
    if (size > BUDGET) process.exitCode = 1;
  }
}
