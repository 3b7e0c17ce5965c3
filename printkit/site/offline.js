// The service worker: it keeps one whole release of the site, and answers from that.
// Written above it are RELEASE, and with their hashes FILES and ON_DEMAND, which are kept once asked for.

const SCOPE = self.registration.scope;
const CACHE = `printkit ${SCOPE} ${RELEASE}`;

/** The browser's own cache has most of them already, unless its copy is of an earlier release. */
async function checked(path, integrity) {
  const response = await fetch(path, { integrity }).catch(() => fetch(path, { cache: "reload" }));
  if (!response.ok) throw new Error(`${path} is missing`);
  // A copy, since some hosts redirect index.html, and a redirected answer cannot be a page.
  return new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

async function keepRelease() {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.entries(FILES).map(async ([path, integrity]) => cache.put(path, await checked(path, integrity))));
}

async function dropEarlierReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`printkit ${SCOPE} `) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const path = address.slice(SCOPE.length) || "index.html";
  const kept = await caches.match(SCOPE + path, { cacheName: CACHE });
  if (kept || !Object.hasOwn(ON_DEMAND, path)) return kept ?? fetch(request);
  const response = await checked(path, ON_DEMAND[path]);
  await (await caches.open(CACHE)).put(path, response.clone()).catch(() => {}); // a full disk only costs the copy
  return response;
}

// A new release takes over once the pages of the old one are closed, so that none is ever mixed.
self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropEarlierReleases()));
self.addEventListener("fetch", (event) => event.request.url.startsWith(SCOPE) && event.respondWith(answer(event.request)));
