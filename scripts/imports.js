// Finds imports that run the wrong way, or in a circle. docs/architecture.md lists the same layers.
// Circles are looked for only in the Rust code, since Biome finds those in the page.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";

/** From the lowest up. A layer may import those before it, but not the others on its own line. */
const PAGE_LAYERS = {
  puyo: [
    ["core"],
    ["wording", "board", "input"],
    ["worker.js"],
    ["exchange"],
    ["widgets"],
    ["tasks", "picture"],
    ["shell"],
    ["tab.js"],
  ],
  monopoly: [["core", "worker.js"], ["charts"], ["exchange"], ["questions"], ["shell"], ["tab.js"]],
  check: [["core", "worker.js"], ["baekjoon", "euler"], ["tab.js"]],
};
const ENGINE_LAYERS = {
  puyo: [["kernel"], ["game"], ["search", "text", "picture"], ["url", "check"]],
  monopoly: [["game"], ["exact"], ["simulate"], ["check"]],
};
/** Each folder in these is a feature. Other code may reach it only through list.js. */
const FEATURES = ["tasks", "questions"];
const LIST = "list.js";
const [ENGINE, TEMPLATES] = ["pkg/chainlab.js", "common/html.js"];

/** @type {(layers: Record<string, string[][]>, from: string[], to: string[]) => boolean} */
function isDownward(layers, [folder, from], [toFolder, to]) {
  const [high, low] = [from, to].map((part) => layers[folder]?.findIndex((layer) => layer.includes(part)));
  return folder === toFolder && (from === to || (low >= 0 && low < high));
}

/** @type {(from: string, to: string) => boolean} Both are paths in www. */
export function mayImport(from, to) {
  const [source, target] = [from, to].map((path) => path.split("/"));
  if (source.length === 1) return true;
  if (source[0] === "common")
    return ["common", "locales", ...(from === TEMPLATES ? ["vendor"] : [])].includes(target[0]);
  if (target[0] === "common" || to === ENGINE) return source[1] !== "core" || !/html|controls|dom/.test(to);
  const isInFeature = FEATURES.includes(target[1]) && target[2] !== LIST;
  const isOwn = source[1] === target[1] && [target[2], LIST].includes(source[2]);
  return isDownward(PAGE_LAYERS, source, target) && (isOwn || !isInFeature);
}

/** @type {(from: string, to: string) => boolean} Both are modules, as paths from the crate's root with slashes. */
export function mayUse(from, to) {
  const [source, target] = [from, to].map((path) => path.split("/"));
  if (source[0] === "wasm" || source[0] === "") return true;
  if (!(target[0] in ENGINE_LAYERS)) return target[0] !== "wasm";
  return from === target[0] || isDownward(ENGINE_LAYERS, source, target);
}

/**
 * Every path that starts with `crate` or `super`, from the crate's root, with its groups spelled out.
 * @param {string} module
 * @param {string} code
 */
export function pathsUsed(module, code) {
  let spelled = code;
  const innermostGroup = /((?:\w+::)+)\{([^{}]*)\}/;
  while (innermostGroup.test(spelled)) {
    spelled = spelled.replace(innermostGroup, (_, stem, /** @type {string} */ items) =>
      items
        .split(",")
        .flatMap((item) => (item.trim() ? stem + item.trim() : []))
        .join(","),
    );
  }
  return (spelled.match(/\b(?:crate|super)(?:::\w+)+/g) ?? []).map((path) =>
    posix
      .join(
        "/",
        module,
        path
          .replaceAll("::", "/")
          .replaceAll(/\bsuper\b/g, "..")
          .replace(/^crate/, "../".repeat(9)),
      )
      .slice(1),
  );
}

/**
 * The modules that use themselves, through any number of others.
 * @param {Map<string, string[]>} uses
 */
export function inCircles(uses) {
  return [...uses].flatMap(([module, used]) => {
    const reached = new Set(used);
    for (const other of reached) for (const next of uses.get(other) ?? []) reached.add(next);
    return reached.has(module) ? module : [];
  });
}

/**
 * Reads the files without their comments, since an import in JSDoc does not exist when the code runs.
 * @type {(root: string, extension: string) => [name: string, code: string][]}
 */
const sourcesIn = (root, extension) =>
  readdirSync(root, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => name.endsWith(extension) && !/^(pkg|vendor)\//.test(name))
    .map((name) => [name, readFileSync(join(root, name), "utf8").replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, "")]);

function wrongInPage() {
  return sourcesIn("www", ".js").flatMap(([from, code]) => {
    const imported = [...code.matchAll(/(?:from |import ?\(?)"(\.[^"]+)"/g)].map(([, to]) =>
      posix.join(from, "..", to),
    );
    const isViewWithEngine = from.includes("/") && imported.includes(TEMPLATES) && imported.includes(ENGINE);
    const wrong = imported.filter((to) => !mayImport(from, to) || (isViewWithEngine && to === ENGINE));
    return wrong.map((to) => `${from} imports ${to}`);
  });
}

function wrongInEngine() {
  const sources = sourcesIn("src", ".rs").filter(([name]) => !name.endsWith("tests.rs"));
  const modules = sources.map(([name]) => name.replace(/(^lib|\/mod)?\.rs$/, ""));
  /** @param {string} path */
  const moduleOf = (path) =>
    modules
      .filter((module) => `${path}/`.startsWith(`${module}/`))
      .sort()
      .at(-1) ?? "";
  const uses = new Map(
    sources.map(([, code], index) => {
      const used = pathsUsed(modules[index], code.split("#[cfg(test)]")[0]).map(moduleOf);
      return [modules[index], used.filter((to) => to !== modules[index] && !modules[index].startsWith(`${to}/`) && to)];
    }),
  );
  const wrong = [...uses].flatMap(([from, used]) =>
    used.flatMap((to) => (mayUse(from, to) ? [] : `${from} uses ${to}`)),
  );
  return [...wrong, ...inCircles(uses).map((module) => `${module} is in a circle`)];
}

export const wrongImports = () => [...wrongInPage(), ...wrongInEngine()];
