import { Inspector, StatePalette, Toolbar } from '../../../components/tools/index.ts';
import { CircleHelp } from 'lucide-react';
import { lazy, useEffect } from 'react';
import { Board, Controls, StatsPanel } from '../../../components/index.ts';
import { Button, classes, Deferred } from '../../../components/ui/index.ts';
import {
  ReplaceBoardContext,
  useAnalysis,
  useLife,
  useLifeStore,
  useMediaQuery,
  useTranslate,
} from '../../../hooks/react/index.ts';
import { Page } from '../shell/Page.tsx';
import { reportFailedPart } from '../shell/offline.ts';
import { BrowserIntegration } from './BrowserIntegration.tsx';
import { LookSettings } from './LookSettings.tsx';
import { MainMenu } from './MainMenu.tsx';
import { OpenDialog } from './OpenDialog.tsx';
import { Panel } from './Panel.tsx';
import { LibraryButton, SheetButtons, StatsButton } from './PanelButtons.tsx';
import { showDialog } from './dialogs.ts';
import { useDirecting } from './directing/open.ts';
import { copyToClipboard, cutToClipboard, pasteFromClipboard } from './files/clipboard.ts';
import {
  fitPanelsToWindow,
  LANDSCAPE_PHONE,
  RAIL_FITS,
  showIdentity,
  togglePanel,
  usePanels,
  WIDE,
} from './panels.ts';
import { replaceBoard, useOpenBoards } from './saving/session.ts';
import { ShareButton } from './sharing/ShareButton.tsx';
import { listenForShortcuts } from './shortcuts.ts';

const SelectionBar = lazy(() => import('../../../components/tools/SelectionBar.tsx'));
const BoardTabs = lazy(() => import('./boards/BoardTabs.tsx'));
const DirectingBar = lazy(() => import('./directing/DirectingBar.tsx'));
const OutcomePreview = lazy(() => import('../../../components/workbench/OutcomePreview.tsx'));
const IdentifyContent = lazy(() => import('./IdentifyContent.tsx'));
const LibraryContent = lazy(() => import('./LibraryContent.tsx'));

/** Wide enough for the controls in two rows. */
const BESIDE_BOARD = 'pt:w-90 pt:shrink-0 pt:border-l';

function Header({ wide }: { wide: boolean }) {
  const t = useTranslate();
  const about = useLife(({ start }) => start.about);
  return (
    <>
      {wide && (
        <>
          <div className="pt:ml-3">
            <LibraryButton />
          </div>
          <p
            className="pt:min-w-0 pt:flex-1 pt:truncate pt:px-3 pt:text-center pt:font-medium"
            title={about?.comments?.join('\n')}
          >
            {about?.name} <span className="pt:font-normal pt:text-muted">{about?.author}</span>
          </p>
        </>
      )}
      <Button
        variant="quiet"
        icon={CircleHelp}
        aria-label={t('How it works')}
        className="pt:max-lg:px-2.25"
        onClick={() => showDialog('learn')}
      >
        <span className="pt:max-lg:hidden">{t('How it works')}</span>
      </Button>
      <ShareButton />
      {wide && <StatsButton />}
      <MainMenu />
    </>
  );
}

export function LifePage() {
  const t = useTranslate();
  const store = useLifeStore();
  const { library, stats, identify } = usePanels();
  const wide = useMediaQuery(WIDE);
  const railFits = useMediaQuery(RAIL_FITS);
  const landscape = useMediaQuery(LANDSCAPE_PHONE);
  const stacked = !wide && !landscape;
  const selecting = useLife(({ tool, selection }) => tool === 'select' || selection !== null);
  const placing = useLife(({ floating }) => floating !== null);
  const barIsUp = useLife(({ selection, floating }) => selection !== null || floating !== null);
  const directing = useDirecting();
  const hasSeveralBoards = useOpenBoards((boards) => boards.length > 0);
  const sheetIsUp = !wide && (library || stats);
  const keepOldBoard = (replace: () => void) => void replaceBoard(store, replace);

  useAnalysis();
  useEffect(() => {
    document.title = t('Petri: the Game of Life');
  }, [t]);
  useEffect(() => listenForShortcuts(store), [store]);
  useEffect(fitPanelsToWindow, []);
  // A sheet would hide the board just when a pattern has been chosen for it.
  useEffect(
    () =>
      store.subscribe(({ start, floating }, before) => {
        const chosen = start !== before.start || (floating && !before.floating);
        if (chosen && !matchMedia(WIDE).matches) usePanels.setState({ library: false });
      }),
    [store],
  );

  const toolbar = <Toolbar vertical={railFits} onPaste={() => void pasteFromClipboard(store)} />;
  const boardTabs = hasSeveralBoards && (
    <Deferred onFailure={reportFailedPart}>
      <BoardTabs />
    </Deferred>
  );
  const libraryPanel = library && (
    <Panel
      title={t('Library')}
      sheet={!wide}
      className={wide ? 'pt:w-80 pt:border-r' : landscape ? BESIDE_BOARD : 'pt:h-[76%]'}
      onClose={() => togglePanel('library')}
    >
      <Deferred onFailure={reportFailedPart}>
        <LibraryContent />
      </Deferred>
    </Panel>
  );
  return (
    <ReplaceBoardContext.Provider value={keepOldBoard}>
      <Page current="life" header={<Header wide={wide} />} settings={<LookSettings />} subheader={boardTabs}>
        <div className={classes('pt:flex pt:min-h-0 pt:flex-1', !landscape && 'pt:flex-col')}>
          <div
            className={classes(
              'pt:flex pt:min-h-0 pt:min-w-0 pt:flex-1',
              stacked && 'pt:flex-col',
              !wide && 'pt:bg-sunken',
            )}
          >
            {wide && libraryPanel}
            <div className={classes('pt:flex pt:min-h-0 pt:min-w-0 pt:flex-1', !railFits && 'pt:flex-col')}>
              {!sheetIsUp && !landscape && toolbar}
              <Board
                captureScroll
                script
                controls={wide || !(sheetIsUp || barIsUp || directing)}
                className="pt:aspect-auto pt:min-h-0 pt:min-w-0 pt:flex-1"
              >
                {placing && (
                  <Deferred onFailure={reportFailedPart}>
                    <OutcomePreview />
                  </Deferred>
                )}
                <Inspector onFailure={reportFailedPart} />
                <StatePalette onFailure={reportFailedPart} />
                {selecting && (
                  <Deferred onFailure={reportFailedPart}>
                    <SelectionBar
                      onCopy={() => void copyToClipboard(store)}
                      onCut={() => void cutToClipboard(store)}
                      onIdentify={showIdentity}
                    />
                  </Deferred>
                )}
                {directing && (
                  <Deferred onFailure={reportFailedPart}>
                    <DirectingBar />
                  </Deferred>
                )}
              </Board>
            </div>
            {!wide && libraryPanel}
            {stats && (wide || !library) && (
              <Panel
                title={identify ? t('Identify') : t('Stats')}
                sheet={!wide}
                className={wide ? 'pt:w-72 pt:border-l' : landscape ? BESIDE_BOARD : 'pt:h-[58%]'}
                onClose={() => togglePanel('stats')}
              >
                {identify ? (
                  <Deferred onFailure={reportFailedPart}>
                    <IdentifyContent sheet={!wide} />
                  </Deferred>
                ) : (
                  <StatsPanel className="pt:min-h-0 pt:flex-1" />
                )}
              </Panel>
            )}
          </div>
          <div
            hidden={sheetIsUp}
            className={landscape ? `${BESIDE_BOARD} pt:overflow-y-auto` : 'pt:border-t'}
          >
            {landscape && toolbar}
            <Controls />
            {!wide && <SheetButtons />}
          </div>
        </div>
        <OpenDialog />
        <BrowserIntegration />
      </Page>
    </ReplaceBoardContext.Provider>
  );
}
