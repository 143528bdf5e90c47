import type { Problem } from '../../../../components/index.ts';
import type { BoardDocument } from '../../../../domain/document/index.ts';
import { msg } from '../../../../domain/text/index.ts';
import { machineArea } from '../../../../domain/view/index.ts';
import { announce, goTo, open, type LifeStore, type Opening } from '../../../../hooks/store/index.ts';

/** A board from a link or a file, with all that says how to show it. */
export interface LoadedBoard extends Opening {
  readonly doc: BoardDocument;
  readonly generation?: bigint;
  readonly notices?: readonly Problem[];
}

export function showNotices(store: LifeStore, notices: readonly Problem[] = []): void {
  if (notices.length === 0) return;
  const texts = notices.map(({ text }) => text);
  announce(
    store,
    texts.reduce((first, second) => msg('{first} {second}', { first, second })),
  );
}

export function showBoard(store: LifeStore, { doc, generation, notices, ...opening }: LoadedBoard): void {
  const machine = opening.view ? undefined : machineArea(doc.start);
  open(store, doc, machine ? { ...opening, view: machine, follow: false } : opening);
  if (generation !== undefined && generation > doc.start.generation) goTo(store, generation);
  showNotices(store, notices);
}

/** Resolves when the store is at the generation that it was sent to, or has begun to show its progress. */
export const untilReadyToShow = (store: LifeStore): Promise<void> =>
  new Promise((resolve) => {
    const check = () => {
      const { jump } = store.getState();
      if (jump && jump.progress === undefined) return;
      unsubscribe();
      resolve();
    };
    const unsubscribe = store.subscribe(check);
    check();
  });
