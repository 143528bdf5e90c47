import { bitLength, greater, lesser } from '../../../domain/cells/index.ts';
import { strobes, type Rule } from '../../../domain/rules/index.ts';
import type { Speed } from '../../../domain/view/index.ts';
import type { LifeState, LifeStore } from '../state.ts';

/** The stops of the speed slider. */
export const SPEEDS: readonly Speed[] = [
  1,
  2,
  5,
  10,
  20,
  30,
  60,
  120,
  300,
  1000,
  10_000,
  'max',
  'exponential',
];

/** A host may set any speed; the slider then stands at the next stop up. */
export const sliderStopOf = (speed: Speed): number =>
  SPEEDS.findIndex(
    (stop) => stop === speed || (typeof speed === 'number' && (typeof stop !== 'number' || stop > speed)),
  );

/** The user's choice, which the document keeps. */
export const setSpeed = (store: LifeStore, speed: Speed): void =>
  store.setState(({ doc }) => ({ speed, usualSpeed: speed, doc: { ...doc, speed } }));

export function shiftSpeed(store: LifeStore, stops: number): void {
  const speed = SPEEDS[sliderStopOf(store.getState().speed) + stops];
  if (speed) setSpeed(store, speed);
}

/** One flash a second, well under the three that can trigger seizures. */
const STROBE_SPEED = 2;
/**
 * The most generations in a frame at `max`. Without a limit, a regular pattern would pass any generation that can be
 * counted within seconds.
 */
const MOST_PER_FRAME = 65_536n;
/** After a stall, playback carries on instead of rushing to catch up. */
export const LONGEST_FRAME_MS = 250;

const strobing = new WeakMap<Rule, boolean>();

const wantedSpeed = ({ showing, speed }: LifeState): Speed => showing?.speed ?? speed;

export function isSlowedForStrobing(state: LifeState): boolean {
  const {
    world: { rule },
    allowStrobing,
  } = state;
  const speed = wantedSpeed(state);
  if (allowStrobing || (typeof speed === 'number' && speed <= STROBE_SPEED)) return false;
  if (!strobing.has(rule)) strobing.set(rule, strobes(rule));
  return strobing.get(rule)!;
}

/** The speed at which the board really plays. */
export const playedSpeed = (state: LifeState): Speed =>
  isSlowedForStrobing(state) ? STROBE_SPEED : wantedSpeed(state);

/** Returns a function that tells, once a frame, how many generations have fallen due. */
export function createStepSizer(): (state: LifeState, now: number) => bigint {
  let last: number | undefined;
  // The first generation comes at once, so that Start is seen to work at any speed.
  let owed = 1;
  let stride = 16n;
  let lastGeneration: bigint | undefined;
  return (state, now) => {
    const speed = playedSpeed(state);
    const elapsed = Math.min(now - (last ?? now), LONGEST_FRAME_MS);
    last = now;
    const achieved = state.world.generation - (lastGeneration ?? state.world.generation - stride);
    lastGeneration = state.world.generation;
    if (speed === 'max') {
      // Asks for a little more than the last frame managed. Asked for far more, the engine would begin a leap that
      // takes many frames.
      if (achieved >= stride) stride = lesser(stride * 2n, MOST_PER_FRAME);
      else if (achieved * 4n < stride) stride = greater(stride / 2n, 1n);
      return stride;
    }
    if (speed === 'exponential') {
      // HashLife is fastest at a power of two. This stride doubles every 16 frames.
      return 1n << BigInt(Math.max(0, bitLength(state.world.generation - state.doc.start.generation) - 5));
    }
    owed += (elapsed * speed) / 1000;
    const due = Math.floor(owed);
    owed -= due;
    return BigInt(due);
  };
}
