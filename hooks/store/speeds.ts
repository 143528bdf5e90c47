import type { LifeStore, Speed } from './state.ts';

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

export function shiftSpeed(store: LifeStore, stops: number): void {
  store.setState(({ speed }) => ({ speed: SPEEDS[sliderStopOf(speed) + stops] ?? speed }));
}
