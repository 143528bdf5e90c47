import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { advance, dropCache } from '../../domain/engine/advance.ts';
import { writeRle } from '../../domain/formats/writers/rle.ts';
import { circuitOf } from '../../domain/engine/circuit.ts';
import { referenceStep } from '../../domain/world/reference.ts';
import { LIFE, ruleOf } from '../../domain/rules/notation.ts';
import { randomWorld } from '../../domain/world/soup.ts';
import { hasGolly, inScratchFolder, runGolly } from './golly.ts';
import { bestOf } from './timing.ts';

/** Longer runs watch for a cycle and skip ahead, which would flatter the figure. */
const LONGEST_RUN = 256;

const torus = (rule, width, height = width) =>
  randomWorld(rule, { kind: 'torus', width, height }, { seed: 1, density: 0.5, width, height });

/** Billions of cell updates a second. */
const speed = ({ grid }, generations, ms) => (grid.width * grid.height * generations) / ms / 1e6;

/** On a large board a short run would time little but the copying of the cells in and out. */
function engineSpeed(world, updates = Math.max(2e9, world.grid.width * world.grid.height * LONGEST_RUN)) {
  const total = Math.ceil(updates / (world.grid.width * world.grid.height));
  const [generations, runs] = [Math.min(total, LONGEST_RUN), Math.ceil(total / LONGEST_RUN)];
  const ms = bestOf(5, () => {
    for (let run = 0; run < runs; run++) advance(world, generations);
  });
  return speed(world, generations * runs, ms);
}

function fallbackSpeed(world) {
  const real = WebAssembly;
  dropCache();
  globalThis.WebAssembly = undefined;
  const result = engineSpeed(world, 1e8);
  globalThis.WebAssembly = real;
  dropCache();
  return result;
}

/** The reference takes the same time for every cell, so a strip of a large board stands for the whole. */
function referenceSpeed(rule, side) {
  const strip = torus(rule, side, Math.min(side, 64));
  const ms = bestOf(5, () => referenceStep(strip));
  return speed(strip, 1, ms);
}

/** Over the soup's first generations, without the time that it takes to start and to read the file. */
function gollySpeed(world, generations) {
  return inScratchFolder((folder) => {
    const file = join(folder, 'soup.rle');
    writeFileSync(file, writeRle(world));
    const ms = runGolly('QuickLife', generations + 1, file).ms - runGolly('QuickLife', 1, file).ms;
    return speed(world, generations, ms);
  });
}

/** The B/S rule with the largest circuit among an even sample of all 2^18. */
function hardestRule() {
  const digits = (bits) => [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((count) => (bits >> count) & 1).join('');
  const sample = Array.from({ length: 1000 }, (_, i) =>
    ruleOf(`B${digits(i * 262)}/S${digits((i * 262) >> 9)}`),
  );
  const gates = sample.map((rule) => circuitOf(rule.table).length);
  return sample[gates.indexOf(Math.max(...gates))];
}

export default function () {
  const figure = (value) => value.toPrecision(3);
  console.log('Billions of cell updates a second on a torus (target 20 for the kernel on Life)');
  for (const [name, rule] of Object.entries({ Life: LIFE, 'Modified Life': ruleOf('B2/S345') })) {
    for (const [side, gollyGenerations] of [
      [40, 1000],
      [1024, 256],
      [8192, 32],
    ]) {
      const world = torus(rule, side);
      const figures = [
        `reference ${figure(referenceSpeed(rule, side))}`,
        `fallback ${figure(fallbackSpeed(world))}`,
        `kernel ${figure(engineSpeed(world))}`,
        ...(hasGolly() ? [`bgolly ${figure(gollySpeed(world, gollyGenerations))}`] : []),
      ];
      console.log(`${name}, ${side}×${side}: ${figures.join(', ')}`);
    }
  }

  console.log('Other rules at 1024×1024, as a share of Life’s speed (target 0.5 for any B/S rule)');
  const others = ['B2/S345', 'B3678/S34678', 'B2-a/S12', 'B3/S2-i34q', '/2/3', '345/2/4', '23/3/256'];
  for (const rule of [hardestRule(), ...others.map(ruleOf)]) {
    const share = engineSpeed(torus(rule, 1024), 1e9) / engineSpeed(torus(LIFE, 1024), 1e9);
    console.log(`${rule.notation}: ${share.toFixed(2)}`);
  }
}
