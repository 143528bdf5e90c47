import { ArenaContext } from '../../../hooks/react/index.ts';
import { createArenaStore } from '../../../hooks/store/index.ts';
import { mount } from '../shell/mount.tsx';
import { ArenaPage } from './ArenaPage.tsx';
import { recordScore } from './best-scores.ts';
import { storedSetup } from './setup.ts';

const store = createArenaStore({ setup: storedSetup.read(), onLifeEnd: recordScore });

store.subscribe(({ setup }, before) => {
  if (setup !== before.setup) storedSetup.write(setup);
});

// Leaving the page ends a life as leaving the match does, so that its score is kept.
addEventListener('pagehide', () => {
  const { mode, openLobby } = store.getState();
  if (mode === 'playing') openLobby();
});

void mount(
  <ArenaContext.Provider value={store}>
    <ArenaPage />
  </ArenaContext.Provider>,
);
