import { EditorContext } from '../../../components/board/index.ts';
import { LifeProvider } from '../../../components/index.ts';
import * as editor from '../../../components/board/editor.ts';
import { mount } from '../shell/mount.tsx';
import { LifePage } from './LifePage.tsx';

void mount(
  <LifeProvider>
    <EditorContext.Provider value={editor}>
      <LifePage />
    </EditorContext.Provider>
  </LifeProvider>,
);
