import { ArenaContext } from '../../../hooks/react/index.ts';
import { createArenaStore } from '../../../hooks/store/index.ts';
import { mount } from '../shell/mount.tsx';
import { ArenaPage } from './ArenaPage.tsx';
import { recordScore, storedSetup } from './storage.ts';
import { addressOf, invitationIn, keepSeatOverReloads } from './navigation.ts';
import { connect, watchServer } from './server.ts';

const store = createArenaStore({
  setup: storedSetup.read(),
  onLifeEnd: recordScore,
  connect,
  invitation: invitationIn(location.search),
});

store.subscribe(({ setup, invitation }, before) => {
  if (setup !== before.setup) storedSetup.write(setup);
  if (invitation !== before.invitation) history.replaceState(null, '', addressOf(invitation));
});

watchServer(store);
keepSeatOverReloads(store);

void mount(
  <ArenaContext.Provider value={store}>
    <ArenaPage />
  </ArenaContext.Provider>,
);
