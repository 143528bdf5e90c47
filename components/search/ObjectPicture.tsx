import { useCallback } from 'react';
import type { Rule } from '../../domain/rules/index.ts';
import { objectWorld, worldOfCells } from '../../domain/search/index.ts';
import { PatternPicture } from '../library/PatternPicture.tsx';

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
