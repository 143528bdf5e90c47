// Part of the service worker. The arena's page names its server, and its headers list the server's processes. Both
// change without a new release, so the stored page is used only when the site does not answer.
const ARENA_PAGE_MILLISECONDS = 3000;

async function arenaPage(request) {
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, ARENA_PAGE_MILLISECONDS));
  const answer = await Promise.race([fresh, late]).catch(() => undefined);
  if (answer && answer.status < 500) return answer;
  const cacheName = `workbox-precache-v2-${self.registration.scope}`;
  return (await caches.match('/arena.html', { cacheName, ignoreSearch: true })) ?? fresh;
}

// This listener comes before Workbox's own.
self.addEventListener('fetch', (event) => {
  if (new URL(event.request.url).pathname === '/arena') event.respondWith(arenaPage(event.request));
});
