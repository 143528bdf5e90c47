import { NOT_LOADED } from '../../../components/ui/index.ts';
import { msg } from '../../../domain/text/index.ts';
import { raiseAlert } from './alerts.ts';

const UPDATE_CHECK_MS = 60 * 60 * 1000;

/** Resolves to false if the work could not be kept. */
type Save = () => Promise<boolean | void>;

const saves = new Set<Save>();

/** Names work to be finished before the page reloads itself. Returns the function that withdraws it. */
export function beforeReload(save: Save): () => void {
  saves.add(save);
  return () => void saves.delete(save);
}

async function switchAndReload() {
  // With storage blocked, even asking is refused.
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener('statechange', () => waiting.state !== 'activating' && location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

/** Saves the user's work, and then reloads into the newest version that has been downloaded. */
async function reloadSafely(): Promise<void> {
  const kept = await Promise.all([...saves].map((save) => save().catch(() => false)));
  if (!kept.includes(false)) return switchAndReload();
  raiseAlert({
    tone: 'error',
    text: msg('Your board could not be saved, so reloading would lose it. Download it first.'),
    action: { label: msg('Reload anyway'), run: () => void switchAndReload() },
  });
}

const offerUpdate = () =>
  raiseAlert({
    tone: 'info',
    text: msg('A new version of Petri is ready.'),
    action: { label: msg('Reload'), run: () => void reloadSafely() },
  });

async function register() {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register('/sw.js');
  // The first version takes over by itself. Later ones wait for the user, in this tab or another.
  const watch = (worker: ServiceWorker | null) => {
    if (!registration.active) return;
    worker?.addEventListener('statechange', () => worker.state === 'installed' && offerUpdate());
  };
  if (registration.waiting && registration.active) offerUpdate();
  watch(registration.installing);
  registration.addEventListener('updatefound', () => watch(registration.installing));
  // An installed page may stay open for weeks.
  setInterval(() => void registration.update().catch(() => {}), UPDATE_CHECK_MS);
}

/** Keeps a copy of the site for offline use. A board framed in someone else's page does not. */
export function workOffline(): void {
  if (!import.meta.env.PROD || window.top !== window) return;
  // After the page's own downloads. Where service workers are missing or refused, the page works online only.
  addEventListener('load', () => void register().catch(() => {}));
}

/** For a part of the page that is fetched on demand and did not arrive, or did not run. */
export const reportFailedPart = (): void =>
  raiseAlert({
    tone: 'error',
    text: NOT_LOADED,
    action: { label: msg('Reload'), run: () => void reloadSafely() },
  });
