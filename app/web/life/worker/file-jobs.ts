import type { World } from '../../../../components/index.ts';
import { dropCache } from '../../../../domain/engine/index.ts';
import {
  encodeLink,
  readPattern,
  writePattern,
  type About,
  type SharedBoard,
  type WritableFormat,
} from '../../../../domain/formats/index.ts';
import { unwrap } from '../../../../domain/text/index.ts';
import type { JobContext } from '../../../../hooks/workers/index.ts';

export const jobs = {
  read: (input: string | Uint8Array, { report }: JobContext<number>) =>
    unwrap(readPattern(input, { onProgress: report })),
  link: (board: SharedBoard) => encodeLink(board),
  file: ({ world, format, about }: { world: World; format: WritableFormat; about?: About }) =>
    unwrap(writePattern(world, format, about)),
};

export const release = dropCache;
