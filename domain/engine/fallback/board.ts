import { draftOf, emptyGrid, gridPopulation, sameGrid, type Grid } from '../../cells/grid.ts';
import type { BlockRule } from '../../rules/block.ts';
import type { Rule } from '../../rules/rule.ts';
import { stepsWithin, type BoardEngine } from '../engine.ts';
import { stepperFor } from './stepper.ts';

const LANE_KEYS = [0x2545f491, 0x6c8e9cf5, 0x1b873593, 0x27d4eb2f];

/** The same hash as `note` in `../assembly/board.ts`, which takes four words at a time down each strip. */
function gridHash({ height, depth, stride, words }: Grid): number {
  let hash = 0;
  for (let plane = 0, at = 0; plane < depth; plane++) {
    for (let y = 0; y < height; y++) {
      for (let i = 0; i < stride; i++, at++) {
        const key = LANE_KEYS[i & 3]! + Math.imul(((i >> 2) * height + y) * depth + plane + 1, 0x9e3779b2);
        let mixed = Math.imul(words[at]! ^ (words[at]! >>> 16), key);
        mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
        hash = (hash + (mixed ^ (mixed >>> 13))) | 0;
      }
    }
  }
  return hash;
}

export function fallbackBoard(rule: Rule): BoardEngine {
  const stepper = stepperFor(rule as BlockRule);
  let cells = emptyGrid(0, 0);
  let spare = cells;
  let mark: Grid | undefined;
  let wraps = false;

  function step(): Grid {
    stepper(cells, spare, wraps);
    [cells, spare] = [spare, cells];
    return cells;
  }

  return {
    perAsk: (grid) => stepsWithin(2 ** 15, grid),
    bytes: () => cells.words.byteLength * 2,
    load(world, watched) {
      [cells, spare] = [draftOf(world.grid), draftOf(world.grid)];
      mark = watched;
      wraps = world.topology.kind === 'torus';
    },
    step(generations) {
      for (let done = 1; done <= generations; done++) {
        step();
        if (mark && sameGrid(cells, mark)) return done;
      }
      return 0;
    },
    trace(populations, hashes) {
      for (let i = 0; i < populations.length; i++) {
        populations[i] = gridPopulation(step());
        hashes[i] = gridHash(cells);
      }
    },
    grid: () => draftOf(cells),
  };
}
