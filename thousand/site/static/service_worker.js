// Keeps one whole version of the site for use with no network. The build puts SITE before this.
// A new version is fetched whole in the background, and takes over only at a start.

const ROOT = new URL(".", location.href);
const PREFIX = `thousand ${ROOT.pathname} `;
const CACHE = PREFIX + SITE.version;

async function keep(cache, path) {
  const address = new URL(path, ROOT);
  // An asset's name has its hash, so any copy is the right one. Other files must be fresh.
  const isAsset = path.startsWith("assets/");
  const response = (isAsset && (await caches.match(address))) || (await fetch(address, { cache: isAsset ? "default" : "reload" }));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  if (path === "" && !(await response.clone().text()).includes(SITE.script)) throw new Error("Another version is being published.");
  await cache.put(address, response);
}

self.addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => Promise.all(SITE.files.map((path) => keep(cache, path)))));
});

self.addEventListener("activate", (event) => {
  const isOld = (name) => name.startsWith(PREFIX) && name !== CACHE;
  const clear = caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(clear.then(() => clients.claim()));
});

// Not while another tab is open, which may be in the middle of a deal.
self.addEventListener("message", (event) => {
  const isOurs = ({ url }) => url.startsWith(ROOT.href);
  const tabs = clients.matchAll({ type: "window", includeUncontrolled: true });
  event.waitUntil(tabs.then((all) => all.filter(isOurs).length <= 1 && self.skipWaiting()));
});

// Every page of the app opens as this version's own index, which reads the address itself.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname.slice(ROOT.pathname.length);
  const isPage = request.mode === "navigate" && /^(|index\.html|(lesson|term)-[^/]*\.html)$/.test(path);
  const kept = caches.open(CACHE).then((cache) => cache.match(isPage ? ROOT : request));
  event.respondWith(kept.then((response) => response ?? fetch(request)));
});
