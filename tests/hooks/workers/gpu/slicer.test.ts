import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { sameGrid } from '../../../../domain/cells/grid.ts';
import { worldOf, GLIDER } from '../../../support/worlds.ts';

/** The clock moves only by what each side is said to take for a generation. */
const machine = vi.hoisted(() => ({ now: 0, processorMs: 0, gpuMs: 0, fault: null, onGpu: 0 }));

vi.mock('../../../../domain/engine/index.ts', async (original) => {
  const engine = await original();
  function advance(world, generations = 1) {
    machine.now += Number(generations) * machine.processorMs;
    return engine.advance(world, generations);
  }
  function advanceWhile(world, generations, keepGoing) {
    let reached = advance(world);
    while (reached.generation - world.generation < generations && keepGoing()) reached = advance(reached);
    return reached;
  }
  return { ...engine, advance, advanceWhile };
});

vi.mock('../../../../hooks/workers/gpu/board.ts', async () => {
  const { advance } = await import('../../../../domain/engine/advance.ts');
  async function step(world, generations) {
    if (machine.fault === 'lost') throw new Error('The device is lost.');
    const steppingMs = generations * machine.gpuMs;
    machine.now += steppingMs;
    if (world.grid.width === SIDE) machine.onGpu += generations;
    return { grid: advance(world, generations + (machine.fault === 'wrong' ? 1 : 0)).grid, steppingMs };
  }
  return { compileRule: async () => ({}), openGpuBoard: () => ({ step, close() {} }) };
});

const SIDE = 2048;
const glider = worldOf(GLIDER, `B3/S23:T${SIDE},${SIDE}`);

let slicer;
let advance;

beforeEach(async () => {
  Object.assign(machine, { now: 0, processorMs: 10, gpuMs: 1, fault: null, onGpu: 0 });
  vi.spyOn(performance, 'now').mockImplementation(() => machine.now);
  vi.stubGlobal('navigator', {
    gpu: { requestAdapter: async () => ({ info: {}, requestDevice: async () => ({}) }) },
  });
  vi.resetModules();
  slicer = (await import('../../../../hooks/workers/gpu/slicer.ts')).createSlicer();
  ({ advance } = await import('../../../../domain/engine/advance.ts'));
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

/** Runs in slices, checks the cells, and gives the share of the generations that the GPU stepped. */
async function shareOnGpu(start, generations, afterSlice = () => {}) {
  const end = start.generation + BigInt(generations);
  let world = start;
  machine.onGpu = 0;
  while (world.generation < end) {
    world = await slicer.slice(world, end - world.generation, 30);
    await new Promise((nextTask) => setImmediate(nextTask));
    afterSlice(world);
  }
  expect(world.generation).toBe(end);
  expect(sameGrid(world.grid, advance(start, generations).grid)).toBe(true);
  return machine.onGpu / Number(generations);
}

test('a GPU that passes its trial steps a large board', async () => {
  expect(await shareOnGpu(glider, 300)).toBeGreaterThan(0.9);
});

test.each([
  ['is slower', { gpuMs: 11 }],
  ['gives other cells', { fault: 'wrong' }],
  ['is not needed to keep up', { processorMs: 0.1, gpuMs: 0.01 }],
])('a GPU that %s is not used', async (_, change) => {
  Object.assign(machine, change);
  expect(await shareOnGpu(glider, 40)).toBe(0);
});

test.each(['B3/S23:T64,64', `B3/S23:K${SIDE},${SIDE}*`, `R2,C0,S4-7,B5-6:T${SIDE},${SIDE}`])(
  '%s stays on the processor',
  async (notation) => expect(await shareOnGpu(worldOf(GLIDER, notation), 15)).toBe(0),
);

test('a device that is lost in the middle of a run loses nothing', async () => {
  const share = await shareOnGpu(glider, 100, () => machine.onGpu > 0 && (machine.fault = 'lost'));
  expect(share).toBeCloseTo(0.3, 1);
});

test('the processor takes a board back once it is the faster', async () => {
  const share = await shareOnGpu(glider, 900, () => {
    if (machine.onGpu > 0) Object.assign(machine, { gpuMs: 5, processorMs: 0.5 });
  });
  expect(share).toSatisfy((share) => share > 0 && share < 0.2);
});

test('a board that repeats on the GPU skips its periods', async () => {
  const blinker = worldOf('.../OOO', `B3/S23:T${SIDE},${SIDE}`);
  expect(await shareOnGpu(blinker, 10n ** 12n + 1n)).toBeGreaterThan(0);
  expect(machine.onGpu).toBeLessThan(1000);
});
