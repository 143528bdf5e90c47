import { ArenaContext } from '../../../hooks/react/index.ts';
import { createArenaStore } from '../../../hooks/store/index.ts';
import { mount } from '../shell/mount.tsx';
import { ArenaPage } from './ArenaPage.tsx';
import { recordScore } from './best-scores.ts';
import { addressOf, invitationIn } from './invitations.ts';
import { connect } from './server.ts';
import { storedSetup } from './setup.ts';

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

// Leaving the page ends a life as leaving the match does, so that its score is kept.
addEventListener('pagehide', () => {
  const { mode, room, invitation, openLobby } = store.getState();
  if (mode === 'playing' || room) openLobby();
  // A reload, or the Back button, returns to the invitation.
  store.setState({ invitation });
});

void mount(
  <ArenaContext.Provider value={store}>
    <ArenaPage />
  </ArenaContext.Provider>,
);
