import { aboutOf, type BoardDocument } from '../../../../domain/document/index.ts';
import { dropCache } from '../../../../domain/engine/index.ts';
import {
  encodeLink,
  writePattern,
  type SharedBoard,
  type WritableFormat,
} from '../../../../domain/formats/index.ts';
import { unwrap } from '../../../../domain/text/index.ts';
import { read } from './read-job.ts';
import { shelve } from './shelf-job.ts';
import { load, store } from './storage-jobs.ts';

export const jobs = {
  read,
  shelve,
  store,
  load,
  link: (board: SharedBoard) => encodeLink(board),
  file: ({ doc, format }: { doc: BoardDocument; format: WritableFormat }) =>
    unwrap(writePattern(doc.start, format, aboutOf(doc))),
};

export const release = dropCache;
