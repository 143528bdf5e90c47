import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { advance, advanceWhile } from '../../../../domain/engine/advance.ts';
import { bandAnswerer } from '../../../../domain/engine/boards/band-thread.ts';
import { stepBoardsOnThreads } from '../../../../domain/engine/boards/threads.ts';
import { bandsOf, cutBand, pasteBand } from '../../../../domain/engine/boards/bands.ts';
import { emptyGrid } from '../../../../domain/cells/grid.ts';
import { ruleOf } from '../../../../domain/rules/notation.ts';
import { behaviourOf } from '../../../../domain/rules/rule.ts';
import { randomWorld } from '../../../../domain/world/soup.ts';
import { parseTopologySuffix } from '../../../../domain/world/topology.ts';
import { sameCells } from '../../../../domain/world/world.ts';
import { byReference, rules, soupOf } from '../../../support/engines.ts';
import { check, GLIDER, worldOf } from '../../../support/worlds.ts';

it('pastes bands into what the reference makes of the whole board', () => {
  const wider = fc.constantFrom('R2,C3,S3-7,B4-6', 'R1,C0,S4-6,B4,NL', 'WireWorld').map(ruleOf);
  const kinds = fc.constantFrom('torus', 'walls');
  const small = fc.integer({ min: 1, max: 3 });
  check(
    fc.property(
      fc.oneof(rules(0), wider),
      kinds,
      small,
      small,
      fc.nat(),
      (rule, kind, others, steps, seed) => {
        const { reach, lattice } = behaviourOf(rule);
        const height = lattice === 'triangular' ? 38 : 37;
        const world = soupOf(rule, { kind, width: 34, height }, seed, 34, height);
        const draft = emptyGrid(34, height, world.grid.depth);
        for (const band of bandsOf(world, others + 1, steps * reach)) {
          const alone = cutBand(world, band, (length) => new Uint32Array(length));
          pasteBand(draft, band, advance(alone, steps).grid);
        }
        expect(draft).toEqual(byReference(world, steps).grid);
      },
    ),
    30,
  );
});

describe('a board on threads', () => {
  let stop = () => {};
  afterEach(() => {
    stop();
    vi.restoreAllMocks();
  });

  function soup(rule, suffix) {
    const board = parseTopologySuffix(suffix);
    return randomWorld(ruleOf(rule), board, {
      seed: 1,
      density: 0.4,
      width: board.width,
      height: board.height,
    });
  }

  /** Threads that answer at once, unless `meddle` takes a band from them. Gives what they were asked. */
  function useThreads(count, meddle = () => false) {
    const seen = { started: 0, bands: 0, ended: 0 };
    stop = stepBoardsOnThreads(count, () => {
      seen.started++;
      const answer = bandAnswerer();
      return {
        postMessage(message) {
          if (message.band && meddle(message, ++seen.bands)) return;
          answer(structuredClone(message));
        },
        terminate: () => seen.ended++,
      };
    });
    return seen;
  }

  /** The start of a long run, so that the threads start. */
  const runOf = (world, generations) => advanceWhile(world, 10n ** 6n, (done) => done < generations);

  function expectAsAlone(world, reached) {
    stop();
    expect(sameCells(reached, advance(world, reached.generation))).toBe(true);
  }

  it.each([
    ['B3/S23', 'T2048,2048', 2, 400],
    ['B2ce3aiy/S12aei3r', 'P3001,2047', 3, 1200],
    ['345/2/5', 'T1500,1501', 4, 300],
    ['R2,C3,S3-7,B4-6', 'T1024,600', 2, 30],
  ])('gives the cells of one thread: %s:%s on %i', (rule, board, threads, generations) => {
    const world = soup(rule, board);
    const before = world.grid.words.slice();
    const seen = useThreads(threads);
    const reached = runOf(world, generations);
    expect(seen.started).toBe(threads - 1);
    expect(seen.bands).toBeGreaterThan(1);
    expectAsAlone(world, reached);
    expect(Buffer.from(world.grid.words.buffer).equals(Buffer.from(before.buffer))).toBe(true);
  });

  it('finds a cycle', () => {
    // Rows that are dead, alive and dying in turn move up for ever, so the board never sleeps.
    const world = soup('/12345678/3', 'T2048,2049');
    const { words, stride, height } = world.grid;
    words.fill(0);
    for (let y = 0; y < height; y += 3) {
      words.fill(-1, y * stride, (y + 1) * stride);
      words.fill(-1, (height + y + 1) * stride, (height + y + 2) * stride);
    }
    const seen = useThreads(2);
    // The first run gets the thread ready, so that the second is in bands from its start.
    runOf(world, 1);
    seen.bands = 0;
    const far = advance(world, 10n ** 30n + 1n);
    stop();
    expect(seen.bands).toBeGreaterThan(1);
    expect(sameCells(far, advance(world, 2))).toBe(true);
  });

  it('starts none for a small board, a short run, a quiet board or a surface', () => {
    const quiet = advance(worldOf(GLIDER, 'B3/S23:T2048,2048'), 10);
    const seen = useThreads(4);
    runOf(quiet, 300);
    runOf(soup('B3/S23', 'T512,512'), 300);
    runOf(soup('B3/S23', 'K2048*,2048'), 100);
    expect(seen.started).toBe(0);
    stop();
    const later = useThreads(4);
    advance(soup('B3/S23', 'T2048,2048'), 200);
    expect(later.started).toBe(0);
  });

  it('starts no more than the work is worth', () => {
    const seen = useThreads(64);
    advanceWhile(soup('B3/S23', 'T4096,4096'), 500n, () => false);
    expect(seen.started).toBe(2);
  });

  it('does the work of a thread that has gone before its band', () => {
    const world = soup('B3/S23', 'T2048,2048');
    const seen = useThreads(2, (_, nth) => nth === 2);
    const reached = runOf(world, 400);
    expect(seen.bands).toBe(2);
    expectAsAlone(world, reached);
  });

  it('does the work of a thread that dies with its band half written', () => {
    const world = soup('B3/S23', 'T2048,2048');
    const wait = Atomics.wait;
    vi.spyOn(Atomics, 'wait').mockImplementation((header, at, value) => wait(header, at, value, 1));
    const seen = useThreads(2, ({ header, band }, nth) => {
      if (nth !== 2) return false;
      // Its status goes from offered to working.
      Atomics.add(header, 0, 1);
      band.grid.words.fill(0x55555555, 0, 30_000);
      return true;
    });
    const reached = runOf(world, 400);
    expect(seen).toMatchObject({ bands: 2, ended: 1 });
    expectAsAlone(world, reached);
  });
});
