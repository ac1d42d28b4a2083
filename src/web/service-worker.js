// Keeps the whole site in the browser, so that it works offline. The books are stored elsewhere, and
// this never touches them.

/** `packaging/web` fills this in. Every file but the page is in a folder named for its version. */
const SITE = { version: "", files: [""] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other sites may share this origin, and so its caches. */
const PREFIX = `puzzlebook ${scope} `;
const CACHE = PREFIX + SITE.version;

async function install() {
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(SITE.files);
    const page = await fetch(`${SITE.version}/index.html`);
    if (!page.ok) throw new Error("The page could not be fetched.");
    // Some hosts redirect from index.html, and a browser will not navigate to a reply that was redirected.
    await cache.put(scope, new Response(await page.blob(), { headers: { "Content-Type": "text/html" } }));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

/** The version before stays, for the tabs that still run it. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  // In Firefox this waits for each page's worker, which may be busy, and until activation ends nothing can be fetched.
  void worker.clients.claim();
}

/** @param {Request} request */
async function reply(request) {
  const isPage = [scope, `${scope}index.html`].includes(request.url.replace(/[?#].*/, ""));
  const kept = isPage ? caches.match(scope, { cacheName: CACHE }) : caches.match(request, { ignoreVary: true });
  return (await kept) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(scope)) event.respondWith(reply(event.request));
});
