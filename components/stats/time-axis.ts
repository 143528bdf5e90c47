import { greater } from '../../domain/cells/index.ts';
import { useFate, useLife, useThrottledLife } from '../../hooks/react/index.ts';
import { settlingGeneration } from '../../hooks/store/index.ts';

const SHORTEST_AXIS = 100n;

/** From the start to the furthest generation reached, or a little past the fate if that lies ahead. */
export function useTimeAxis() {
  const first = useLife(({ doc }) => doc.start.generation);
  const furthest = useThrottledLife((state) => state.furthest);
  const settling = settlingGeneration(useFate()?.verdict);
  const pastSettling = settling === undefined ? first : settling + (settling - first) / 8n;
  const edge = greater(greater(furthest, pastSettling), first + SHORTEST_AXIS);
  /** From 0 to 1. */
  const along = (generation: bigint) => Math.min(1, Number(generation - first) / Number(edge - first));
  return { first, edge, settling, along };
}
