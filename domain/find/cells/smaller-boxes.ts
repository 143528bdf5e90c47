// In a roomy box, a search can spend for ever on large failures and miss a glider. So smaller and symmetric boxes are
// searched beside it, as are short boxes for a wide ship of any length. They can find, but prove nothing.
import type { Phase } from '../answer.ts';
import { refuseDamaged, type Method, type PartSearch } from '../method.ts';
import { allowsSymmetry, FIND_LIMITS, isOrthogonal, savingsFor, type Space } from '../problem.ts';
import type { BoxSymmetry } from '../symmetry.ts';
import { CellSearch, NARROW_SIDE, type CellsPart } from './method.ts';

interface Inner {
  readonly width: number;
  readonly height: number;
  readonly symmetry?: BoxSymmetry;
}

interface InnerPart {
  readonly box: Inner;
  readonly inBox: CellsPart;
}

/** The most columns to be guessed at which the search row by row is quick. */
const FEW_COLUMNS = 9;
const ROOMY_AREA = 81;
/** The first boxes take far less than a slice each. */
const STEPS_PER_SLICE = 8;

/** Ever harder. Under a symmetry that was asked for, each has the same centre as the whole. */
function boxesWithin(space: Space): Inner[] {
  const { width, height } = space;
  const sides = Array.from({ length: FIND_LIMITS.width }, (_, i) => i + 1);
  if (height === undefined) return sides.map((side) => ({ width, height: side, symmetry: space.symmetry }));
  const cut = (whole: number, side: number) =>
    Math.min(whole, space.symmetry ? side + (Math.abs(whole - side) % 2) : side);
  const boxes = savingsFor(space).flatMap(([symmetry, saving]) =>
    sides
      .map((side) => ({ width: cut(width, side), height: cut(height, side), symmetry }))
      .filter((box, i, all) => !isSame(box, all[i - 1]) && !isSame(box, space))
      .filter((box) => !symmetry || allowsSymmetry({ ...space, ...box }, symmetry))
      .map((box) => ({ box, size: (box.width * box.height) / saving })),
  );
  return boxes.sort((a, b) => a.size - b.size).map(({ box }) => box);
}

const isSame = (box: Inner, other?: Partial<Inner>) =>
  box.width === other?.width && box.height === other.height && box.symmetry === other.symmetry;

function open(space: Space, part: InnerPart | null): PartSearch<InnerPart> {
  const boxes = boxesWithin(space);
  let index = part ? boxes.findIndex((box) => isSame(box, part.box)) : 0;
  if (index < 0) refuseDamaged('parts');
  let search = new CellSearch({ ...space, ...boxes[index]! }, part?.inBox ?? null);
  function centred(cells: Phase): Phase {
    const { width, height } = boxes[index]!;
    const [left, top] = [(space.width - width) >> 1, ((space.height ?? height) - height) >> 1];
    return cells.map(({ x, y }) => ({ x: x + left, y: y + top }));
  }
  return {
    run(work, maxCells) {
      const answers: Phase[] = [];
      for (let step = 0; step < STEPS_PER_SLICE && answers.length === 0; step++) {
        const slice = search.run(work / STEPS_PER_SLICE, maxCells);
        answers.push(...slice.answers.map(centred));
        if (slice.state === 'running') continue;
        if (index + 1 === boxes.length) return { answers, state: 'full' };
        index++;
        search = new CellSearch({ ...space, ...boxes[index]! }, null);
      }
      return { answers, state: 'running' };
    },
    save: () => ({ box: boxes[index]!, inBox: search.save() }),
    split: () => null,
    left: () => 1,
    partial: () => null,
  };
}

function fitness(space: Space): number {
  const { width, height, symmetry, known } = space;
  if (height === undefined) return width > (symmetry === 'left-right' ? 2 : 1) * FEW_COLUMNS ? 10 : 0;
  if (known.length > 0 || width * height < ROOMY_AREA) return 0;
  return isOrthogonal(space) && Math.min(width, height) <= NARROW_SIDE ? 0.05 : 1;
}

export const smallerBoxesMethod: Method<InnerPart> = { name: 'smaller-boxes', fitness, open };
