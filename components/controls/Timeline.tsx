import { lesser } from '../../domain/cells/index.ts';
import { useLifeStore, useThrottledLife, useTranslate } from '../../hooks/react/index.ts';
import { goTo } from '../../hooks/store/index.ts';
import { useTimeAxis } from '../stats/time-axis.ts';

/** A slider has a stop for each generation up to this many; a longer run shares them out. */
const MOST_STOPS = 1_000_000n;

export function Timeline() {
  const t = useTranslate();
  const store = useLifeStore();
  const axis = useTimeAxis();
  const generation = useThrottledLife(({ jump, world }) => jump?.target ?? world.generation);
  const span = axis.edge - axis.first;
  const stops = lesser(span, MOST_STOPS);
  const percent = (at: bigint) => `${axis.along(at) * 100}%`;
  return (
    <div className="pt:relative pt:h-4 pt:pointer-coarse:h-4.5 pt:min-w-0 pt:flex-1 pt:rounded-sm pt:outline-offset-2 pt:outline-accent pt:has-focus-visible:outline-2">
      <div
        aria-hidden
        className="pt:absolute pt:inset-x-1.5 pt:top-1/2 pt:-mt-0.5 pt:h-1 pt:rounded-full pt:bg-line"
      >
        <div className="pt:h-full pt:rounded-full pt:bg-accent" style={{ width: percent(generation) }} />
        {axis.settling !== undefined && (
          <div
            className="pt:absolute pt:-top-0.5 pt:-ml-1 pt:size-2 pt:rotate-45 pt:bg-muted"
            style={{ left: percent(axis.settling) }}
          />
        )}
        <div
          className="pt:absolute pt:-top-1 pt:-ml-1.5 pt:size-3 pt:rounded-full pt:bg-accent"
          style={{ left: percent(generation) }}
        />
      </div>
      <input
        type="range"
        aria-label={t('Timeline')}
        aria-valuetext={t('Generation {generation}', { generation })}
        className="pt:absolute pt:-top-1 pt:-left-0.5 pt:h-6 pt:w-[calc(100%+4px)] pt:opacity-0 pt:pointer-coarse:-top-4.5 pt:pointer-coarse:h-11"
        min={0}
        max={Number(stops)}
        value={Number(lesser(((generation - axis.first) * stops + span - 1n) / span, stops))}
        onChange={(event) => goTo(store, axis.first + (BigInt(event.target.value) * span) / stops)}
      />
    </div>
  );
}
