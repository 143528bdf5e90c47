import type { Speed } from '../../domain/view/index.ts';
import type { LifeStore } from './state.ts';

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
  store.setState(({ doc }) => ({ speed, doc: { ...doc, speed } }));

export function shiftSpeed(store: LifeStore, stops: number): void {
  const speed = SPEEDS[sliderStopOf(store.getState().speed) + stops];
  if (speed) setSpeed(store, speed);
}
