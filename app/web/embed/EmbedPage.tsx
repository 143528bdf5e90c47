import { ExternalLink } from 'lucide-react';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { Banner, classes, FLOATING, Scope } from '../../../components/ui/index.ts';
import { msg, problem } from '../../../domain/text/index.ts';
import { useTranslate } from '../../../hooks/react/index.ts';
import { readLink } from '../life/sharing/read-link.ts';
import { ReceivedBoard } from '../life/sharing/ReceivedBoard.tsx';

const NOT_LOADED = problem(
  msg('Part of the page could not be loaded. Check your connection, and then reload.'),
);

function onHashChange(changed: () => void) {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

function LinkedBoard({ fragment }: { fragment: string }) {
  const t = useTranslate();
  const [link, setLink] = useState<Awaited<ReturnType<typeof readLink>>>();
  useEffect(() => {
    readLink(fragment).then(setLink, () => setLink({ ok: false, error: NOT_LOADED }));
  }, [fragment]);
  if (!link) return null;
  if (!link.ok) return <Banner tone="error">{t(link.error.text)}</Banner>;
  const start = link.value?.start;
  return (
    <>
      <h1 className="pt:sr-only">{start?.about?.name || t('Game of Life board')}</h1>
      <ReceivedBoard board={link.value} className="pt:absolute pt:inset-0 pt:aspect-auto pt:h-full" />
      <a
        href={`/${fragment}`}
        target="_blank"
        rel="noopener"
        className={classes(
          FLOATING,
          'pt:absolute pt:top-2 pt:right-2 pt:flex pt:h-8 pt:items-center pt:gap-1.5 pt:px-2.5 pt:text-[13px] pt:font-medium pt:no-underline pt:hover:text-accent',
        )}
      >
        {t('Open in Petri')}
        <ExternalLink size={14} aria-hidden />
      </a>
    </>
  );
}

/** One board that fills an iframe, from a share link's fragment. Without one, the board is random. */
export function EmbedPage() {
  const fragment = useSyncExternalStore(onHashChange, () => location.hash);
  return (
    <Scope role="main" className="pt:fixed pt:inset-0 pt:grid pt:place-items-center pt:bg-surface pt:p-3">
      <LinkedBoard key={fragment} fragment={fragment} />
    </Scope>
  );
}
