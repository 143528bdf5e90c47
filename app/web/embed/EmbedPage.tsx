import { ExternalLink } from 'lucide-react';
import { useEffect, useState } from 'react';
import { type Result } from '../../../domain/text/index.ts';
import { useTranslate } from '../../../hooks/react/index.ts';
import type { Answer } from '../../../components/index.ts';
import { Banner, classes, COVERING, Scope } from '../../../components/ui/index.ts';
import { ReceivedBoard } from '../life/sharing/ReceivedBoard.tsx';
import { useFragment } from '../shell/fragment.ts';
import { readEmbed, type Embed } from './read-embed.ts';

const typedLinkTo = (pattern: string) =>
  `#${/^[a-z\d-]+$/i.test(pattern) ? 'pattern' : 'rle'}=${encodeURIComponent(pattern)}`;

/** Any page may hold the iframe, and an answer is no secret from the page that set the task. */
const tellParent = (answer: Answer) => parent.postMessage({ type: 'petri:success', answer }, '*');

function LinkedBoard({ fragment }: { fragment: string }) {
  const t = useTranslate();
  const [link, setLink] = useState<Result<Embed>>();
  useEffect(() => {
    void readEmbed(location.search, fragment).then(setLink);
  }, [fragment]);
  if (!link) return null;
  if (!link.ok) return <Banner tone="error">{t(link.error.text)}</Banner>;
  const { board, props, problem: wrongOption } = link.value;
  const { pattern } = props;
  const target = board || typeof pattern !== 'string' ? fragment : typedLinkTo(pattern);
  return (
    <>
      <h1 className="pt:sr-only">{board?.doc.name || t('Game of Life board')}</h1>
      <ReceivedBoard
        {...props}
        board={board}
        problem={wrongOption}
        onSuccess={tellParent}
        className="pt:absolute pt:inset-0 pt:aspect-auto pt:h-full"
      >
        <a
          href={`/${target}`}
          target="_blank"
          rel="noopener"
          className={classes(
            COVERING,
            'pt:pointer-events-auto pt:absolute pt:top-2 pt:right-2 pt:flex pt:h-8 pt:items-center pt:gap-1.5 pt:px-2.5 pt:text-[13px] pt:font-medium pt:no-underline pt:hover:text-accent',
          )}
        >
          {t('Open in Petri')}
          <ExternalLink size={14} aria-hidden />
        </a>
      </ReceivedBoard>
    </>
  );
}

/** One board that fills an iframe, from a share link's fragment and the options in its query. */
export function EmbedPage() {
  const fragment = useFragment();
  return (
    <Scope role="main" className="pt:fixed pt:inset-0 pt:grid pt:place-items-center pt:bg-surface pt:p-3">
      <LinkedBoard key={fragment} fragment={fragment} />
    </Scope>
  );
}
