// A verdict as a learner would put it.
import type { Census } from '../fate/census/census.ts';
import { describeKind, stepsOf } from '../fate/describe.ts';
import type { Fate, Stable, Verdict } from '../fate/verdict.ts';
import { msg, type Message } from '../text/message.ts';
import type { World } from '../world/world.ts';
import type { Ending } from './task.ts';

/** A ship that comes round a torus is one too. */
export const isShip = ({ dx, dy, ship }: Stable): boolean => Boolean(dx || dy || ship);

/** Where ships fly off, it is the ending of what stays behind, if anything does. */
export function endingOf({ verdict, census }: Fate): Ending | undefined {
  if (verdict.kind === 'extinct') return 'dies';
  if (verdict.kind === 'growing') return 'grows';
  if (verdict.kind === 'unknown') return undefined;
  if (isShip(verdict) || census?.rows.every(({ escaping }) => escaping)) return 'travels';
  return verdict.period === 1 ? 'still' : 'oscillates';
}

/** The way that a move goes on the screen. Undefined if it goes nowhere. */
export const describeHeading = (right: number, down: number): Message | undefined =>
  [
    [msg('up and to the left'), msg('straight up'), msg('up and to the right')],
    [msg('to the left'), undefined, msg('to the right')],
    [msg('down and to the left'), msg('straight down'), msg('down and to the right')],
  ][Math.sign(down) + 1]![Math.sign(right) + 1];

function describeMotion(verdict: Stable): Message {
  const cycle = verdict.ship ?? verdict;
  const { far, right } = stepsOf(cycle, verdict.lattice ?? 'square');
  const values = { heading: describeHeading(right, cycle.dy)!, cells: far, period: cycle.period };
  return cycle.period === 1
    ? msg('{heading}, by {cells} {cells|cell|cells} in each generation', values)
    : msg('{heading}, by {cells} {cells|cell|cells} in {period} {period|generation|generations}', values);
}

function describeStable(verdict: Stable, start: World): Message {
  const { since, period, escaping } = verdict;
  if (escaping > 0) {
    return msg('It settles at generation {since}, and {escaping} {escaping|ship flies|ships fly} off.', {
      since,
      escaping,
    });
  }
  const isFromStart = since === start.generation;
  if (isShip(verdict)) {
    const values = { since, motion: describeMotion(verdict) };
    return isFromStart
      ? msg('It travels {motion}.', values)
      : msg('It changes until generation {since}, and then travels {motion}.', values);
  }
  if (period === 1) {
    return isFromStart
      ? msg('It never changes.')
      : msg('It changes until generation {since}, and then stands still.', { since });
  }
  return isFromStart
    ? msg('It repeats with period {period}.', { period })
    : msg('It changes until generation {since}, and then repeats with period {period}.', { since, period });
}

export const describeDeath = (since: bigint | number, start: World): Message =>
  BigInt(since) === start.generation
    ? msg('There is no live cell on the board.')
    : msg('It dies out at generation {since}.', { since });

export function describeEnding(verdict: Verdict, start: World): Message {
  switch (verdict.kind) {
    case 'extinct':
      return describeDeath(verdict.since, start);
    case 'stable':
      return describeStable(verdict, start);
    case 'growing':
      return verdict.certainty === 'proved'
        ? msg('It grows for ever.')
        : msg('It is still growing after {searched} {searched|generation|generations}.', {
            searched: verdict.searched,
          });
    case 'unknown':
      return msg('After {searched} {searched|generation|generations}, Petri cannot yet tell how it ends.', {
        searched: verdict.searched,
      });
  }
}

const MOST_NAMED = 4;

/** The commonest objects, as in “2 × block, 1 × glider”. */
export function describeObjects({ rows }: Census): Message {
  const named = rows.slice(0, MOST_NAMED).map((row) => ({
    template: '{count} × {name}',
    values: { count: row.count, name: row.name ?? describeKind(row) },
  }));
  const all: Message[] = rows.length > MOST_NAMED ? [...named, msg('and others')] : named;
  return all.reduce((first, second) => ({ template: '{first}, {second}', values: { first, second } }));
}
