// A proved verdict as Why? tells it: the steps of the argument, and what to point at on the board.
import { padded, union } from '../../cells/geometry.ts';
import { msg, type Message } from '../../text/message.ts';
import type { Census } from '../census/census.ts';
import { moves } from '../cycle.ts';
import { motion } from '../describe.ts';
import { areaAt, type Trajectory } from '../objects/trajectory.ts';
import type { Fate, LinearGrowth, QuadraticGrowth, Stable } from '../verdict.ts';
import type { GrowthOutline, MovingArea } from './outline.ts';

/** A place in a proof, as it lies at the generation of the reasons. It moves by `dx` and `dy` in each `period`. */
export interface Exhibit extends Trajectory {
  /** Only the first of each kind has one. */
  readonly label?: Message;
}

export interface Reasons {
  readonly steps: readonly Message[];
  /** A generation from which the proof holds. */
  readonly generation: bigint;
  /** How long it takes to come round once. */
  readonly period: number;
  readonly exhibits: readonly Exhibit[];
}

/** More outlines than this would hide the cells. */
const MOST_EXHIBITS = 48;
/** An engine's box is taken in one phase, and its sparks reach further in others. */
const ENGINE_MARGIN = 2n;

const labelled = (places: readonly Trajectory[], label: Message): Exhibit[] =>
  places.slice(0, MOST_EXHIBITS).map((place, i) => (i === 0 ? { ...place, label } : place));

function reasonsForRepeat(verdict: Stable): Reasons {
  const { since, period, exactPeriod = BigInt(period) } = verdict;
  const values = { since, later: since + exactPeriod };
  const steps = [
    moves(verdict)
      ? msg('Generation {later} has exactly the cells of generation {since}, only further on.', values)
      : msg('Generation {later} has exactly the cells of generation {since}.', values),
    msg('The same cells always lead to the same next generation, so it goes round for ever.'),
  ];
  return { steps, generation: since, period, exhibits: [] };
}

function reasonsForEscape({ objectsSince: generation, period }: Stable, { rows }: Census): Reasons {
  const places = rows
    .flatMap(({ trajectories }) => trajectories)
    .map((trajectory) => ({ ...trajectory, area: areaAt(trajectory, generation) }));
  const ships = places.filter(moves);
  const staying = places.filter((place) => !moves(place)).map(({ area }) => area);
  const rest = staying.length > 0 ? [{ area: staying.reduce(union), period, dx: 0, dy: 0 }] : [];
  const steps = [
    msg('From generation {generation} it is made of separate objects.', { generation }),
    msg('Run on their own, they all come back as they were: in place, or further along a straight line.'),
    msg('Those lines never bring a ship within reach of anything else, so nothing can change again.'),
  ];
  return {
    steps,
    generation,
    period: ships.reduce((longest, ship) => Math.max(longest, ship.period), period),
    exhibits: [...labelled(rest, msg('What stays')), ...labelled(ships, msg('Escaping ship'))],
  };
}

/** A proof's period can be longer than the verdict's: the Gosper gun's gliders take 60 generations to line up again. */
function describeGain(verdict: LinearGrowth, period: number): Message {
  const rounds = period / verdict.period;
  const cells = verdict.cellsPerPeriod * rounds;
  return rounds === 1
    ? msg('Each time it has made {cells} more {cells|cell|cells}, an exact copy of the last ones.', { cells })
    : msg(
        'That is {rounds} {rounds|round|rounds} of {each}. In that time it has made {cells} more {cells|cell|cells}, an exact copy of the last ones.',
        { rounds, each: verdict.period, cells },
      );
}

function reasonsForGrowth(
  { generation, period, engines, products }: GrowthOutline,
  verdict: LinearGrowth | QuadraticGrowth,
): Reasons {
  const placed = ({ area, move }: MovingArea) => ({ area, period, dx: Number(move.x), dy: Number(move.y) });
  const places = engines.map(({ area, move }) => placed({ area: padded(area, ENGINE_MARGIN), move }));
  const [first] = places;
  const isOneMove = places.every(({ dx, dy }) => dx === first!.dx && dy === first!.dy);
  const comesBack = () => {
    if (!first || !isOneMove)
      return msg('Every {period} {period|generation|generations}, each engine comes back as it was.', {
        period,
      });
    return moves(first)
      ? msg(
          'Every {period} {period|generation|generations}, the engine comes back as it was. It travels at {motion}.',
          { period, motion: motion(first) },
        )
      : msg(
          'Every {period} {period|generation|generations}, the engine comes back as it was, in the same place.',
          {
            period,
          },
        );
  };
  const steps = [
    comesBack(),
    verdict.order === 1
      ? describeGain(verdict, period)
      : msg('Each time, the area that it has filled is one row of copies larger.'),
    msg(
      'These copies can never run into the engine, one another or anything else, so every period goes as this one did.',
    ),
  ];
  const exhibits = [
    ...labelled(places, msg('Engine')),
    ...labelled(products.map(placed), msg('Made in one period')),
  ];
  return { steps, generation, period, exhibits };
}

/** Null if there is no proof, or nothing to add to it: that no cell is left speaks for itself. */
export function reasonsFor(fate: Fate): Reasons | null {
  const { verdict, census, outline } = fate;
  if (verdict.certainty !== 'proved') return null;
  if (verdict.kind === 'growing') return outline ? reasonsForGrowth(outline, verdict) : null;
  if (verdict.kind !== 'stable') return null;
  if (verdict.escaping === 0) return reasonsForRepeat(verdict);
  return census ? reasonsForEscape(verdict, census) : null;
}
