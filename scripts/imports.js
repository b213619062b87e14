// Fails on an import that runs the wrong way. docs/architecture.md draws the same layers.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";

/** From the lowest up. A layer may import those before it, but not the others on its own line. */
const TAB_LAYERS = [
  ["engine.js"],
  ["model"],
  ["wording"],
  ["board", "charts", "form", "io"],
  ["jobs"],
  ["views"],
  ["tab.js"],
];
const ENGINE_LAYERS = {
  puyo: [["kernel"], ["game"], ["search", "text"], ["link"]],
  monopoly: [["game"], ["exact"], ["simulate"]],
};
/** What draws or speaks reads the model, and never asks the engine. */
const MAY_USE_ENGINE = ["model", "io", "jobs"];
const TABS = Object.keys(ENGINE_LAYERS);

/**
 * @param {string[][]} layers
 * @param {string} from
 * @param {string} to
 */
function isDownward(layers, from, to) {
  const [high, low] = [from, to].map((part) => layers.findIndex((layer) => layer.includes(part)));
  return from === to || (low >= 0 && low < high);
}

/**
 * @param {string} from A path in www.
 * @param {string} to
 */
export function mayImport(from, to) {
  const [[folder, layer], [toFolder, toLayer]] = [from, to].map((path) => path.split("/"));
  if (!layer) return true;
  if (!TABS.includes(folder)) return folder === "common" && ["common", "locales"].includes(toFolder);
  if (toFolder !== folder) return toFolder === (layer === "engine.js" ? "pkg" : "common");
  return toLayer === "engine.js" ? MAY_USE_ENGINE.includes(layer) : isDownward(TAB_LAYERS, layer, toLayer);
}

/**
 * @param {string} from A path in src.
 * @param {string} to A path from the crate's root, with slashes.
 */
export function mayUse(from, to) {
  const [[engine, layer], [toEngine, toLayer = ""]] = [from, to].map((path) => path.split("/"));
  if (engine === "wasm" || engine === "lib.rs") return true;
  if (!TABS.includes(toEngine)) return toEngine !== "wasm";
  const layers = ENGINE_LAYERS[/** @type {keyof typeof ENGINE_LAYERS} */ (toEngine)];
  return toEngine === engine && isDownward(layers, layer, toLayer);
}

/**
 * @param {string} root
 * @param {string} extension
 * @param {RegExp} pattern Its first group is what is imported.
 * @returns {[from: string, to: string][]}
 */
function importsIn(root, extension, pattern) {
  const files = readdirSync(root, { recursive: true, encoding: "utf8" }).map((name) => name.replaceAll(sep, "/"));
  return files
    .filter((name) => name.endsWith(extension) && !name.startsWith("pkg/"))
    .flatMap((name) => {
      // Types that only comments import are gone when the code runs.
      const code = readFileSync(join(root, name), "utf8").replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, "");
      return [...code.matchAll(pattern)].map(([, to]) => /** @type {[string, string]} */ ([name, to]));
    });
}

export function wrongImports() {
  const page = importsIn("www", ".js", /(?:from |import ?\(?)"(\.[^"]+)"/g).filter(
    ([from, to]) => !mayImport(from, posix.join(posix.dirname(from), to)),
  );
  const engine = importsIn("src", ".rs", /\bcrate::(\w+(?:::\w+)?)/g).filter(
    ([from, to]) => !mayUse(from, to.replace("::", "/")),
  );
  return [...page, ...engine].map(([from, to]) => `${from} imports ${to}`);
}
