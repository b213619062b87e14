import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { build, transformSync } from "esbuild";
import { splitEngine } from "./split-engine.js";

const PAGE = "index.html";
const SERVICE_WORKER = "service-worker.js";
const COPIED = ["icon.svg", "manual.html"];
const CORE = "chainlab_bg.wasm";
const ONLY_IN_WORKERS = ["PageSearch", "PageGif", "suggest_moves", "page_review"];
const STYLES = ["style.css", "puyo/puyo.css", "monopoly/monopoly.css"];

/** For the engine in parts: the loader is told so, and the glue's list of exports is left open for them to join. */
const EDITS = {
  "load-engine.js": ["IS_SPLIT = false", "IS_SPLIT = true"],
  "chainlab.js": ["= instance.exports;", "= { ...instance.exports };"],
};

/** @type {import("esbuild").Plugin} */
const editing = {
  name: "editing",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\b(load-engine|chainlab)\.js$/ }, ({ path }) => {
      const [before, after] = EDITS[/** @type {keyof typeof EDITS} */ (basename(path))];
      const code = readFileSync(path, "utf8");
      if (!code.includes(before)) throw new Error(`${path} no longer has "${before}".`);
      return { contents: code.replace(before, after) };
    }),
};

/**
 * The engine's files by name. A tab's part has what its engine.js asks for. Cutting takes seconds, so it is kept.
 * @param {(name: string) => Buffer} read
 * @returns {[string, Uint8Array][]}
 */
function engineFiles(read) {
  /** @param {string} tab */
  const askedBy = (tab) => String(read(`${tab}/engine.js`)).match(/\w+(?=,)/g) ?? [];
  const lists = {
    puyo: askedBy("puyo").filter((name) => !ONLY_IN_WORKERS.includes(name)),
    monopoly: askedBy("monopoly"),
    search: ONLY_IN_WORKERS,
  };
  const wasm = read(`pkg/${CORE}`);
  const cutter = readFileSync(new URL("./split-engine.js", import.meta.url));
  const kept = join(
    "target",
    `engine-${createHash("sha256").update(wasm).update(cutter).update(JSON.stringify(lists)).digest("hex")}`,
  );
  if (!existsSync(kept)) {
    // wasm-bindgen names a class's methods after it, in lower case.
    /** @type {(names: string[]) => (exported: string) => boolean} */
    const claims = (names) => (exported) =>
      names.some((name) => exported === name || (/^[A-Z]/.test(name) && exported.startsWith(`${name.toLowerCase()}_`)));
    const parts = splitEngine(
      wasm,
      Object.fromEntries(Object.entries(lists).map(([part, names]) => [part, claims(names)])),
    );
    mkdirSync(kept, { recursive: true });
    for (const [part, bytes] of Object.entries(parts))
      writeFileSync(join(kept, part === "core" ? CORE : `${part}.wasm`), bytes);
  }
  return readdirSync(kept).map((name) => [name, readFileSync(join(kept, name))]);
}

/**
 * Bundles the modules, split where they import each other lazily: by tab and by language. All files lie side by side,
 * which is where `main.js` looks for the worker, and the engine for its wasm.
 * @param {string} source
 */
async function bundle(source) {
  /** @param {string} name */
  const read = (name) => readFileSync(join(source, name));
  const { outputFiles, metafile } = await build({
    plugins: [editing],
    absWorkingDir: resolve(source),
    entryPoints: ["main.js", "worker.js", ...STYLES],
    entryNames: "[name]",
    outdir: ".",
    allowOverwrite: true,
    format: "esm",
    charset: "utf8",
    bundle: true,
    splitting: true,
    minify: true,
    metafile: true,
    write: false,
  });
  /** @type {Map<string, string | Uint8Array>} */
  const files = new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
  for (const name of COPIED) files.set(name, read(name));
  for (const [name, bytes] of engineFiles(read)) files.set(name, bytes);
  files.set("boot.js", minify(read("boot.js")));

  /** @type {(output: string) => string[]} */
  const withImports = (output) => [
    output,
    ...metafile.outputs[output].imports.flatMap(({ kind, path }) =>
      kind === "import-statement" ? withImports(path) : [],
    ),
  ];

  /** @param {string[]} modules Paths in the source. */
  function neededBy(...modules) {
    const outputs = Object.entries(metafile.outputs).filter(([, { entryPoint = "" }]) => modules.includes(entryPoint));
    if (outputs.length !== modules.length) throw new Error(`Not all of ${modules} are bundled on their own.`);
    return [...new Set(outputs.flatMap(([output]) => withImports(output)))];
  }

  return { files, neededBy };
}

/** @param {Buffer} script */
const minify = (script) => transformSync(script, { minify: true, charset: "utf8" }).code;

/**
 * Writes the deployable site: the page, the service worker, and every other file in a folder named after their hash. No
 * address then ever serves two versions of a file, so old JavaScript cannot meet new wasm.
 * @param {string} source
 * @param {string} target Emptied first.
 */
export async function writeSite(source, target) {
  const { files, neededBy } = await bundle(source);
  const [page, serviceWorker] = [PAGE, SERVICE_WORKER].map((name) => readFileSync(join(source, name)));
  const hash = createHash("sha256").update(page).update(serviceWorker);
  for (const [name, contents] of files) hash.update(name).update(contents);
  const version = hash.digest("hex").slice(0, 12);
  /** @param {string} name */
  const placed = (name) => `${version}/${basename(name)}`;

  const site = new Map([...files].map(([name, contents]) => [placed(name), contents]));
  const hashes = Object.fromEntries(
    [...site].map(([name, contents]) => [name, `sha256-${createHash("sha256").update(contents).digest("base64")}`]),
  );
  const deployment = JSON.stringify(JSON.stringify({ version, files: hashes }));
  site.set(SERVICE_WORKER, minify(serviceWorker).replace('"DEPLOYMENT"', deployment));
  const head = [
    ...neededBy("main.js").map((name) => `<link rel="modulepreload" href="./${placed(name)}">`),
    `<meta name="service-worker" content="./${SERVICE_WORKER}">`,
  ];
  site.set(
    PAGE,
    String(page)
      .replace(/(?<==")\.\/[^"]+/g, (name) => `./${placed(name)}`)
      .replace("</head>", `${head.join("")}</head>`),
  );

  rmSync(target, { recursive: true, force: true });
  for (const [name, contents] of site) {
    mkdirSync(dirname(join(target, name)), { recursive: true });
    writeFileSync(join(target, name), contents);
  }
  return {
    files: [...site.keys()],
    /**
     * The files fetched before a tab shows and a worker has started. The service worker fetches the rest afterwards.
     * @param {string} tab
     * @param {string} locale
     */
    firstLoad: (tab, locale) => [
      PAGE,
      ...[
        "boot.js",
        "icon.svg",
        CORE,
        `${tab}.wasm`,
        ...STYLES,
        ...neededBy("main.js", "worker.js", `${tab}/tab.js`, `locales/${locale}`),
      ].map(placed),
    ],
  };
}
