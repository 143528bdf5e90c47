import { gzipSync } from 'node:zlib';
import { decodeLink, encodeLink } from '../../domain/formats/link.ts';
import { readPattern } from '../../domain/formats/read.ts';
import { writePattern } from '../../domain/formats/write.ts';
import { LIFE } from '../../domain/rules/notation.ts';
import { randomWorld } from '../../domain/world/soup.ts';
import { PLANE } from '../../domain/world/topology.ts';
import { unwrap } from '../../domain/text/problem.ts';
import { bestOf, milliseconds, sized } from './timing.ts';

const soup = (side, density, topology = PLANE) =>
  randomWorld(LIFE, topology, { seed: 1, density, width: side, height: side });
const textOf = (world, format) => unwrap(writePattern(world, format)).text;

function report(what, size, work) {
  const [first, best] = [milliseconds(work), bestOf(5, work)];
  const megabytes = (size / 1e6).toFixed(1).padStart(5);
  console.log(
    `${what.padEnd(34)} ${megabytes} MB  first ${first.toFixed(0).padStart(5)} ms  best ${best.toFixed(0).padStart(5)} ms`,
  );
  return best;
}

function reading(what, text, pack = (bytes) => bytes) {
  const bytes = pack(Buffer.from(text));
  return report(`read ${what}`, text.length, () => unwrap(readPattern(bytes)));
}

export default function () {
  const dense = soup(sized(2300, 100), 0.5);
  const rle = textOf(dense, 'rle');
  const small = reading('RLE, soup', rle);
  const body = rle.slice(rle.indexOf('\n'), rle.indexOf('!'));
  // Ten copies, a row apart, so that no two fall into equal tiles.
  const large = reading('RLE, soup, ten times the size', `x = 0, y = 0${Array(10).fill(body).join('$\n')}!`);
  console.log(`ten times the size takes ${(large / small).toFixed(1)} times as long`);

  reading('RLE, 1% of cells alive', textOf(soup(sized(10_700, 100), 0.01), 'rle'));
  reading('RLE, soup, gzipped', rle, gzipSync);
  reading('Macrocell', textOf(dense, 'macrocell'));
  reading('plaintext', textOf(dense, 'plaintext'));
  reading('Life 1.06', textOf(soup(sized(1000, 100), 0.5), 'life106'));
  report('write RLE', rle.length, () => textOf(dense, 'rle'));

  const side = sized(4096, 128);
  for (const density of [0.5, 0.03]) {
    const board = {
      initial: soup(side, density, { kind: 'torus', width: side, height: side }),
      generation: 0n,
    };
    const link = encodeLink(board);
    report(`encode link, ${side}², ${density * 100}% alive`, link.length, () => encodeLink(board));
    report(`decode link, ${side}², ${density * 100}% alive`, link.length, () => unwrap(decodeLink(link)));
  }
}
