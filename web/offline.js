// The service worker: keeps one whole version of the site, so that it plays offline after one visit.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The folder of this version's code. Its name is a hash of the site. */
const ASSETS = "{{assets}}";
const FILES = "{{files}}".split(" ");
/** Other copies of the game may share this origin, and its caches. */
const CACHE_PREFIX = `ramjet.${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + ASSETS;
/** How long a poor connection may keep the player waiting for what is already here. */
const PATIENCE_MILLISECONDS = 2500;

async function keepThisVersion() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: file.startsWith(ASSETS) ? "default" : "no-cache" })));
  const page = await (await cache.match("index.html"))?.text();
  if (!page?.includes(ASSETS)) throw new Error("The site changed while it was being kept.");
  await worker.skipWaiting();
}

async function dropOtherVersions() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Code never changes under its name, so it comes from the cache. The rest comes from the network if it can.
 * @param {Request} request
 * @param {string} file
 */
async function respond(request, file) {
  const cached = await caches.match(file, { cacheName: CACHE });
  if (!cached) return fetch(request);
  if (file.startsWith(ASSETS)) return cached;
  // Some hosts redirect index.html to its folder, and a browser opens no response that remembers that.
  const kept = new Response(cached.body, cached);
  const fresh = fetch(request, { cache: "no-cache" }).then((response) => (response.status < 500 ? response : kept), () => kept);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, kept))]);
}

worker.addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("fetch", (event) => {
  const folder = new URL(worker.registration.scope).pathname;
  const file = new URL(event.request.url).pathname.slice(folder.length) || "index.html";
  if (event.request.method === "GET" && FILES.includes(file)) event.respondWith(respond(event.request, file));
});
