// The service worker. It asks the network first, so an ordinary reload shows a new version; its
// copy of the site is for when the network fails.

/** @type {any} The DOM's types have no service worker's scope. */
const worker = globalThis;

/**
 * `tickreel site` fills this in. The version changes with any file, and so has the worker replaced.
 * @type {{version: string, files: string[]}}
 */
const SITE = JSON.parse(atob("{{site}}"));

/** How long a request may hang, as on a train, before the copy is used. */
const PATIENCE_MS = 4000;
/** Several sites may share a host. */
const FOLDER = new URL(".", location.href).href;
const PREFIX = `tickreel ${FOLDER} `;
/** One version, stored whole or not at all; and the rest of the site's replays, as they are watched. */
const [WHOLE, WATCHED] = [PREFIX + SITE.version, `${PREFIX}replays`];

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { url, method } = event.request;
  const file = url.split(/[?#]/)[0].slice(FOLDER.length) || "index.html";
  // Whatever else is in the folder, such as a blog, is none of its business.
  const isReplay = /^(replays|gallery)\/[\w-]+\.\w+$/.test(file);
  const cache = SITE.files.includes(file) ? WHOLE : isReplay && WATCHED;
  if (method === "GET" && url.startsWith(FOLDER) && cache) {
    event.respondWith(answer(event.request, FOLDER + file, cache));
  }
});

async function install() {
  const cache = await caches.open(WHOLE);
  await cache.addAll(SITE.files.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && ![WHOLE, WATCHED].includes(name)) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} address Without its query.
 * @param {string} cacheName
 */
async function answer(request, address, cacheName) {
  const fresh = fetch(request, { cache: "no-cache" }).then((response) => {
    if (cacheName === WATCHED) remember(address, response.clone()).catch(() => {});
    return response;
  });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  /** @type {Response | undefined} */
  const response = await Promise.race([fresh.catch(() => {}), late]);
  if (response && response.status < 500) return response;

  const copy = await caches.match(address, { cacheName, ignoreVary: true }).catch(() => {});
  // Some hosts redirect x.html to x, and a browser refuses a stored redirect as a page.
  return copy ? new Response(copy.body, copy) : fresh;
}

/**
 * @param {string} address
 * @param {Response} response
 */
async function remember(address, response) {
  const cache = await caches.open(WATCHED);
  if (response.ok) await cache.put(address, response);
  // A replay that has been withdrawn goes from here too.
  else if (response.status === 404) await cache.delete(address);
}

export {};
