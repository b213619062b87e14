// Keeps one whole deployment in a cache, and serves the page from it. `make dist` fills in the line below.
const { version, hashes, marks } = /** @type {Deployment} */ (JSON.parse("DEPLOYMENT"));

/** @typedef {{ version: string, hashes: Record<string, string>, marks: Record<string, string> }} Deployment */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Several copies of the site may share an origin, and with it the caches.
const CACHE_PREFIX = `chainlab ${scope} `;
const CACHE = CACHE_PREFIX + version;
/** In the cache of a deployment that has been replaced: the ids of the tabs that were open then. */
const TABS = "open-tabs.json";

/**
 * Browsers refuse to show a cached page that came through a redirect, so this copies it into a new response.
 * @param {Response} response
 */
const unredirected = async (response) => new Response(await response.blob(), response);

/**
 * Some hosts add tags to HTML, so it is known by a mark in its text, and not by a hash. The page's mark is the version.
 * @type {(url: string, mark: string) => Promise<Response>}
 */
async function fetchHtml(url, mark) {
  const html = await fetch(url, { cache: "reload" });
  if (!html.ok || !(await html.clone().text()).includes(mark)) throw new Error(`${url} is not this deployment's.`);
  return html;
}

/**
 * Some hosts answer for a missing file with a page, which the hash rejects. The retry bypasses a cached copy of it.
 * @type {(url: string, integrity: string) => Promise<Response>}
 */
const fetchFile = (url, integrity) => fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));

/** Fetches whatever the cache lacks. The page comes last, so a cache that has it is whole. */
async function fill() {
  const cache = await caches.open(CACHE);
  /** @type {(url: string, load: typeof fetchFile, proof: string) => Promise<unknown>} */
  const need = async (url, load, proof) =>
    (await cache.match(url, { ignoreVary: true })) ?? cache.put(url, await unredirected(await load(url, proof)));
  await Promise.all([
    ...Object.entries(hashes).map(([url, hash]) => need(url, fetchFile, hash)),
    ...Object.entries(marks).map(([url, mark]) => need(url, fetchHtml, mark)),
  ]);
  await need(scope, fetchHtml, version);
}

/**
 * A tab that was open when a deployment was replaced may be running it, and may yet need one of its files. So its cache
 * stays until all those tabs have been closed or reloaded.
 */
async function deleteUnusedCaches() {
  const clients = await worker.clients.matchAll({ includeUncontrolled: true });
  const openTabs = clients.filter(({ url }) => url.startsWith(scope)).map(({ id }) => id);
  for (const name of await caches.keys()) {
    if (!name.startsWith(CACHE_PREFIX) || name === CACHE) continue;
    const cache = await caches.open(name);
    /** @type {string[]} */
    const tabs = (await (await cache.match(TABS))?.json()) ?? openTabs;
    if (tabs.some((id) => openTabs.includes(id))) await cache.put(TABS, new Response(JSON.stringify(tabs)));
    else await caches.delete(name);
  }
}

async function activate() {
  // After a rollback, this deployment is one that had been replaced.
  await (await caches.open(CACHE)).delete(TABS);
  await deleteUnusedCaches();
  await worker.clients.claim();
}

/**
 * Every file but the page has its version in its URL, so any cache may answer for it.
 * @param {FetchEvent} event
 */
async function respond(event) {
  const { request } = event;
  const isPage = [scope, `${scope}index.html`].includes(request.url.split(/[?#]/)[0]);
  const cached = await (isPage
    ? caches.match(scope, { cacheName: CACHE })
    : caches.match(request, { ignoreVary: true }));
  // The browser or another page may have deleted cached files, so refill them. Offline, this fails until a later visit.
  if (isPage) event.waitUntil(fill().catch(() => {}));
  return cached ?? fetch(request);
}

// A deployment that is half uploaded fails here, and so never takes over.
worker.addEventListener("install", (event) => event.waitUntil(fill()));
// The page says when to take over, so that it is not in the middle of loading.
worker.addEventListener("message", (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event)));
