import { lesser } from '../../domain/cells/index.ts';
import { useLifeStore, useThrottledLife, useTranslate } from '../../hooks/react/index.ts';
import { goTo } from '../../hooks/store/index.ts';
import { PopulationPlot, useTimeAxis } from '../stats/PopulationPlot.tsx';

/** A slider has a stop for each generation up to this many; a longer run shares them out. */
const MOST_STOPS = 1_000_000n;

export function Timeline() {
  const t = useTranslate();
  const store = useLifeStore();
  const axis = useTimeAxis();
  const generation = useThrottledLife(({ jump, world }) => jump?.target ?? world.generation);
  const span = axis.edge - axis.first;
  const stops = lesser(span, MOST_STOPS);
  return (
    <div className="pt:relative pt:h-7 pt:min-w-0 pt:flex-1 pt:rounded-sm pt:outline-offset-2 pt:outline-accent pt:has-focus-visible:outline-2">
      <PopulationPlot axis={axis} />
      <input
        type="range"
        aria-label={t('Timeline')}
        aria-valuetext={t('Generation {generation}', { generation })}
        className="pt:absolute pt:inset-y-0 pt:-left-2 pt:h-full pt:w-[calc(100%+16px)] pt:opacity-0 pt:pointer-coarse:-top-2 pt:pointer-coarse:h-11"
        min={0}
        max={Number(stops)}
        value={Number(lesser(((generation - axis.first) * stops + span - 1n) / span, stops))}
        onChange={(event) => goTo(store, axis.first + (BigInt(event.target.value) * span) / stops)}
      />
    </div>
  );
}
