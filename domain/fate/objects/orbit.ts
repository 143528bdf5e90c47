import { behaviourOf } from '../../rules/rule.ts';
import { PLANE, type FiniteTopology } from '../../world/topology.ts';
import { moves, type Cycle } from '../cycle.ts';
import type { Budget, Work } from '../work.ts';
import {
  extentOf,
  inReadingOrder,
  isShifted,
  shifted,
  type Extent,
  type TrackedCell,
} from './tracked-cells.ts';
import { TrackedStepper } from './tracked-step.ts';

/** One turn of an object that repeats when left alone. */
export interface Orbit extends Cycle {
  readonly phases: readonly (readonly TrackedCell[])[];
  readonly extents: readonly Extent[];
  /** Whether it needs a wall, or the way round a torus. */
  readonly needsEdges: boolean;
}

/** An orbit, and where its coordinates have their origin. */
export interface PlacedOrbit {
  readonly orbit: Orbit;
  readonly x: number;
  readonly y: number;
}

/** Bounds the memory of one orbit, whatever the effort. */
const MOST_CELLS_KEPT = 2 ** 22;

/** The coordinate that follows the widest empty band round a torus, where an object can be cut free. */
function afterWidestGap(cells: readonly TrackedCell[], axis: 'x' | 'y', size: number): number {
  const sorted = [...new Set(cells.map((cell) => cell[axis]))].sort((a, b) => a - b);
  const gapBefore = (i: number) => sorted[i]! - (sorted[i - 1] ?? sorted.at(-1)! - size);
  return sorted[sorted.reduce((best, _, i) => (gapBefore(i) > gapBefore(best) ? i : best), 0)]!;
}

/** The cells joined up again, if they lie across the seam of a torus. */
export function unwrapped(cells: readonly TrackedCell[], { width, height }: FiniteTopology): TrackedCell[] {
  const left = afterWidestGap(cells, 'x', width);
  const top = afterWidestGap(cells, 'y', height);
  const beyond = (at: number, cut: number, size: number) => (at < cut ? at + size : at);
  return inReadingOrder(
    cells.map((cell) => ({ ...cell, x: beyond(cell.x, left, width), y: beyond(cell.y, top, height) })),
  );
}

/** Whether an object of the plane behaves in the same way at this place on a board. */
function fits({ orbit, x, y }: PlacedOrbit, { rule, topology }: TrackedStepper): boolean {
  const gap = 2 * behaviourOf(rule).reach;
  if (topology.kind === 'plane') return true;
  return orbit.extents.every(({ left, top, width, height }) =>
    topology.kind === 'torus'
      ? width + gap <= topology.width && height + gap <= topology.height
      : x + left >= 0 &&
        y + top >= 0 &&
        x + left + width <= topology.width &&
        y + top + height <= topology.height,
  );
}

/** Runs parts of a pattern on their own, each shape once, for at most `longest` generations. */
export class OrbitFinder {
  private readonly known = new Map<string, Orbit | null>();
  private readonly inWorld: TrackedStepper;
  private readonly onPlane: TrackedStepper;
  private readonly longest: number;
  private readonly budget: Budget;

  constructor(inWorld: TrackedStepper, longest: number, budget: Budget) {
    this.inWorld = inWorld;
    this.onPlane = new TrackedStepper(inWorld.rule, PLANE);
    this.longest = longest;
    this.budget = budget;
  }

  *find(part: readonly TrackedCell[]): Work<PlacedOrbit | null> {
    const { topology } = this.inWorld;
    const whole = topology.kind === 'torus' ? unwrapped(part, topology) : part;
    const { left: x, top: y } = extentOf(whole);
    const shape = shifted(whole, -x, -y);
    const key = shape.map((cell) => `${cell.x},${cell.y},${cell.state}`).join();
    if (!this.known.has(key)) this.known.set(key, yield* this.follow(shape, this.onPlane));
    const orbit = this.known.get(key);
    if (orbit && fits({ orbit, x, y }, this.inWorld)) return { orbit, x, y };
    const onBoard = topology.kind !== 'plane' && (yield* this.follow(part, this.inWorld));
    return onBoard ? { orbit: onBoard, x: 0, y: 0 } : null;
  }

  private *follow(first: readonly TrackedCell[], stepper: TrackedStepper): Work<Orbit | null> {
    const phases = [first];
    const needsEdges = stepper.topology.kind !== 'plane';
    // A part that explodes on its own is not coming back.
    const tooLarge = 256 + 16 * first.length;
    const longest = Math.min(this.longest, MOST_CELLS_KEPT / Math.max(first.length, 64));
    while (phases.length <= longest) {
      if (!(yield* this.budget.spendAndPause(phases.at(-1)!.length))) break;
      const next = stepper.step(phases.at(-1)!);
      if (next.length === 0 || next.length > tooLarge) return null;
      const cycle = { period: phases.length, dx: next[0]!.x - first[0]!.x, dy: next[0]!.y - first[0]!.y };
      if (isShifted(next, first, cycle.dx, cycle.dy) && !(needsEdges && moves(cycle))) {
        return { ...cycle, phases, extents: phases.map(extentOf), needsEdges };
      }
      phases.push(next);
    }
    return null;
  }
}
