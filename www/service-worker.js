// Keeps one whole deployment in a cache, and serves the page from it. `make dist` fills in the line below.
const { version, files } = /** @type {{ version: string, files: string[] }} */ (JSON.parse("DEPLOYMENT"));

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Several copies of the site may share an origin, and with it the caches.
const CACHE_PREFIX = `chainlab ${scope} `;
const CACHE = CACHE_PREFIX + version;

/** Caches every file or none, so that a deployment that is half uploaded never takes over. */
async function install() {
  const page = await fetch(scope, { cache: "reload" });
  const isThisVersion = page.ok && (await page.clone().text()).includes(version);
  if (!isThisVersion) throw new Error("The page belongs to another deployment.");
  const cache = await caches.open(CACHE);
  await cache.addAll(files);
  await cache.put(scope, page);
}

/** Keeps the previous deployment too: a tab that is still running it may yet start a worker. */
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
 * Every file but the page has its version in its address, so any cache may answer for it.
 * @param {Request} request
 */
async function respond(request) {
  const isPage = [scope, `${scope}index.html`].includes(request.url.split(/[?#]/)[0]);
  const cached = isPage ? caches.match(scope, { cacheName: CACHE }) : caches.match(request, { ignoreVary: true });
  return (await cached) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
// The page says when to take over, so that it is not in the middle of loading.
worker.addEventListener("message", (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
