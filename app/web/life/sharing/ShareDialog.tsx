import { Download } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import type { Result } from '../../../../domain/text/index.ts';
import {
  useFigure,
  useLife,
  useLifeStore,
  useAsync,
  useTranslate,
  type AsyncWork,
} from '../../../../hooks/react/index.ts';
import { hasUnearnedText, isAtStart, type LifeState } from '../../../../hooks/store/index.ts';
import { Button, Caution, Checkbox, Dialog } from '../../../../components/ui/index.ts';
import { showDialog } from '../common/dialogs.ts';
import { linkFor } from '../worker/file-worker.ts';
import { writeClipboard } from '../../shell/files.ts';
import { Copyable } from './Copyable.tsx';
import { loadedBoardOf } from './read-link.ts';
import { ReceivedBoard } from './ReceivedBoard.tsx';
import { asTaskWasSet, iframeFor, jsxFor, scriptTagFor, sharedBoard } from './snippets.ts';
import { Tabs } from './Tabs.tsx';

/** The length of a whole message in the strictest of the common chat programs. */
const CHAT_LENGTH = 2000;
/** Firefox opens no longer address. */
const BROWSER_LENGTH = 1_000_000;

/** Of an iframe, in pixels. On a phone, a task's panel stands above the cells. */
const TASK_HEIGHT = 560;

function FileInstead({ children }: { children: ReactNode }) {
  const t = useTranslate();
  return (
    <Caution>
      <p>{children}</p>
      <Button small icon={Download} onClick={() => showDialog('download')}>
        {t('Download the file…')}
      </Button>
    </Caution>
  );
}

const urlOf = (path: string, fragment: string) => `${location.origin}${path}#${fragment}`;
const usable = (link: Result<string>) =>
  link.ok && link.value.length <= BROWSER_LENGTH ? link.value : undefined;

interface Link {
  /** Undefined if the board is too large for a link. */
  fragment?: string;
  copied?: boolean;
}

type TabProps = Link & { state: LifeState };

function LinkTab({ state, fragment, copied }: TabProps) {
  const t = useTranslate();
  const figure = useFigure();
  if (!fragment)
    return <FileInstead>{t('This board is too large for a link. Send the file instead.')}</FileInstead>;
  const url = urlOf('/', fragment);
  return (
    <>
      <p className="pt:text-muted">
        {isAtStart(state)
          ? t('The link holds the whole board, cell for cell. Nothing is uploaded.')
          : t('The link holds the whole board, and opens at generation {generation}. Nothing is uploaded.', {
              generation: figure(state.world.generation),
            })}
      </p>
      <Copyable label={t('Link')} action={t('Copy the link')} text={url} copied={copied} />
      {url.length > CHAT_LENGTH && (
        <FileInstead>
          {t(
            'This link has {count} {count|character|characters}, which is too long for many chat programs. The file is safer.',
            {
              count: url.length,
            },
          )}
        </FileInstead>
      )}
    </>
  );
}

function EmbedTab({ state, fragment }: TabProps) {
  const t = useTranslate();
  const jsx = useMemo(() => jsxFor(state), [state]);
  const scriptTag = useMemo(() => scriptTagFor(state, location.origin), [state]);
  const isWithheld = useLife(hasUnearnedText);
  const title = state.doc.name || t('Game of Life board');
  return (
    <>
      {jsx ? (
        <Copyable
          label={t('For React, with the petri-life package')}
          action={t('Copy the JSX')}
          text={jsx}
          isWithheld={isWithheld}
        />
      ) : (
        <FileInstead>
          {t(
            'This board is too large to write into JSX. Download it, and give the file’s text to the Board as its pattern.',
          )}
        </FileInstead>
      )}
      {fragment && (
        <Copyable
          label={t('For a page that allows no scripts')}
          action={t('Copy the iframe')}
          text={iframeFor(urlOf('/embed', fragment), title, state.doc.task ? TASK_HEIGHT : undefined)}
        />
      )}
      {scriptTag && (
        <Copyable
          label={t('For any other page')}
          action={t('Copy the script tag')}
          text={scriptTag}
          isWithheld={isWithheld}
        />
      )}
    </>
  );
}

/** A board with a longer link than this is too much work to run twice at once. */
const PREVIEW_LENGTH = 100_000;

function Preview({ state }: TabProps) {
  const t = useTranslate();
  const board = useMemo(() => loadedBoardOf(sharedBoard(state)), [state]);
  return (
    <section aria-label={t('Preview')} className="pt:overflow-hidden pt:rounded-lg pt:border">
      <ReceivedBoard board={board} editable={false} taskPanel={false} className="pt:max-h-[34dvh]" />
    </section>
  );
}

export default function ShareDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const [present] = useState(useLifeStore().getState);
  const [withAnswer, setWithAnswer] = useState(false);
  const state = useMemo(() => (withAnswer ? present : asTaskWasSet(present)), [present, withAnswer]);
  const makeLink = useCallback<AsyncWork<Link>>(
    async (signal, report) => {
      const fragment = usable(await linkFor(sharedBoard(state), signal));
      report({ fragment });
      return { fragment, copied: fragment ? await writeClipboard(urlOf('/', fragment)) : undefined };
    },
    [state],
  );
  const link = useAsync(makeLink);

  const waiting = <progress aria-label={t('Making the link…')} className="pt:my-12 pt:w-full" />;
  return (
    <Dialog title={t('Share')} onClose={onClose}>
      {!link && <div className="pt:aspect-3/2 pt:max-h-[34dvh] pt:w-full pt:rounded-lg pt:bg-sunken" />}
      {link?.fragment && link.fragment.length <= PREVIEW_LENGTH && <Preview state={state} />}
      {present.doc.answer && (
        <Checkbox label={t('Include my answer')} checked={withAnswer} onChange={setWithAnswer} />
      )}
      <Tabs
        tabs={[
          { label: t('Link'), content: link ? <LinkTab state={state} {...link} /> : waiting },
          { label: t('Embed'), content: link ? <EmbedTab state={state} {...link} /> : waiting },
        ]}
      />
    </Dialog>
  );
}
