// Usage: node scripts/dist.js FOLDER
import { writeSite } from "./site.js";

const BUDGET = 200_000;

const [target] = process.argv.slice(2);
const size = writeSite("www", target);
console.log(`The site is in ${target}: ${(size / 1000).toFixed(1)} kB gzipped, of the ${BUDGET / 1000} kB allowed.`);
if (size > BUDGET) process.exit(1);
