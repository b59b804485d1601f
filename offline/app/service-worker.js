// Keeps the app's files for when there is no network. The build puts RELEASE and FILES above.
// The saved game is in localStorage, which no release touches.

const PREFIX = `cachito ${registration.scope} `;
const CACHE = PREFIX + RELEASE;
const SAVING_MS = 120_000;

addEventListener("install", (event) => event.waitUntil(keepFiles().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(dropOld().then(() => clients.claim())));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
addEventListener("message", (event) => event.waitUntil(confirmKept(event.ports[0])));

/** A browser may empty the cache and keep this worker, which then has to fill it again. */
async function confirmKept(port) {
  const isKept = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true });
  const isWhole = (await Promise.all(FILES.map(isKept))).every(Boolean);
  port.postMessage(isWhole);
  if (!isWhole) port.postMessage(await keepFiles().then(() => true, () => null));
}

/** All or nothing, so a release that arrives in part leaves the last one in use. */
async function keepFiles() {
  const cache = await caches.open(CACHE);
  try {
    // Without a deadline, a silent network would keep this worker installing, and bar the next.
    const asked = { cache: "no-cache", signal: AbortSignal.timeout(SAVING_MS) };
    const page = await fetch("./", asked);
    if (!(await page.text()).includes(RELEASE)) throw new Error("The page is of another release.");
    await cache.addAll(FILES.map((path) => new Request(path, asked)));
  } catch (error) {
    // After a roll-back the cache may be an old and whole one, which a page is using.
    if (!(await cache.keys()).length) await caches.delete(CACHE);
    throw error;
  }
}

/** The release before stays, as a page that is open may still ask for its files. */
async function dropOld() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

async function answer(request) {
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  const kept =
    (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ??
    (await caches.match(url, { ignoreVary: true }));
  return kept ?? fetch(request);
}
