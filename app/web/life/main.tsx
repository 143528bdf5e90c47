import { WithEditor } from '../../../components/board/index.ts';
import { LifeProvider } from '../../../components/index.ts';
import { firstScreenDictionary } from '../shell/first-language.ts';
import { ShowPortraitContext } from '../../../hooks/react/index.ts';
import { mount } from '../shell/mount.tsx';
import { showDialog } from './dialogs.ts';
import { LifePage } from './LifePage.tsx';

void mount(
  <LifeProvider>
    <WithEditor>
      <ShowPortraitContext.Provider value={() => showDialog('portrait')}>
        <LifePage />
      </ShowPortraitContext.Provider>
    </WithEditor>
  </LifeProvider>,
  firstScreenDictionary,
);
