import { arrowheads, joinMarks } from '../../domain/view/index.ts';
import { stripOf, type Topology } from '../../domain/world/index.ts';

const MARGIN = 7;
const SIDE = 50;
const EDGES = { width: 'M7 7V57M57 7V57', height: 'M7 7H57M7 57H57' };

/** The board as a square: walls are thick, joined edges carry matching arrows, and endless sides are dotted. */
export function EdgesPicture({ topology }: { topology: Topology }) {
  const strip = stripOf(topology);
  const hasWalls = strip ? !strip.wraps : topology.kind === 'walls';
  return (
    <svg
      aria-hidden
      viewBox="0 0 64 64"
      fill="none"
      stroke="currentColor"
      strokeLinecap="round"
      strokeLinejoin="round"
      className="pt:size-16 pt:shrink-0 pt:text-muted"
    >
      <rect x={MARGIN} y={MARGIN} width={SIDE} height={SIDE} stroke="none" className="pt:fill-sunken" />
      {(['width', 'height'] as const).map((side) => {
        const isEndless = topology.kind === 'plane' && !strip?.[side];
        return (
          <path
            key={side}
            d={EDGES[side]}
            strokeWidth={hasWalls && !isEndless ? 3 : 1}
            strokeDasharray={isEndless ? '1 4' : undefined}
          />
        );
      })}
      <path
        strokeWidth={2}
        className="pt:text-accent"
        stroke="currentColor"
        d={joinMarks(topology)
          .flatMap((mark) => arrowheads(mark, MARGIN + mark.x * SIDE, MARGIN + mark.y * SIDE, 4))
          .map((line) => `M${line.join(' ')}`)
          .join('')}
      />
    </svg>
  );
}
