import { behaviourOf } from '../../domain/rules/index.ts';
import type { World } from '../../domain/world/index.ts';

let loaded: typeof import('./extra-drawing.ts') | undefined;

/** Undefined until it has arrived. Cells are still drawn meanwhile, in their places but plainly. */
export const extraDrawing = (): typeof loaded => loaded;

export function needsExtraDrawing({ rule, topology }: World): boolean {
  const { lattice, stateColour } = behaviourOf(rule);
  return lattice !== 'square' || stateColour !== undefined || topology.surface !== undefined;
}

/** Never rejects: if the code cannot be fetched, the plain picture stays. */
export async function loadExtraDrawing(): Promise<void> {
  loaded ??= await import('./extra-drawing.ts').catch(() => undefined);
}
