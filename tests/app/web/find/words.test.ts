import { expect, test } from 'vitest';
import { draftOf, problemOf } from '../../../../app/web/find/draft.ts';
import { quotedSymmetry } from '../../../../app/web/find/words.ts';
import { describeFind, startFind } from '../../../../domain/find/index.ts';
import { LIFE } from '../../../../domain/rules/index.ts';
import { render } from '../../../../domain/text/index.ts';

const MIRRORED = { rule: LIFE, period: 4, dx: 0, dy: -1, width: 5, symmetry: 'left-right' };

test('the page names a symmetry as its form does, and not by its id', () => {
  expect(render(describeFind(startFind(MIRRORED), quotedSymmetry))).toContain('“Mirrored left to right”');
  expect(() => problemOf(draftOf({ ...MIRRORED, symmetry: 'half-turn' }))).toThrow(/^This symmetry/);
});
