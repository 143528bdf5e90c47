import { expect, test } from 'vitest';
import { partsOf } from '../../../../app/web/learn/address.ts';

test.each(['', '.', ').', '!', '?', '%20', '%3E', '?utm_source=mail', '&fbclid=1'])(
  'a link followed by “%s” opens the same puzzle',
  (after) => expect(partsOf(`#/puzzle/2027-01-02${after}`)).toEqual(['puzzle', '2027-01-02']),
);

test('slashes may come encoded', () => {
  expect(partsOf('#%2Flesson%2Fv1.3.abc%2f2')).toEqual(['lesson', 'v1.3.abc', '2']);
});
