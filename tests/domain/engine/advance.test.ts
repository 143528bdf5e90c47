import { afterEach, describe, expect, it, vi } from 'vitest';
import {
  advance,
  advanceWhile,
  cacheSize,
  dropCache,
  setCacheLimit,
  stepCost,
  trace,
} from '../../../domain/engine/advance.ts';
import { LIFE, ruleOf } from '../../../domain/rules/notation.ts';
import { MAX_GENERATION } from '../../../domain/world/generation.ts';
import { PLANE, ruleAndTopologyOf } from '../../../domain/world/topology.ts';
import { emptyWorld, population, sameCells } from '../../../domain/world/world.ts';
import { ACORN, GOSPER_GUN, soupOf, withoutWebAssembly } from '../../support/engines.ts';
import { GLIDER, worldOf } from '../../support/worlds.ts';
import { setCells } from '../../../domain/world/edit.ts';

const MIB = 2 ** 20;

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  setCacheLimit(512 * MIB);
  dropCache();
});

describe('the count of generations', () => {
  it('may be 0', () => {
    const glider = worldOf(GLIDER);
    expect(advance(glider, 0)).toBe(glider);
    expect(trace(glider, 0).world).toBe(glider);
  });

  it.each([-1, 0.5, NaN, Infinity])('may not be %d', (count) => {
    expect(() => advance(worldOf(GLIDER), count)).toThrow('is not a generation');
    expect(() => trace(worldOf(GLIDER), count)).toThrow('is not a generation');
  });

  it('may not pass the last generation in all', () => {
    const last = advance(worldOf('OO/OO'), MAX_GENERATION);
    expect(() => advanceWhile(last, 1n, () => true)).toThrow('the limit is 1e200');
  });

  it('may be the greatest on the widest pattern', () => {
    const edge = 2n ** 1023n - 8n;
    const moved = edge + MAX_GENERATION / 4n;
    const reached = advance(worldOf(GLIDER, 'Life', edge, edge), MAX_GENERATION);
    expect(sameCells(reached, worldOf(GLIDER, 'Life', moved, moved))).toBe(true);
  });
});

describe('the cache', () => {
  it('can be dropped at any moment', () => {
    const early = advance(worldOf(ACORN), 1000);
    expect(cacheSize()).toBeGreaterThan(0);
    dropCache();
    expect(cacheSize()).toBe(0);
    const late = advanceWhile(early, 2n ** 20n - 1000n, () => (dropCache(), true));
    expect(population(late)).toBe(633n);
  });

  it('gives the same result under a cap, and keeps within it', () => {
    const soup = soupOf(LIFE, PLANE, 7, 640, 640);
    const expected = advance(soup, 2 ** 30);
    expect(cacheSize()).toBeGreaterThan(32 * MIB);
    for (const cap of [32 * MIB, 8 * MIB]) {
      setCacheLimit(cap);
      expect(sameCells(advance(soup, 2 ** 30), expected)).toBe(true);
      expect(cacheSize()).toBeLessThanOrEqual(cap);
    }
  });

  it('gives the same result under a cap on the fallback', () => {
    const soup = soupOf(LIFE, PLANE, 7, 128, 128);
    const expected = advance(soup, 400);
    setCacheLimit(4 * MIB);
    expect(
      sameCells(
        withoutWebAssembly(() => advance(soup, 400)),
        expected,
      ),
    ).toBe(true);
  });

  it('shares the cap among rules', () => {
    setCacheLimit(4 * MIB);
    for (const births of ['3', '36', '37', '38', '367', '368', '378', '3678']) {
      advance(worldOf(ACORN, `B${births}/S23`), 500);
      expect(cacheSize()).toBeLessThanOrEqual(4 * MIB);
    }
  });

  it('refuses a pattern that outgrows it, and then works as before', () => {
    setCacheLimit(4 * MIB);
    const explosive = soupOf(ruleOf('B2/S'), PLANE, 1, 3000, 3000);
    expect(() => advance(explosive, 1e9)).toThrow('its cache is limited to 4 MiB');
    expect(population(advance(worldOf(GOSPER_GUN), 2n ** 40n))).toBe(183_251_938_004n);
  });

  it.each([0, -1, 512, NaN, 2 ** 31 + 1, 1e7 + 0.5, '512 MiB'])('refuses a cap of %s', (cap) => {
    expect(() => setCacheLimit(cap)).toThrow(`from 4 MiB to 2 GiB, not ${cap}`);
  });
});

describe('where WebAssembly fails', () => {
  it('tries only once if the host forbids it', () => {
    const Module = vi.spyOn(WebAssembly, 'Module').mockImplementation(function () {
      throw new WebAssembly.CompileError('Refused by the content security policy');
    });
    expect(population(advance(worldOf(ACORN), 10))).toBe(30n);
    expect(population(advance(worldOf(GLIDER, 'B3/S23:T8,8'), 10))).toBe(5n);
    expect(Module).toHaveBeenCalledOnce();
    Module.mockRestore();
  });

  it('says so once if the host forbids it', async () => {
    vi.resetModules();
    const fresh = await import('../../../domain/engine/advance.ts');
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    fresh.advance(worldOf(ACORN), 10);
    expect(warn).not.toHaveBeenCalled();
    vi.stubGlobal('WebAssembly', undefined);
    for (const notation of ['B3/S23', 'B36/S23:T8,8']) {
      fresh.dropCache();
      fresh.advance(worldOf(GLIDER, notation), 10);
    }
    expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('WebAssembly is blocked'));
  });

  /** Makes the kernel's own module fail to load, while WebAssembly itself works. */
  function failKernel(error, times = Infinity) {
    const { Module } = WebAssembly;
    vi.spyOn(WebAssembly, 'Module').mockImplementation(function (bytes) {
      if (bytes.length > 1000 && times-- > 0) throw error;
      return new Module(bytes);
    });
  }

  it.each([new WebAssembly.CompileError('A damaged kernel'), new TypeError('A fault of ours')])(
    'does not hide %s behind the fallback',
    (error) => {
      failKernel(error);
      expect(() => advance(worldOf(ACORN), 10)).toThrow(error);
    },
  );

  it('frees the other engines and tries again when there is no memory for one more', () => {
    advance(worldOf(ACORN), 10);
    const oneEngine = cacheSize();
    failKernel(new RangeError('Out of memory'), 1);
    advance(worldOf(ACORN, 'B38/S23'), 10);
    expect(cacheSize()).toBe(oneEngine);
  });

  it('refuses when there is no memory even then', () => {
    failKernel(new RangeError('Out of memory'));
    expect(() => advance(worldOf(ACORN), 10)).toThrow('needs more memory');
  });

  it('goes on when the device has less memory than the cap', () => {
    const soup = soupOf(LIFE, PLANE, 3, 256, 256);
    const expected = advance(soup, 2 ** 30);
    dropCache();
    const grow = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, 'grow').value;
    const scarce = vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(function (pages) {
      if (this.buffer.byteLength + pages * 65_536 > 6 * MIB) throw new RangeError('Out of memory');
      return grow.call(this, pages);
    });
    expect(sameCells(advance(soup, 2 ** 30), expected)).toBe(true);
    expect(scarce.mock.results.map(({ type }) => type)).toContain('throw');
    scarce.mockRestore();
  });
});

it.each([
  ['B3/S23:T64,64', 16],
  ['345/2/4:T64,64', 32],
  ['WireWorld:T64,64', 256],
  ['LifeHistory:T64,64', 384],
  ['R4,C0,S33-57,B34-45:T64,64', 816],
  ['B3/S23', 4],
  ['B013/S23', 4],
  ['B3/S23:T8,0', 289.25],
  ['R4,C0,S33-57,B34-45:T8,0', 2624],
])('a step under %s costs %d', (notation, cost) => {
  const { rule, topology = PLANE } = ruleAndTopologyOf(notation);
  expect(stepCost(setCells(emptyWorld(rule, topology), [{ x: 0, y: 0 }]))).toBe(cost);
});
