// Release 0.1.0 read hexagonal MAP rules, and tables with several symmetries, otherwise than Golly does. What it
// stored must run as it did then.
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { documentIn, recordIn } from '../../../../../app/web/life/my-patterns/patterns.ts';
import { BoardRecord } from '../../../../../app/web/life/saving/record.ts';
import { worldOfCells } from '../../../../../app/web/life/worker/storage-jobs.ts';
import { encodeLink, writeRle } from '../../../../../domain/formats/index.ts';
import { advance } from '../../../../../domain/index.ts';
import { cellsOf } from '../../../../support/worlds.ts';
import board from './fixtures/board-v1.json';
import stored from './fixtures/reread-rules-v2.json';

describe.each(stored)('$name', ({ link, rle, afterFive }) => {
  const ofBoard = (record) => worldOfCells(v.parse(BoardRecord, record).cells);
  const ofPattern = (record) => documentIn(recordIn(record)).start;
  const pattern = { version: 1, savedAt: 0, name: 'A name' };

  test.each([
    ['a link', () => worldOfCells(link)],
    ['a board', () => ofBoard({ ...board, cells: rle })],
    ['a board that holds a link', () => ofBoard({ ...board, cells: link })],
    ['one of My patterns', () => ofPattern({ ...pattern, cells: rle })],
  ])('runs as it did from %s, and again once it has been stored anew', (_, open) => {
    const world = open();
    const again = [
      worldOfCells(encodeLink({ initial: world, generation: 0n })),
      ofBoard({ ...board, fields: {}, cells: writeRle(world) }),
      ofPattern({ ...pattern, version: 2, fields: {}, cells: writeRle(world) }),
    ];
    for (const start of [world, ...again]) expect(cellsOf(advance(start, 5)).join(' ')).toBe(afterFive);
  });
});
