// Keeps one whole deployment in a cache, and serves the page from it. `make dist` fills in the line below.
const { version, files } = /** @type {{ version: string, files: Record<string, string> }} */ (JSON.parse("DEPLOYMENT"));

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Several copies of the site may share an origin, and with it the caches.
const CACHE_PREFIX = `chainlab ${scope} `;
const CACHE = CACHE_PREFIX + version;

/**
 * Browsers refuse to show a cached page that came through a redirect, so this copies it into a new response.
 * @param {Response} response
 */
const unredirected = async (response) => new Response(await response.blob(), response);

/** Some hosts inject HTML into pages, so the page is checked by the version that it names and not by a hash. */
async function fetchPage() {
  const page = await fetch(scope, { cache: "reload" });
  if (!page.ok || !(await page.clone().text()).includes(version)) throw new Error("The page is another deployment's.");
  return page;
}

/**
 * Some hosts answer for a missing file with a page, which the hash rejects. The retry bypasses a cached copy of it.
 * @param {string} name
 */
function fetchFile(name) {
  const integrity = files[name];
  return fetch(name, { integrity }).catch(() => fetch(name, { integrity, cache: "reload" }));
}

/** Fetches whatever the cache lacks. The page comes last, so a cache that has it is whole. */
async function fill() {
  const cache = await caches.open(CACHE);
  /** @type {(name: string, load: (name: string) => Promise<Response>) => Promise<unknown>} */
  const need = async (name, load) =>
    (await cache.match(name, { ignoreVary: true })) ?? cache.put(name, await unredirected(await load(name)));
  await Promise.all(Object.keys(files).map((name) => need(name, fetchFile)));
  await need(scope, fetchPage);
}

/** Keeps the previous deployment too: a tab that is still running it may yet need one of its files. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  let hasKeptOne = false;
  for (const cacheName of others.reverse()) {
    if (!hasKeptOne && (await caches.match(scope, { cacheName }))) hasKeptOne = true;
    else await caches.delete(cacheName);
  }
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
