import { readdirSync } from "node:fs";

/** All of a language's entries, as they are written. */
export async function sentencesOf(code) {
  const folder = new URL(`../www/locales/${code}/`, import.meta.url);
  const modules = await Promise.all(readdirSync(folder).map((file) => import(new URL(file, folder))));
  return Object.assign({}, ...modules.map((module) => module.default));
}
