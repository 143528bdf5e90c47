import { useCallback } from 'react';
import { describeKind, describeName } from '../../domain/fate/index.ts';
import type { Rule } from '../../domain/rules/index.ts';
import { kindOfCode, objectWorld, worldOfCells, type HaulRow } from '../../domain/search/index.ts';
import { msg, type Message } from '../../domain/text/index.ts';
import { PatternPicture } from '../library/PatternPicture.tsx';

/** The common name, or else the most that the code says. */
export function titleOf({ apgcode, name }: Pick<HaulRow, 'apgcode' | 'name'>): Message {
  if (name) return describeName(name);
  const kind = kindOfCode(apgcode);
  if (kind.kind === 'spaceship') return msg('Spaceship, period {period}', { period: kind.period });
  const cells = /^\w+?s(\d+)/.exec(apgcode)?.[1];
  return kind.kind === 'still life' && cells
    ? msg('Still life of {cells} {cells|cell|cells}', { cells: Number(cells) })
    : describeKind(kind);
}

const rounded = (value: number) => Number(value.toPrecision(2));

/** To two figures, so that it comes to rest while the search runs. A symmetric soup leaves its objects in sets. */
function rateOf({ count, soups: leavingIt }: HaulRow, soups: number): Message {
  const soupsForOne = leavingIt ? rounded(soups / leavingIt) : 0;
  if (soupsForOne >= 2) return msg('1 in {soups} {soups|soup|soups}', { soups: Math.round(soupsForOne) });
  return count >= soups / 10
    ? msg('{count} per soup', { count: rounded(count / soups) })
    : msg('{count} per million soups', { count: rounded((1e6 * count) / soups) });
}

export const frequencyOf = (row: HaulRow, soups: number): Message =>
  row.estimated ? msg('About {frequency}', { frequency: rateOf(row, soups) }) : rateOf(row, soups);

interface ObjectPictureProps {
  rule: Rule;
  apgcode: string;
  playing: boolean;
  className: string;
}

/** Goes inside `Pictures`. An object whose code holds no cells gets an empty board. */
export function ObjectPicture({ rule, apgcode, ...picture }: ObjectPictureProps) {
  const world = useCallback(() => objectWorld(rule, apgcode) ?? worldOfCells(rule, []), [rule, apgcode]);
  return <PatternPicture world={world} speed={5} {...picture} />;
}
