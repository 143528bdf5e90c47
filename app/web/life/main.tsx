import { WithEditor } from '../../../components/board/index.ts';
import { LifeProvider } from '../../../components/index.ts';
import { firstScreenDictionary } from '../shell/first-language.ts';
import { mount } from '../shell/mount.tsx';
import { LifePage } from './LifePage.tsx';

void mount(
  <LifeProvider>
    <WithEditor>
      <LifePage />
    </WithEditor>
  </LifeProvider>,
  firstScreenDictionary,
);
