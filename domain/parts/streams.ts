// Ships of one kind that follow one another along a lane.
import { gcd } from '../cells/arithmetic.ts';
import type { Point, SmallPoint } from '../cells/geometry.ts';
import { groupBy } from '../fate/objects/parts.ts';
import { expected, isWhole, oneOfEach, type Candidate, type Variant } from './candidates.ts';
import type { Recording } from './recording.ts';
import { boundsOf, fingerprintOf } from './shapes.ts';

export interface Stream {
  /** The ship's, in the library. */
  readonly id: string;
  readonly name: string;
  /** Where its ships were seen first, and how far they were seen to get. */
  readonly from: Point;
  readonly to: Point;
  /** How far one ship moves, rightward and downward, in its own period. */
  readonly velocity: { readonly dx: number; readonly dy: number; readonly period: number };
  /** The generations from one place in the stream to the next, whether or not a ship fills it. Null if irregular. */
  readonly period: number | null;
}

/** One ship's way along its lane, in periods of the ship. */
interface Passage {
  readonly ship: Candidate;
  readonly lane: string;
  readonly from: number;
  readonly to: number;
  /** The generation at which it passes 0, or would if its lane went so far. */
  readonly time: number;
}

/** What is seen for fewer of its periods is a spark. */
const LEAST_TURNS = 2;
/** Any two ships on a lane have a period, so it takes a third to show one, unless both have the same source. */
const LEAST_SHIPS = 3;
/** If even the nearest two ships are more places apart than this, the places are a coincidence. */
const MOST_PLACES_APART = 4;

function passageOf(ship: Candidate): Passage {
  const { variant, at, phaseNow, first, last } = ship;
  const { move } = variant;
  const period = variant.template.leastPeriod;
  const along = Math.floor((at.x * move.x + at.y * move.y) / (move.x ** 2 + move.y ** 2));
  const alongAt = (generation: number) => along + Math.floor((phaseNow + generation) / period);
  return {
    ship,
    lane: [at.x - along * move.x, at.y - along * move.y].join(),
    from: alongAt(first),
    to: alongAt(last),
    time: -phaseNow - along * period,
  };
}

/** One lane can hold several streams, each of which ends before the next begins. */
function overlapping(passages: readonly Passage[]): Passage[][] {
  const groups: Passage[][] = [];
  let reached = -Infinity;
  for (const passage of passages.toSorted((a, b) => a.from - b.from)) {
    if (passage.from > reached + 1) groups.push([]);
    groups.at(-1)!.push(passage);
    reached = Math.max(reached, passage.to);
  }
  return groups;
}

function middleOf(ship: Candidate, generation: number): SmallPoint {
  const { at, stencil } = expected(ship, generation);
  const { left, top, right, bottom } = boundsOf(stencil.cells);
  return { x: at.x + ((left + right) >> 1), y: at.y + ((top + bottom) >> 1) };
}

function streamOf(recording: Recording, passages: readonly Passage[]): Stream | null {
  const [rear, second] = passages as [Passage, Passage?];
  if (!second || (passages.length < LEAST_SHIPS && second.from !== rear.from)) return null;
  const times = passages.map(({ time }) => time).sort((a, b) => a - b);
  const gaps = times.slice(1).map((time, i) => time - times[i]!);
  const period = gaps.reduce(gcd);
  const front = passages.reduce((furthest, passage) => (passage.to > furthest.to ? passage : furthest));
  const real = ({ x, y }: SmallPoint) => recording.realPosition(x, y);
  const { template, move } = rear.ship.variant;
  return {
    id: template.entry.id,
    name: template.entry.name,
    from: real(middleOf(rear.ship, rear.ship.first)),
    to: real(middleOf(front.ship, front.ship.last)),
    velocity: { dx: move.x, dy: move.y, period: template.leastPeriod },
    period: gaps.some((gap) => gap <= MOST_PLACES_APART * period) ? period : null,
  };
}

/** A glider is its own mirror image two generations later, so it is sighted as two variants. They have the same key. */
function flightOf({ template, move, phase }: Variant): string {
  const { entry, leastPeriod } = template;
  const halves = [0, Math.floor(leastPeriod / 2)].map((half) => fingerprintOf(phase(half).cells).hash);
  return [entry.id, move.x, move.y, Math.min(...halves)].join();
}

export function streamsOf(recording: Recording, candidates: readonly Candidate[]): Stream[] {
  const ships = candidates.filter((ship) => {
    const { kind, leastPeriod } = ship.variant.template;
    const isSeenLong = kind === 'spaceship' && ship.last - ship.first >= LEAST_TURNS * leastPeriod;
    return isSeenLong && isWhole(recording, ship, ship.first + leastPeriod);
  });
  return oneOfEach([...new Set(ships.map(({ variant }) => variant))], flightOf).flatMap((variant) => {
    const passages = ships.filter((ship) => ship.variant === variant).map(passageOf);
    return groupBy(passages, ({ lane }) => lane)
      .flatMap(overlapping)
      .flatMap((group) => streamOf(recording, group) ?? []);
  });
}

/** The streams of one ship that have one period. */
export interface StreamRow extends Pick<Stream, 'name' | 'period'> {
  readonly streams: readonly Stream[];
}

/** The most numerous come first. */
export const streamRows = (streams: readonly Stream[]): StreamRow[] =>
  groupBy(streams, ({ id, period }) => `${id} ${period}`)
    .map((alike) => ({ name: alike[0]!.name, period: alike[0]!.period, streams: alike }))
    .sort((a, b) => b.streams.length - a.streams.length);
