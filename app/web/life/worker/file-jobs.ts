import type { World } from '../../../../components/index.ts';
import { dropCache } from '../../../../domain/engine/index.ts';
import {
  encodeLink,
  writePattern,
  type About,
  type SharedBoard,
  type WritableFormat,
} from '../../../../domain/formats/index.ts';
import { unwrap } from '../../../../domain/text/index.ts';
import { read } from './read-job.ts';
import { load, store } from './storage-jobs.ts';

export const jobs = {
  read,
  store,
  load,
  link: (board: SharedBoard) => encodeLink(board),
  file: ({ world, format, about }: { world: World; format: WritableFormat; about?: About }) =>
    unwrap(writePattern(world, format, about)),
};

export const release = dropCache;
