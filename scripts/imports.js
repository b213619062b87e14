// Finds imports in the page that run the wrong way. docs/architecture.md lists the same layers. Biome finds circles.
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { buildSync } from "esbuild";

/**
 * From the lowest up. A layer may import those before it, but not the others on its own line.
 * @type {Record<string, string[][]>}
 */
const LAYERS = {
  puyo: [
    ["core"],
    ["wording", "board", "input"],
    ["worker.js"],
    ["exchange"],
    ["widgets"],
    ["reward"],
    ["tasks"],
    ["shell"],
    ["tab.js"],
  ],
  monopoly: [["core", "worker.js"], ["charts"], ["exchange"], ["questions"], ["shell"], ["tab.js"]],
  check: [["core", "worker.js"], ["baekjoon", "euler"], ["problems.js"], ["tab.js"]],
};
/** Each folder in these is a feature. Other code may reach it only through list.js. */
const FEATURES = ["tasks", "questions"];
const LIST = "list.js";
const TEMPLATES = "common/html.js";
/** @type {Record<string, RegExp>} The files that may call each engine. No file may call the one with both games. */
const ENGINE_USERS = {
  "pkg/puyo.js": /^(puyo\/|check\/baekjoon\/|common\/engines\.js)/,
  "pkg/monopoly.js": /^(monopoly\/|check\/(euler\/|worker\.js)|common\/engines\.js)/,
};

/** @type {(from: string[], to: string[]) => boolean} */
function isDownward([folder, from], [toFolder, to]) {
  const [high, low] = [from, to].map((part) => LAYERS[folder]?.findIndex((layer) => layer.includes(part)));
  return folder === toFolder && (from === to || (low >= 0 && low < high));
}

/** @type {(from: string, to: string) => boolean} Both are paths in www. */
export function mayImport(from, to) {
  const [source, target] = [from, to].map((path) => path.split("/"));
  if (target[0] === "pkg") return Boolean(ENGINE_USERS[to]?.test(from));
  if (source.length === 1) return true;
  if (source[0] === "common")
    return ["common", "locales", ...(from === TEMPLATES ? ["vendor"] : [])].includes(target[0]);
  if (target[0] === "common") return source[1] !== "core" || !/html|controls|dom/.test(to);
  const isInFeature = FEATURES.includes(target[1]) && target[2] !== LIST;
  const isOwn = source[1] === target[1] && [target[2], LIST].includes(source[2]);
  return isDownward(source, target) && (isOwn || !isInFeature);
}

/** Every import that the page's modules make, as esbuild reads them. An import in JSDoc is none. */
function importsByModule() {
  const isOwn = (/** @type {string} */ name) => name.endsWith(".js") && !/^(pkg|vendor)\b/.test(name);
  const entryPoints = readdirSync("www", { recursive: true, encoding: "utf8" }).filter(isOwn);
  const options = { absWorkingDir: resolve("www"), entryPoints, outdir: "unwritten", write: false };
  const { inputs } = buildSync({ ...options, format: "esm", bundle: true, splitting: true, metafile: true }).metafile;
  return Object.entries(inputs).filter(([name]) => isOwn(name));
}

export const wrongImports = () =>
  importsByModule().flatMap(([from, { imports }]) => {
    const imported = imports.flatMap(({ path, external }) => (external ? [] : path));
    const isView = imported.includes(TEMPLATES);
    const wrong = imported.filter((to) => !mayImport(from, to) || (isView && to in ENGINE_USERS));
    return wrong.map((to) => `${from} imports ${to}`);
  });
