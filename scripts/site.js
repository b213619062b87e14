import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { build, transformSync } from "esbuild";

const PAGE = "index.html";
const SERVICE_WORKER = "service-worker.js";
/** The picture in a link's preview. Only other sites fetch it, so it keeps its name and is not cached. */
const PREVIEW = "preview.png";
const COPIED = ["icon.svg", "manual.html", "pkg/puyo_bg.wasm", "pkg/monopoly_bg.wasm"];

/**
 * Bundles the modules, split where they import each other lazily: by tab, task and language. All files lie side by
 * side, which is where `main.js` looks for the worker, and each engine for its wasm.
 * @param {string} source
 */
async function bundle(source) {
  /** @param {string} name */
  const read = (name) => readFileSync(join(source, name));
  const { outputFiles, metafile } = await build({
    absWorkingDir: resolve(source),
    entryPoints: ["main.js", "worker.js", "style.css", "manual.css", "page.css"],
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
  for (const name of COPIED) files.set(basename(name), read(name));
  files.set("boot.js", minify(read("boot.js")));

  /** @type {(output: string) => string[]} */
  const withImports = (output) => [
    output,
    ...metafile.outputs[output].imports.flatMap(({ kind, path }) =>
      kind === "import-statement" ? withImports(path) : [],
    ),
  ];

  const entryPoints = Object.values(metafile.outputs).flatMap(({ entryPoint }) => entryPoint ?? []);

  /** @param {string[]} modules Files in the source. */
  function neededBy(...modules) {
    const outputs = modules.map((module) => {
      const own = Object.keys(metafile.outputs).find((output) => metafile.outputs[output].entryPoint === module);
      if (!own) throw new Error(`${module} is not bundled on its own.`);
      return own;
    });
    return [...new Set(outputs.flatMap(withImports))];
  }

  return { files, entryPoints, neededBy };
}

/** @param {Buffer} script */
const minify = (script) => transformSync(script, { minify: true, charset: "utf8" }).code;

/**
 * Writes the deployable site: the page, the service worker, and every other file in a folder named after their hash. No
 * URL then ever serves two versions of a file, so old JavaScript cannot meet new wasm.
 * @param {string} source
 * @param {string} target Emptied first.
 * @param {string} [address] Where the site will be. Some sites show a link's picture only if its URL is whole.
 */
export async function writeSite(source, target, address) {
  const { files, entryPoints, neededBy } = await bundle(source);
  const [page, serviceWorker] = [PAGE, SERVICE_WORKER].map((name) => readFileSync(join(source, name)));
  const hash = createHash("sha256").update(page).update(serviceWorker);
  for (const [name, contents] of files) hash.update(name).update(contents);
  const version = hash.digest("hex").slice(0, 12);
  /** @param {string} name */
  const placed = (name) => `${version}/${basename(name)}`;

  /** @type {Map<string, string | Uint8Array>} */
  const site = new Map();
  /** @type {Record<string, string>} */
  const hashes = {};
  /** @type {Record<string, string>} The service worker knows HTML by these, since hosts add to it. */
  const marks = {};
  for (const [name, contents] of files) {
    const path = placed(name);
    if (name.endsWith(".html")) {
      // The version alone would not do: some hosts answer for a missing file with the page, which names it too.
      marks[path] = `deployed-as:${path}`;
      site.set(path, String(contents).replace("<title>", `<meta name="mark" content="${marks[path]}"><title>`));
    } else {
      hashes[path] = `sha256-${createHash("sha256").update(contents).digest("base64")}`;
      site.set(path, contents);
    }
  }
  const deployment = JSON.stringify(JSON.stringify({ version, hashes, marks }));
  site.set(SERVICE_WORKER, minify(serviceWorker).replace('"DEPLOYMENT"', deployment));
  site.set(PREVIEW, readFileSync(new URL("../docs/screenshot.png", import.meta.url)));
  const head = [
    `<meta property="og:image" content="${address ? new URL(PREVIEW, address.replace(/\/?$/, "/")) : PREVIEW}">`,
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
  /** @type {(modules: string[], others: string[]) => string[]} The files of the site that hold these of the source. */
  const filesFor = (modules, others) => [PAGE, ...[...neededBy(...modules), ...others].map(placed)];
  return { entryPoints, filesFor };
}
