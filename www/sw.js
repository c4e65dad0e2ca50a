// Serves one build from one cache. scripts/fill-site fills in these two constants.
const BUILD = "BUILD";
const FILES = ["./", "FILES"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other copies of the site may share the origin, and so its caches.
const PREFIX = `leekodds ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;

async function install() {
  const cache = await caches.open(CACHE);
  // The files in the build's folder never change; the others may be stale in the HTTP cache.
  const request = (/** @type {string} */ file) => new Request(file, { cache: file.startsWith(BUILD) ? "default" : "no-cache" });
  await cache.addAll(FILES.map(request));
  const page = await (await cache.match("./"))?.text();
  if (!page?.includes(BUILD)) throw new Error("The host is partway through an update.");
}

/** The build before this one stays, for the tabs that still run it. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const cache = await caches.open(CACHE);
  const file = new URL(request.url).pathname.slice(new URL(worker.registration.scope).pathname.length);
  const isPage = file === "" || file === "index.html";
  const kept = (await cache.match(isPage ? "./" : request)) ?? (file.startsWith("build-") && (await caches.match(request)));
  return kept || fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
