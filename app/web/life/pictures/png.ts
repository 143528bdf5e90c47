import { download } from '../../../../components/ui/index.ts';
import type { LifeState } from '../../../../hooks/store/index.ts';

export const boardCanvas = (): HTMLCanvasElement => document.querySelector('.petri-board > canvas')!;

/** Exactly what is on screen, trails included. */
export function savePng({ doc, world }: LifeState): void {
  const name = `${doc.name ?? 'petri'} ${world.generation}`;
  boardCanvas().toBlob((picture) => picture && download(name, 'png', picture));
}
