// Keeps one whole release for offline play.
//
// The page is asked of the network first, so a new release starts on the next visit. Every file
// that a page uses is named by its hash, so releases cannot mix. A game fetches all that it needs
// as it starts and is never reloaded, so a new worker can take over under it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Several copies of the game may share an origin, as on GitHub Pages.
const PREFIX = `molehold ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.version;
const PAGE = './';
const FILES = RELEASE.files.filter((name) => name !== 'index.html');
const PATIENCE_MS = 3000;

/** @param {RequestInfo} request */
const findStored = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });

async function storeRelease() {
  const page = await fetch(PAGE, { cache: 'no-cache' });
  // Halfway through an upload, the page may belong to another release. Try again next visit.
  if (!(await page.clone().text()).includes(RELEASE.script)) throw new Error('Mixed releases');
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put(PAGE, page);
}

// Any other site on the origin may delete what is stored, and itch.io's games all share one.
async function mendRelease() {
  const stored = await Promise.all([PAGE, ...FILES].map(findStored));
  if (stored.includes(undefined)) await storeRelease();
}

async function dropOtherReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function newestPage(request) {
  const stored = await findStored(PAGE);
  if (!stored) return fetch(request);
  const fresh = fetch(request, { cache: 'no-cache' }).then(
    (response) => (response.status < 400 ? response : stored),
    () => stored,
  );
  /** @type {Promise<Response>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, stored));
  return Promise.race([fresh, tooSlow]);
}

/** @param {Request} request */
async function storedFile(request) {
  return (await findStored(request)) ?? fetch(request);
}

worker.addEventListener('install', (event) =>
  event.waitUntil(storeRelease().then(() => worker.skipWaiting())),
);
worker.addEventListener('activate', (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener('fetch', (event) => {
  const name = event.request.url.split(/[?#]/)[0].replace(worker.registration.scope, '');
  if (name === '' || name === 'index.html') {
    event.respondWith(newestPage(event.request));
    event.waitUntil(mendRelease().catch(() => {})); // the next visit tries again
  } else if (FILES.includes(name)) {
    event.respondWith(storedFile(event.request));
  }
});
