import { vi } from 'vitest';
import { hostMatch } from '../../../../domain/arena/online/hosted-match.ts';
import { DEFAULT_SETTINGS } from '../../../../domain/arena/state/settings.ts';
import { createArenaStore } from '../../../../hooks/store/arena/store.ts';

/** One room, which lets a page in when the test says so, and delivers every message at once. */
export function fakeServer(settings = {}, places = 3) {
  const room = hostMatch(1, { ...DEFAULT_SETTINGS, ...settings }, 'easy', places);
  const connected = new Set();
  const seats = new Map();

  function ticks(count) {
    for (let i = 0; i < count; i++) {
      room.tick();
      for (const page of connected) {
        page.listener.onUpdate(page.participant.update());
        if (!page.isHidden) page.now().elapse(40);
      }
    }
  }

  function openPage() {
    const page = { leave: vi.fn(() => connected.delete(page)), fetchReplay: vi.fn() };
    const connect = (request, listener) => {
      Object.assign(page, { request, listener, participant: seats.get(request.token) });
      return {
        send: (message) => page.participant.receive(message),
        fetchReplay: page.fetchReplay,
        leave: page.leave,
        suspend() {
          connected.delete(page);
          const token = request.token ?? String(seats.size);
          seats.set(token, page.participant);
          return page.participant ? { token, address: 'http://127.0.0.1/' } : null;
        },
      };
    };
    page.store = createArenaStore({ connect });
    page.now = page.store.getState;
    page.admit = () => {
      page.participant ??= room.enter(page.request.name);
      page.listener.onWelcome(page.participant.connect());
      connected.add(page);
      ticks(5);
    };
    page.playOnline = () => (page.now().playOnline(), page.admit());
    return page;
  }

  return { room, ticks, openPage };
}
