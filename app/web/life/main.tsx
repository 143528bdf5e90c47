import { WithEditor } from '../../../components/board/index.ts';
import { LifeProvider } from '../../../components/index.ts';
import { EditLoopContext, KeptRulesContext, ShowPortraitContext } from '../../../hooks/react/index.ts';
import { mount } from '../shell/mount.tsx';
import { showDialog } from './dialogs.ts';
import { LifePage } from './LifePage.tsx';
import { showDirecting } from './directing/open.ts';

const keptRules = async () => (await import('./rules/my-rules.ts')).myRules();

void mount(
  <LifeProvider>
    <WithEditor>
      <ShowPortraitContext.Provider value={() => showDialog('portrait')}>
        <KeptRulesContext.Provider value={keptRules}>
          <EditLoopContext.Provider value={() => showDirecting(true)}>
            <LifePage />
          </EditLoopContext.Provider>
        </KeptRulesContext.Provider>
      </ShowPortraitContext.Provider>
    </WithEditor>
  </LifeProvider>,
);
