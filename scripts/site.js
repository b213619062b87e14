import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { transformSync } from "esbuild";

const PAGE = "index.html";
const SERVICE_WORKER = "service-worker.js";

/**
 * Writes the deployable site: the page, the service worker, and every other file minified in a folder named after their
 * hash. No address then ever serves two versions of a file, so old JavaScript cannot meet new wasm.
 * @param {string} source
 * @param {string} target Emptied first.
 * @returns {number} The bytes of all the files, each gzipped.
 */
export function writeSite(source, target) {
  const names = readdirSync(source, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => /\.(css|html|js|svg|wasm)$/.test(name))
    .sort();
  /** @param {string} name */
  const read = (name) => minify(name, readFileSync(join(source, name)));
  const hash = names.reduce((hash, name) => hash.update(name).update(read(name)), createHash("sha256"));
  const version = hash.digest("hex").slice(0, 12);

  const assets = names.filter((name) => name !== PAGE && name !== SERVICE_WORKER);
  const site = new Map(assets.map((name) => [`${version}/${name}`, read(name)]));
  const deployment = JSON.stringify(JSON.stringify({ version, files: [...site.keys()] }));
  site.set(SERVICE_WORKER, String(read(SERVICE_WORKER)).replace('"DEPLOYMENT"', deployment));
  site.set(
    PAGE,
    String(read(PAGE))
      .replaceAll('="./', `="./${version}/`)
      .replace("</head>", `  <meta name="service-worker" content="./${SERVICE_WORKER}">\n  </head>`),
  );

  rmSync(target, { recursive: true, force: true });
  let gzipped = 0;
  for (const [name, contents] of site) {
    mkdirSync(dirname(join(target, name)), { recursive: true });
    writeFileSync(join(target, name), contents);
    gzipped += gzipSync(contents).length;
  }
  return gzipped;
}

/**
 * @param {string} name
 * @param {Buffer} contents
 */
function minify(name, contents) {
  const loader = name.endsWith(".js") ? "js" : name.endsWith(".css") ? "css" : undefined;
  if (!loader) return contents;
  // Knowing that a file is a module lets its top-level names be shortened.
  const format = loader === "js" && /^(import|export) /m.test(String(contents)) ? "esm" : undefined;
  return transformSync(contents, { loader, format, minify: true, charset: "utf8" }).code;
}
