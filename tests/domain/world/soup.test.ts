import { expect, test } from 'vitest';
import { soupGrid } from '../../../domain/world/soup.ts';
import { randomWords } from '../../support/random.ts';

test.each([0.35, 0.5, 0.75, 0.01, 1 / 65_536, 0.99999])(
  'a soup of density %f is what drawing every random word would give',
  (density) => {
    const random = randomWords(2 ** 32 - 5);
    const digits = Math.round(density * 65_536)
      .toString(2)
      .padStart(16, '0')
      .replace(/0+$/, '')
      .split('')
      .reverse();
    const word = () => digits.reduce((bits, digit) => (digit === '1' ? bits | random() : bits & random()), 0);
    const { words } = soupGrid({ seed: 2 ** 32 - 5, density, width: 640, height: 50 });
    expect(words).toEqual(Uint32Array.from(words, word));
  },
);
