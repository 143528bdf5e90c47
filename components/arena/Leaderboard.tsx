import { User } from 'lucide-react';
import { isPersonName } from '../../domain/arena/index.ts';
import { useArena, useFigure, useMediaQuery, useTranslate } from '../../hooks/react/index.ts';
import { CAPTION, classes } from '../ui/classes.ts';
import { playerColour } from './palette.ts';

/** No shadow: it would be blurred afresh whenever a figure changes. */
export const PANEL = 'pt:rounded-xl pt:border pt:bg-raised';

/** A name that is cut short keeps the number that tells it from another. */
function Name({ name }: { name: string }) {
  const [stem, number] = name.split(/( \d+)$/);
  return (
    <bdi className="pt:flex pt:min-w-0 pt:whitespace-pre">
      <span className="pt:truncate">{stem}</span>
      {number}
    </bdi>
  );
}

/** The score of whomever the camera follows. */
export function Score() {
  const t = useTranslate();
  const figure = useFigure();
  const own = useArena(({ standings, followed }) => standings.find(({ player }) => player === followed));
  const players = useArena((state) => state.standings.length);
  const playing = useArena((state) => state.mode === 'playing');
  if (!own) return <div />;
  return (
    <section aria-label={t('Score')} className={classes(PANEL, 'pt:w-28 pt:px-3 pt:py-2 pt:sm:w-36')}>
      <p className={classes(CAPTION, 'pt:truncate')}>{playing ? t('Score') : own.name}</p>
      <p className="pt:text-xl pt:font-semibold pt:sm:text-2xl">{figure(Math.floor(own.score))}</p>
      <p className={CAPTION}>{t('Rank {rank} of {players}', { rank: own.rank, players })}</p>
    </section>
  );
}

/** The leaders. The last row gives way to the followed player when that one is further down. */
export function Leaderboard() {
  const t = useTranslate();
  const figure = useFigure();
  const standings = useArena((state) => state.standings);
  const followed = useArena((state) => state.followed);
  const you = useArena((state) => state.you);
  const isShared = useArena((state) => state.isShared);
  const length = useMediaQuery('(max-width: 639px), (max-height: 560px)') ? 4 : 10;
  const rows = standings.slice(0, length);
  const own = standings.find(({ player }) => player === followed);
  if (own && own.rank > length) rows[length - 1] = own;
  return (
    <section className={classes(PANEL, 'pt:w-42 pt:p-1 pt:text-xs pt:sm:w-52 pt:sm:p-1.5 pt:sm:text-[13px]')}>
      <h2 className={classes(CAPTION, 'pt:px-1.5 pt:py-1 pt:max-sm:sr-only')}>{t('Leaderboard')}</h2>
      <ol aria-label={t('Leaderboard')}>
        {rows.map(({ player, name, score, rank }) => (
          <li
            key={player}
            aria-current={player === followed || undefined}
            className="pt:flex pt:items-center pt:gap-1.5 pt:rounded-md pt:px-1.5 pt:py-0.5 pt:aria-[current]:bg-accent-soft pt:aria-[current]:font-semibold"
          >
            <span className="pt:w-4.5 pt:shrink-0 pt:text-right pt:text-muted">{rank}</span>
            <span
              className="pt:size-2 pt:shrink-0 pt:rounded-full"
              style={{ background: playerColour(player, you) }}
            />
            <Name name={name} />
            {isShared && isPersonName(name) && (
              <User size={12} role="img" aria-label={t('Person')} className="pt:shrink-0" />
            )}
            <span className="pt:ml-auto">{figure(Math.floor(score))}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
