import { writeRle } from '../../../../domain/formats/writers/rle.ts';
import { deleteSelection, selectedWorld } from '../../../../hooks/store/selection.ts';
import type { LifeStore } from '../../../../hooks/store/state.ts';

export async function copyToClipboard(store: LifeStore): Promise<void> {
  await navigator.clipboard.writeText(writeRle(selectedWorld(store.getState())));
}

export async function cutToClipboard(store: LifeStore): Promise<void> {
  await copyToClipboard(store);
  deleteSelection(store);
}
