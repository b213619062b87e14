import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { buildSync, transformSync } from "esbuild";

const PAGE = "index.html";
const SERVICE_WORKER = "service-worker.js";
const COPIED = ["icon.svg", "pkg/chainlab_bg.wasm"];
const STYLES = ["style.css", "puyo/puyo.css", "monopoly/monopoly.css"];

/**
 * Bundles the modules, split where they import each other lazily: by tab and by language. All files lie side by side,
 * which is where `main.js` looks for the worker, and the engine for its wasm.
 * @param {string} source
 */
function bundle(source) {
  /** @param {string} name */
  const read = (name) => readFileSync(join(source, name));
  const { outputFiles, metafile } = buildSync({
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
  for (const name of [...COPIED, "manual.html"]) files.set(basename(name), read(name));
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
export function writeSite(source, target) {
  const { files, neededBy } = bundle(source);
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
     * @param {string[]} modules The tab's and the language's.
     */
    firstLoad: (...modules) => [
      PAGE,
      ...["boot.js", ...COPIED, ...STYLES, ...neededBy("main.js", "worker.js", ...modules)].map(placed),
    ],
  };
}
