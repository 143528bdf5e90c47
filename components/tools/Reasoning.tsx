import { ArrowRight } from 'lucide-react';
import { ALIVE, DEAD, NEIGHBOUR_OFFSETS, type CellState, type Point } from '../../domain/cells/index.ts';
import { explain } from '../../domain/rules/index.ts';
import { cellAt, neighboursOf } from '../../domain/world/index.ts';
import { useThrottledLife, useTranslate } from '../../hooks/react/index.ts';
import { classes } from '../ui/classes.ts';

const fillOf = (state: CellState) =>
  state === ALIVE ? 'pt:fill-cell' : state === DEAD ? 'pt:fill-sunken' : 'pt:fill-edge';

function Square({ x, y, state, own }: { x: number; y: number; state: CellState; own?: boolean }) {
  return (
    <rect
      x={x - 0.44}
      y={y - 0.44}
      width={0.88}
      height={0.88}
      rx={0.16}
      strokeWidth={0.1}
      className={classes(fillOf(state), own && 'pt:stroke-ink')}
    />
  );
}

/** A cell among its neighbours, what it becomes, and why. */
export default function Reasoning({ at }: { at: Point }) {
  const t = useTranslate();
  const world = useThrottledLife((state) => state.world);
  const { state } = cellAt(world, at.x, at.y);
  const neighbours = neighboursOf(world, at.x, at.y).map((cell) => cell.state);
  const { next, counts, outcome, reason } = explain(world.rule, state, neighbours);
  return (
    <>
      <svg aria-hidden viewBox="-1.5 -1.5 3 3" className="pt:size-15">
        {NEIGHBOUR_OFFSETS.map(
          ([x, y], i) => counts[i] && <Square key={i} x={x} y={y} state={neighbours[i]!} />,
        )}
        <Square own x={0} y={0} state={state} />
      </svg>
      <ArrowRight size={14} aria-hidden className="pt:text-muted" />
      <svg aria-hidden viewBox="-.5 -.5 1 1" className="pt:mr-1 pt:size-5">
        <Square own x={0} y={0} state={next} />
      </svg>
      <p className="pt:w-64">
        <strong className="pt:block pt:font-semibold">{t(outcome)}</strong>{' '}
        <span className="pt:text-[13px] pt:text-muted">{t(reason)}</span>
      </p>
    </>
  );
}
