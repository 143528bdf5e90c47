import type { LifeStore } from '../../../../hooks/store/index.ts';
import { reportFailedPart } from '../../shell/offline.ts';
import { pickFile } from '../../shell/pick-file.ts';

export const pickPattern = (store: LifeStore): void =>
  pickFile(
    (file) => void import('./opening.ts').then(({ openFiles }) => openFiles(store, [file]), reportFailedPart),
  );
