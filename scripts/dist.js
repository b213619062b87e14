// Usage: node scripts/dist.js FOLDER. Writes the site, and fails if it is over a budget.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { writeSite } from "./site.js";

const FIRST_LOAD_BUDGET = 200_000;
const SITE_BUDGET = 300_000;

const [target] = process.argv.slice(2);
const site = await writeSite("www", target);

/**
 * @param {string} what
 * @param {string[]} files
 * @param {number} budget
 */
function check(what, files, budget) {
  const size = files.reduce((sum, name) => sum + gzipSync(readFileSync(join(target, name))).length, 0);
  console.log(`${what}: ${(size / 1000).toFixed(1)} kB gzipped, of the ${budget / 1000} kB allowed.`);
  if (size > budget) process.exitCode = 1;
}

for (const locale of readdirSync("www/locales").filter((name) => name.endsWith(".js"))) {
  for (const tab of ["puyo", "monopoly"]) {
    check(`First load of ${tab} with ${locale}`, site.firstLoad(tab, locale), FIRST_LOAD_BUDGET);
  }
}
check(`The whole site, in ${target}`, site.files, SITE_BUDGET);
