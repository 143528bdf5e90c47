import { afterEach, expect, test, vi } from 'vitest';
import { decodeLink, encodeLink } from '../../../domain/formats/index.ts';
import { LIFE, randomWorld, sameCells } from '../../../domain/index.ts';
import { withSharedCells } from '../../../hooks/workers/transfer.ts';

const soup = (side) =>
  randomWorld(
    LIFE,
    { kind: 'torus', width: side, height: side },
    { seed: 1, density: 0.5, width: side, height: side },
  );

afterEach(() => vi.unstubAllGlobals());

test('an isolated page shares the cells of a heavy board, which are stored as any others', async () => {
  vi.stubGlobal('crossOriginIsolated', true);
  const world = soup(6000);
  const shared = await withSharedCells(world);
  expect(shared.grid.words.buffer).toBeInstanceOf(SharedArrayBuffer);
  const { board } = decodeLink(encodeLink({ initial: shared, generation: 0n })).value;
  expect(sameCells(board.initial, world)).toBe(true);
});

test.each([
  ['a light board', true, 100],
  ['a page that is not isolated', false, 6000],
])('nothing is copied for %s', async (_, isIsolated, side) => {
  vi.stubGlobal('crossOriginIsolated', isIsolated);
  const world = soup(side);
  expect(await withSharedCells(world)).toBe(world);
});
