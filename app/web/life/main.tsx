import { ToolkitContext } from '../../../components/board/use-toolkit.ts';
import { LifeProvider } from '../../../components/index.ts';
import * as toolkit from '../../../components/tools/toolkit.ts';
import { mount } from '../shell/mount.tsx';
import { LifePage } from './LifePage.tsx';

void mount(
  <LifeProvider>
    <ToolkitContext.Provider value={toolkit}>
      <LifePage />
    </ToolkitContext.Provider>
  </LifeProvider>,
);
