// A goal in words, so that the player can see exactly what will be checked.
import { COMMON_NAMES } from '../fate/census/names.ts';
import { msg, type Message } from '../text/message.ts';
import { describeHeading } from './ending.ts';
import type { Condition, Goal } from './task.ts';

type Of<Kind> = Extract<Condition, { kind: Kind }>;

function describeRepeating({ period, fromStart }: Of<'repeats'>): Message {
  if (period === 1) return fromStart ? msg('It never changes.') : msg('It ends as a still life.');
  if (!period) return fromStart ? msg('It oscillates from the start.') : msg('It ends as an oscillator.');
  return fromStart
    ? msg('It repeats with period {period}.', { period })
    : msg('It ends as an oscillator of period {period}.', { period });
}

function describeTravelling({ dx, dy, fromStart }: Of<'travels'>): Message {
  const what = fromStart ? msg('It is a spaceship.') : msg('It ends as a spaceship.');
  const heading = describeHeading(dx ?? 0, dy ?? 0);
  return heading ? msg('{what} It flies {heading}.', { what, heading }) : what;
}

function describePopulation({ generation, least = 0, most }: Of<'population'>): Message {
  const count =
    most === undefined ? `≥ ${least}` : most === least ? most : least ? `${least}–${most}` : `≤ ${most}`;
  return msg('Live cells at generation {generation}: {count}.', { generation, count });
}

export const inSequence = (sentences: readonly Message[]): Message =>
  sentences.reduce((first, second) => msg('{first} {second}', { first, second }));

export function describeGoal(goal: Goal): Message {
  switch (goal.kind) {
    case 'dies':
      return goal.by === undefined
        ? msg('It dies out.')
        : msg('It dies out by generation {by}.', { by: goal.by });
    case 'survives':
      return msg('Some cell is alive at generation {generation}.', { generation: goal.generation });
    case 'lasts':
      return msg('It neither dies out nor settles before generation {generation}.', {
        generation: goal.generation,
      });
    case 'repeats':
      return describeRepeating(goal);
    case 'travels':
      return describeTravelling(goal);
    case 'grows':
      return msg('It grows for ever.');
    case 'leaves': {
      const values = { count: goal.count ?? 1, name: goal.name ?? COMMON_NAMES[goal.object] ?? goal.object };
      return goal.only
        ? msg('It leaves {count} × {name}, and nothing else.', values)
        : msg('It leaves at least {count} × {name}.', values);
    }
    case 'reaches':
      return msg('A cell enters the target by generation {by}.', { by: goal.by });
    case 'avoids':
      return msg('No cell enters the forbidden area up to generation {by}.', { by: goal.by });
    case 'matches':
      return msg('At generation {generation} it matches the picture.', { generation: goal.generation });
    case 'population':
      return describePopulation(goal);
    case 'all':
      return inSequence(goal.goals.map(describeGoal));
    case 'next':
      if (goal.only === 'survivors') return msg('Mark the live cells that will survive.');
      return goal.only
        ? msg('Mark the empty cells where one will be born.')
        : msg('Mark every cell that will be alive in the next generation.');
    case 'ending':
      return msg('Choose how it will end.');
    case 'lifespan':
      return goal.tolerance
        ? msg('Say at which generation it dies out or settles, to within {tolerance}.', {
            tolerance: goal.tolerance,
          })
        : msg('Say at which generation it dies out or settles.');
  }
}
