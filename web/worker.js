// The service worker. The site's worker.js is `build`, download.js and then this.
//
// Each build has one cache, and its worker is installed only once that is complete.
// It then waits until no game is open, or until the only one is being launched.

const extras = ["manifest.json", "icon.svg", "icons/192.png"];

const pathOf = (url) => new URL(url).pathname;
const isPage = (url) => [home, `${home}index.html`].map(pathOf).includes(pathOf(url));

// fill fetches whatever the build's cache lacks.
async function fill() {
  const cache = await caches.open(cacheName);
  const ensure = async (name, get) => await cache.match(name) ?? cache.put(name, await get());
  await ensure("index.html", fetchPage);
  await ensure(build.program, async () => await caches.match(build.program) ?? download());
  await Promise.all(shippedPacks.map((pack) => ensure(pack.file, () => downloadPack(pack))));
  await Promise.all(extras.map((name) => ensure(name, () => fetchFresh(name))));
}

async function fetchFresh(name) {
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return response;
}

// A host in the middle of an upload may send another build's page. It is known by
// its id and not by a hash, because some hosts add scripts of their own.
async function fetchPage() {
  const response = await fetchFresh("index.html");
  const page = await response.text();
  if (!page.includes(build.id)) throw new Error("index.html is of another build");
  return new Response(page, { headers: response.headers }); // a navigation refuses one that was redirected
}

// Caches are listed oldest first. A later one may belong to a build that is being installed.
async function dropOlderBuilds() {
  const names = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(cacheName))).map((name) => caches.delete(name)));
}

// A page that has just been closed or reloaded is still listed for a moment.
async function takeOverIfAlone(asker) {
  for (let tries = 5; tries > 0; tries--) {
    const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
    if (!tabs.some(({ id, url }) => id !== asker.id && isPage(url))) return skipWaiting();
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  asker.postMessage("refused");
}

addEventListener("install", (event) => event.waitUntil(fill()));
addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(takeOverIfAlone(event.source));
  if (event.data === "repair") event.waitUntil(fill()); // any page on the origin can empty the caches
});
addEventListener("fetch", (event) => {
  const { request } = event;
  const name = isPage(request.url) ? "index.html" : [...extras, ...shippedPacks.map(({ file }) => file)].find((extra) => home + extra === request.url);
  if (!name || request.method !== "GET" || !request.url.startsWith(home)) return;
  event.respondWith(caches.match(name, { cacheName, ignoreVary: true }).catch(() => {}).then((kept) => kept ?? fetch(request)));
});
