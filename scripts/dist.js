// Usage: node scripts/dist.js FOLDER. Writes the site, and fails if a first load is over the budget.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { LANGUAGES } from "../www/common/language.js";
import { writeSite } from "./site.js";

const BUDGET = 320_000;

const [target] = process.argv.slice(2);
const { firstLoad } = await writeSite("www", target);

for (const locale of LANGUAGES) {
  for (const tab of ["puyo", "monopoly", "check"]) {
    const size = firstLoad(tab, locale).reduce(
      (sum, name) => sum + gzipSync(readFileSync(join(target, name))).length,
      0,
    );
    console.log(`First load of ${tab} with ${locale}: ${(size / 1000).toFixed(1)} kB gzipped, of ${BUDGET / 1000} kB.`);
    if (size > BUDGET) process.exitCode = 1;
  }
}
