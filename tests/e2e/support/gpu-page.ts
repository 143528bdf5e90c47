// Bundled and run in a browser by `gpu.ts`.
import { sameGrid } from '../../../domain/cells/grid.ts';
import { advance, advanceWhile } from '../../../domain/engine/advance.ts';
import { referenceStep } from '../../../domain/world/reference.ts';
import { randomWorld } from '../../../domain/world/soup.ts';
import { compileRule, openGpuBoard } from '../../../hooks/workers/gpu/board.ts';
import { createSlicer } from '../../../hooks/workers/gpu/slicer.ts';
import { ruleAndTopologyOf } from '../../../domain/world/topology.ts';

const newDevice = async () => (await navigator.gpu.requestAdapter()).requestDevice();

function soupOf(notation, seed = 1) {
  const { rule, topology } = ruleAndTopologyOf(notation);
  return randomWorld(rule, topology, { ...topology, seed, density: 0.4 });
}

const boardFor = async (device, { rule, grid }) =>
  openGpuBoard(device, await compileRule(device, rule), grid.words.byteLength);

let device;

/** For each count of generations in turn, whether the GPU and the reference step then hold the same cells. */
export async function agreesWithReference({ notation, seed, counts }) {
  let onGpu = soupOf(notation, seed);
  let expected = onGpu;
  const board = await boardFor((device ??= await newDevice()), onGpu);
  const agreed = [];
  for (const count of counts) {
    onGpu = { ...onGpu, grid: (await board.step(onGpu, count)).grid };
    for (let i = 0; i < count; i++) expected = referenceStep(expected);
    agreed.push(sameGrid(onGpu.grid, expected.grid));
  }
  board.close();
  return agreed;
}

/** How a step ends on a device that is lost under it, or that had no memory for the board. */
export async function stepThatFails(cause) {
  const own = await newDevice();
  const world = soupOf('B3/S23:T64,64');
  const size = cause === 'no memory' ? own.limits.maxBufferSize + 4 : world.grid.words.byteLength;
  const stepping = openGpuBoard(own, await compileRule(own, world.rule), size).step(world, 5);
  if (cause === 'lost') own.destroy();
  return stepping.then(
    () => 'answered',
    () => 'rejected',
  );
}

/** Milliseconds for a run on the processor, and for the same run in the stepping worker's slices, three times over. */
export async function race({ notation, generations }) {
  const start = soupOf(notation);
  advanceWhile(start, 8n, () => true);
  let began = performance.now();
  const expected = advance(start, generations);
  const processor = performance.now() - began;
  const sliced = [];
  for (let run = 0; run < 3; run++) {
    const slicer = createSlicer();
    let world = start;
    began = performance.now();
    while (world.generation < generations) {
      world = await slicer.slice(world, BigInt(generations) - world.generation, 30);
      await new Promise((nextTask) => setTimeout(nextTask));
    }
    sliced.push(performance.now() - began);
    slicer.close();
    if (!sameGrid(world.grid, expected.grid)) throw new Error(`The cells differ under ${notation}.`);
  }
  return { processor, sliced };
}
