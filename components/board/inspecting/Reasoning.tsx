import { ArrowRight } from 'lucide-react';
import { isOddCell, type CellState, type Offset, type Point } from '../../../domain/cells/index.ts';
import { behaviourOf, explainCell, type Lattice } from '../../../domain/rules/index.ts';
import { cornersOf, neighbourStates, SPACINGS } from '../../../domain/view/index.ts';
import { cellAt } from '../../../domain/world/index.ts';
import { useLife, usePastOfCell, useThrottledLife, useTranslate } from '../../../hooks/react/index.ts';
import { isFutureHidden } from '../../../hooks/store/index.ts';
import { css } from '../../canvas/colours.ts';
import { useStateColours, type StateColours } from './use-state-colours.ts';

/** More neighbours than this would each be less than two pixels wide. */
const MOST_PICTURED = 1000;

interface PictureProps {
  lattice: Lattice;
  odd: boolean;
  /** The one at 0, 0 is ringed. */
  cells: readonly (readonly [Offset, CellState])[];
  colours?: StateColours;
  className: string;
}

function Picture({ lattice, odd, cells, colours, className }: PictureProps) {
  const { across, down, slide } = SPACINGS[lattice];
  const shapes = cells.map(([[dx, dy], state]) => {
    const corners = cornersOf(lattice, odd !== ((dx + dy) % 2 !== 0));
    const points = corners.flatMap(([x, y]) => [dx * across + dy * slide + 0.84 * x, dy * down + 0.84 * y]);
    return { points, state, own: dx === 0 && dy === 0 };
  });
  const half = shapes.reduce((most, { points }) => Math.max(most, ...points.map(Math.abs)), 0) + 0.08;
  return (
    <svg aria-hidden viewBox={`${-half} ${-half} ${2 * half} ${2 * half}`} className={className}>
      {shapes.map(({ points, state, own }, i) => (
        <polygon
          key={i}
          points={points.join(' ')}
          fill={colours ? css(colours.states[state]!) : 'none'}
          strokeWidth={0.1}
          strokeLinejoin="round"
          className={own ? 'pt:stroke-ink' : undefined}
        />
      ))}
    </svg>
  );
}

/** A cell among its neighbours, what has just happened to it, what it becomes, and why. */
export function Reasoning({ at }: { at: Point }) {
  const t = useTranslate();
  const world = useThrottledLife((state) => state.world);
  const [ref, colours] = useStateColours(world.rule);
  const { state } = cellAt(world, at.x, at.y);
  const neighbours = neighbourStates(world, at);
  const { next, counts, count, outcome, reason } = explainCell(world.rule, state, neighbours);
  const past = usePastOfCell(at);
  const isHidden = useLife(isFutureHidden);
  const behaviour = behaviourOf(world.rule);
  const look = { lattice: behaviour.lattice, odd: isOddCell(at), colours };
  const offsets = neighbours.length > MOST_PICTURED ? [] : behaviour.neighbours(look.odd);
  const around = offsets.map((offset, i) => [offset, neighbours[i]!] as const).filter((_, i) => counts[i]);
  return (
    <>
      {/* A phone needs the room for the words, and its board rings the same neighbours. */}
      <div className="pt:contents pt:@max-md:hidden">
        <Picture {...look} cells={[...around, [[0, 0], state]]} className="pt:size-15 pt:shrink-0" />
        {!isHidden && (
          <>
            <ArrowRight size={14} aria-hidden className="pt:shrink-0 pt:text-muted" />
            <Picture {...look} cells={[[[0, 0], next]]} className="pt:mr-1 pt:size-5 pt:shrink-0" />
          </>
        )}
      </div>
      <p ref={ref} className="pt:w-96 pt:text-[13px] pt:leading-4 pt:wrap-anywhere">
        {past && <span className="pt:mb-1 pt:block">{t(past)} </span>}
        {isHidden ? (
          count !== undefined && t('Live neighbours: {count}.', { count })
        ) : (
          <>
            <strong className="pt:block pt:font-semibold">{t(outcome)}</strong>{' '}
            <span className="pt:text-muted">{t(reason)}</span>
          </>
        )}
      </p>
    </>
  );
}
