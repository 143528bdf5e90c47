import type { Rule } from '../../domain/rules/index.ts';
import { describeKind } from '../../domain/fate/index.ts';
import { kindOfCode, objectWorld, type HaulRow } from '../../domain/search/index.ts';
import { attempt, msg, type Message } from '../../domain/text/index.ts';
import type { PlaneWorld } from '../../domain/world/index.ts';

/** Null for an object that is too large for its code to hold it, or whose code came damaged in a file. */
export function worldOfObject(rule: Rule, apgcode: string): PlaneWorld | null {
  const world = attempt(() => objectWorld(rule, apgcode));
  return world.ok ? world.value : null;
}

/** The common name, or else the most that the code says. */
export function titleOf({ apgcode, name }: Pick<HaulRow, 'apgcode' | 'name'>): Message {
  if (name) return { template: name };
  const kind = kindOfCode(apgcode);
  if (kind.kind === 'spaceship') return msg('Spaceship, period {period}', { period: kind.period });
  const cells = /^\w+?s(\d+)/.exec(apgcode)?.[1];
  return kind.kind === 'still life' && cells
    ? msg('Still life of {cells} {cells|cell|cells}', { cells: Number(cells) })
    : describeKind(kind);
}

const rounded = (value: number) => Number(value.toPrecision(2));

/** To two figures, so that it comes to rest while the search runs. */
export function frequencyOf(count: number, soups: number): Message {
  const soupsForOne = rounded(soups / count);
  return soupsForOne >= 2
    ? msg('1 in {soups} {soups|soup|soups}', { soups: Math.round(soupsForOne) })
    : msg('{count} per soup', { count: rounded(count / soups) });
}
