import { readFileSync } from "node:fs";

/** All of a language's entries, as they are written. */
export const sentencesOf = async (code) => (await import(`../www/locales/${code}/index.js`)).default;

const declarations = readFileSync(new URL("../www/pkg/puyo.d.ts", import.meta.url), "utf8");
const variants = declarations
  .match(/^export type ReasonAndParams = (.*)/m)[1]
  .split("{ reason: ")
  .slice(1);

/** The names of each refusal's params, by its reason. */
export const REASONS = Object.fromEntries(
  variants.map((variant) => [variant.match(/\w+/)[0], variant.match(/\w+(?=:)/g)?.slice(1) ?? []]),
);
