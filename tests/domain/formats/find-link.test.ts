import { expect, test } from 'vitest';
import { findLink } from '../../../domain/formats/link/find.ts';

const SHARED = '#v1.30.003gbiZNrHuNSmcv9SUX81BL4dNjne';

test.each([
  SHARED,
  '#rle=bo$2bo$3o!',
  '#rle=2o!&rule=B36/S23',
  '#apgcode=xq4_153',
  '#pattern=acorn&generation=9',
])('%s is found among words', (fragment) => {
  const address = `https://example.org/${fragment}`;
  const messages = [
    address,
    `Look at ${address} and tell me what you think.`,
    `${address} is my best so far`,
    `Did you see ${address}?`,
    `Hello!\n\nIt is here (${address}).\n\nAnn`,
    `[My board](${address})`,
    `<a href="${address}">this one</a>`,
    `看这个${address}很有意思。`,
    `«${address}»`,
    `Try ${fragment}, please`,
  ];
  expect(messages.map(findLink)).toEqual(messages.map(() => fragment));
});

test('a shared link that mail has wrapped ends where it says', () => {
  expect(findLink(`> See https://example.org/${SHARED.slice(0, 20)}\n> ${SHARED.slice(20)}\n> Ann`)).toBe(
    SHARED,
  );
});

test.each(['#pattern=gosper glider gun', '#rle=x = 2, y = 1 2o!', '#rle=2o!&rule=Day & Night'])(
  '%s keeps its spaces when it stands alone',
  (fragment) => expect(findLink(`https://example.org/${fragment}\n`)).toBe(fragment),
);

test.each([
  `#C From https://example.org/${SHARED}\nx = 3, y = 3\nbo$2bo$3o!`,
  '.O\n..O\nOOO\n\nMore at https://example.org/#pattern=glider',
  'See https://example.org/#top for more',
  'bo$2bo$3o!',
])('%j is not a link', (text) => expect(findLink(text)).toBeUndefined());
