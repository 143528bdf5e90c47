// For a long run: FUZZ_RUNS=100000 npx vitest run tests/domain/formats/fuzz.test.ts
import { gzipSync } from 'node:zlib';
import crc32 from 'crc-32';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeLink, encodeLink } from '../../../domain/formats/link.ts';
import { fromBase62, toBase62 } from '../../../domain/formats/link/base62.ts';
import { readPattern } from '../../../domain/formats/read.ts';
import { writePattern } from '../../../domain/formats/write.ts';
import { sameCells } from '../../../domain/world/world.ts';
import { unwrap } from '../../../domain/text/problem.ts';
import { cellsOf, check, listed } from '../../support/worlds.ts';
import { compactWorlds, read } from './support.ts';

const RUNS = Number(process.env.FUZZ_RUNS ?? 300);
const options = { timeout: 0 };

const samples = fc.sample(compactWorlds(), 24);
const files = [
  ...samples.flatMap((world) =>
    ['rle', 'macrocell', 'life106'].map((format) => unwrap(writePattern(world, format)).text),
  ),
  ...Array(6)
    .fill([
      '!Name: Glider\n.O\n\n..O\nOOO\n',
      '#Life 1.05\n#R 23/36\n#P -1 -1\n.*\n#P 9 9\n***\n',
      ',0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1\n',
      '010\n001\n\n111\n010\n\n',
      'xp15_4r4z4r4/b3s23',
    ])
    .flat(),
];
const WORDS = [
  'bo$!.*OABpxyz#019 \t\n\r,;:=-/"`>[]|_\0\u00a0\ud800…'.split(''),
  ['x = ', 'y = ', 'rule = ', 'B3/S23', '/2/3', ':T8,8', 'LifeHistory', '#CXRLE Pos=', 'Gen=', '#P ', '#R '],
  ['#G ', '[M2]\n', '#Life 1.05\n', '#Life 1.06\n', '4 0 0 0 1\n', 'xs4_', 'xq4_', '9'.repeat(20), '```'],
].flat();
const word = fc.constantFrom(...WORDS);
const edits = (insertion) =>
  fc.array(fc.tuple(fc.nat(), fc.nat(3), insertion), { minLength: 1, maxLength: 4 });
const edited = (list, changes) =>
  changes.reduce(
    (items, [at, removed, added]) => items.toSpliced(at % (items.length + 1), removed, ...added),
    list,
  );

/** Whatever is accepted must be a sound world, which a link then carries exactly. */
function expectSound(world) {
  const { initial } = unwrap(decodeLink(encodeLink({ initial: world, generation: 0n }))).board;
  expect(sameCells(initial, world)).toBe(true);
}

function expectAnswer(input) {
  const result = readPattern(input);
  if (result.ok) return expectSound(result.value.world);
  expect(result.error.message).not.toMatch(/\{\w+\}|undefined|NaN|memory/);
}

test('the readers answer any jumble of their own words', options, () => {
  check(
    fc.property(fc.array(word, { maxLength: 30, size: 'max' }), (words) => expectAnswer(words.join(''))),
    RUNS,
  );
});

test('the readers answer any damaged file', options, () => {
  check(
    fc.property(fc.constantFrom(...files), edits(fc.array(word, { maxLength: 2 })), (file, changes) =>
      expectAnswer(edited(file.split(''), changes).join('')),
    ),
    RUNS,
  );
});

test('RLE gives the cells that its runs spell, wherever its lines break', options, () => {
  const count = fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 250, max: 260 }));
  const run = fc.oneof(
    fc.tuple(count, fc.constantFrom('o', 'b', 'o', 'b', '$', 'B', 'pA')),
    fc.tuple(fc.constantFrom(2000, 4095, 131_072, 10 ** 8, 2 ** 49), fc.constantFrom('b', '$')),
  );
  const states = { o: 1, B: 2, pA: 25 };
  check(
    fc.property(
      fc.array(run, { maxLength: 20, size: 'max' }),
      fc.integer({ min: 1, max: 9 }),
      fc.bigInt(-99n, 99n),
      (runs, width, left) => {
        const cells = [];
        let [x, y] = [left, 0n];
        for (const [length, mark] of runs) {
          for (let i = 0n; mark in states && i < length; i++)
            cells.push({ x: x + i, y, state: states[mark] });
          [x, y] = mark === '$' ? [left, y + BigInt(length)] : [x + BigInt(length), y];
        }
        const body = runs.map(([length, mark]) => (length > 1 ? length + mark : mark)).join('');
        const lines = body.replace(new RegExp(`.{${width}}`, 'g'), '$&\r\n');
        expect(cellsOf(read(`#CXRLE Pos=${left},0\nx = 0, y = 0, rule = /2/30\n${lines}!`).world)).toEqual(
          listed(cells),
        );
      },
    ),
    RUNS,
  );
});

test('the readers answer any bytes', options, () => {
  const starts = fc.constantFrom([], [0x1f, 0x8b, 8], [0xff, 0xfe], [0xfe, 0xff]);
  check(
    fc.property(starts, fc.uint8Array({ maxLength: 60, size: 'max' }), (start, rest) =>
      expectAnswer(Uint8Array.of(...start, ...rest)),
    ),
    RUNS,
  );
});

const bytes = fc.array(fc.oneof(fc.nat(5), fc.nat(255)), { maxLength: 3 });

test('damaged gzip is refused or gives the same cells', options, () => {
  check(
    fc.property(fc.constantFrom(...files), edits(bytes), (file, changes) => {
      const result = readPattern(
        Uint8Array.of(0x1f, 0x8b, ...edited([...gzipSync(file).subarray(2)], changes)),
      );
      expect(
        result.ok ? sameCells(result.value.world, read(file).world) : /gzip/.test(result.error.message),
      ).toBe(true);
    }),
    RUNS,
  );
});

test('the link decoder answers any payload that has a right checksum', options, () => {
  const payloads = samples.map((initial) => [
    ...fromBase62(encodeLink({ initial, generation: 1n }).split('.')[2]).subarray(0, -4),
  ]);
  check(
    fc.property(fc.constantFrom(...payloads), edits(bytes), (original, changes) => {
      const payload = Uint8Array.from(edited(original, changes));
      const digits = toBase62(
        Uint8Array.of(...payload, ...new Uint8Array(Uint32Array.of(crc32.buf(payload)).buffer)),
      );
      const result = decodeLink(`v1.${digits.length}.${digits}`);
      if (result.ok) expectSound(result.value.board.initial);
      else expect(result.error.message).not.toMatch(/cut off/);
    }),
    RUNS,
  );
});

test('the link decoder answers any typed text', options, () => {
  const parts = fc.constantFrom(
    'rle=',
    'apgcode=',
    'pattern=',
    '&rule=',
    '&generation=',
    '%',
    '%25',
    '%ff',
    '&',
    'v1.',
    '4.',
    '^',
  );
  check(
    fc.property(fc.array(fc.oneof(parts, word), { maxLength: 10 }), (words) => {
      const result = decodeLink(words.join(''));
      expect(result.ok ? result.value.kind : result.error.message).toMatch(/^(board|named|none)$|\.$/);
    }),
    RUNS,
  );
});
