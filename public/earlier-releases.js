// Part of the service worker. When a new release takes over, Workbox deletes the files of the last one, although
// other tabs may still be running it. This keeps them in the cache that .ci/vite/offline.ts falls back to.
const EARLIER_RELEASES = 'earlier-releases';

async function keepCurrentRelease() {
  if (!self.registration.active) return;
  const current = await caches.open(`workbox-precache-v2-${self.registration.scope}`);
  const earlier = await caches.open(EARLIER_RELEASES);
  for (const request of await current.keys()) await earlier.put(request, await current.match(request));
}

async function dropUnusedReleases() {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  // A single tab is the one that asked for the new release, and is about to reload.
  if (tabs.length <= 1) await caches.delete(EARLIER_RELEASES);
}

// Full storage must not hold an update back.
self.addEventListener('install', (event) => event.waitUntil(keepCurrentRelease().catch(() => {})));
self.addEventListener('activate', (event) => event.waitUntil(dropUnusedReleases()));
