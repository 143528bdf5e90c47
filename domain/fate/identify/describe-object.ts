import { msg, type Message } from '../../text/message.ts';
import { describeName, motion } from '../describe.ts';
import type { PeriodicObject } from './identity.ts';

export interface Figure {
  readonly label: Message;
  readonly value: Message;
  /** What the figure means. */
  readonly about?: Message;
}

const plain = (value: number | string): Message => ({ template: '{value}', values: { value } });
const rounded = (value: number, digits: number) => plain(Number(value.toFixed(digits)));

/** Its name, or how many objects it is if it is several. */
export function describeObject({ name, census }: PeriodicObject): Message | undefined {
  if (name) return describeName(name);
  const count = census?.rows.reduce((sum, row) => sum + row.count, 0);
  return count ? msg('{count} separate {count|object|objects}', { count }) : undefined;
}

/** The figures that say something about this kind of object, in the order of its card. */
export function describeFigures(object: PeriodicObject): Figure[] {
  const { kind, minPopulation, maxPopulation, boundingBox, volatility, strictVolatility } = object;
  const changes = kind !== 'still life';
  const figures: (Figure | false)[] = [
    { label: msg('Period'), value: plain(object.period) },
    changes && {
      label: msg('Mod'),
      value: plain(object.mod),
      about: msg('The first generation at which it is a rotation or reflection of its start.'),
    },
    kind === 'spaceship' && { label: msg('Speed'), value: motion(object, object.lattice) },
    {
      label: msg('Population'),
      value:
        minPopulation === maxPopulation
          ? plain(minPopulation)
          : msg('{least} to {greatest}', { least: minPopulation, greatest: maxPopulation }),
    },
    { label: msg('Bounding box'), value: plain(`${boundingBox.width}×${boundingBox.height}`) },
    changes && {
      label: msg('Heat'),
      value: rounded(object.heat, 2),
      about: msg('Births plus deaths in a generation, on average.'),
    },
    volatility !== undefined && {
      label: msg('Volatility'),
      value: rounded(volatility, 3),
      about: msg('Of the cells that are ever alive, the share that are not always alive.'),
    },
    strictVolatility !== undefined && {
      label: msg('Strict volatility'),
      value: rounded(strictVolatility, 3),
      about: msg('Of the cells that are ever alive, the share whose own period is the whole period.'),
    },
  ];
  return figures.filter((figure) => figure !== false);
}

export function describeRuleRange({ minRule, maxRule, freeTransitions }: PeriodicObject): Figure[] {
  if (!minRule || !maxRule) return [];
  return [
    {
      label: msg('Free transitions'),
      value: plain(freeTransitions!),
      about: msg(
        'Of the 102 isotropic transitions, those that no phase uses. Each doubles the rules in which it runs alike.',
      ),
    },
    { label: msg('Minimum rule'), value: plain(minRule) },
    { label: msg('Maximum rule'), value: plain(maxRule) },
  ];
}
