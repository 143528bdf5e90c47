import { dropCache } from '../../../../domain/engine/advance.ts';
import { encodeLink, type SharedBoard } from '../../../../domain/formats/link.ts';
import type { About } from '../../../../domain/formats/pattern.ts';
import { readPattern } from '../../../../domain/formats/read.ts';
import { writePattern, type WritableFormat } from '../../../../domain/formats/write.ts';
import type { World } from '../../../../domain/world/world.ts';
import { unwrap } from '../../../../domain/text/problem.ts';
import type { JobContext } from '../../../../hooks/workers/serve.ts';

export const jobs = {
  read: (input: string | Uint8Array, { report }: JobContext<number>) =>
    unwrap(readPattern(input, { onProgress: report })),
  link: (board: SharedBoard) => encodeLink(board),
  file: ({ world, format, about }: { world: World; format: WritableFormat; about?: About }) =>
    unwrap(writePattern(world, format, about)),
};

export const release = dropCache;
