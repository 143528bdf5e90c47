import { existsSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { writeRle } from '../../domain/formats/writers/rle.ts';
import { LIFE } from '../../domain/rules/notation.ts';
import { randomWorld } from '../../domain/world/soup.ts';
import { PLANE } from '../../domain/world/topology.ts';
import { GOLLY_PATTERNS, hasGolly, inScratchFolder, runGolly } from './golly.ts';
import { fastest, runPetri } from './petri.ts';

const LONG_RUNS = [
  ['Life/Miscellaneous/twinprimes.rle', 18],
  ['Life/Signal-Circuitry/Turing-Machine-3-state.rle', 20],
  ['HashLife/metapixel-galaxy.mc.gz', 24],
  ['HashLife/metacatacryst.mc', 30],
];

/** These show how well the tuning on the others carries over. */
const OTHER_RUNS = [
  ['HashLife/unlimited-novelty.mc', 15],
  ['HashLife/linear-propagator-p237228340.mc.gz', 22],
  ['HashLife/metapixel-p216-gun.mc.gz', 17],
  ['HashLife/broken-lines.mc', 21],
  ['Life/Miscellaneous/fermat-primes.rle', 18],
];

/** Prints a line, and gives Golly's time over ours where Golly is installed. */
function race(file, exponent, algorithm) {
  const ours = fastest(() => runPetri(2 ** exponent, file));
  const theirs = hasGolly() && fastest(() => runGolly(algorithm, 2 ** exponent, file));
  if (theirs && theirs.population !== ours.population) throw new Error(`${file}: the populations differ`);
  const versus = theirs
    ? `; ${algorithm} ${theirs.ms.toFixed(0)} ms, ${(theirs.ms / ours.ms).toFixed(2)}×`
    : '';
  console.log(
    `${basename(file)} to 2^${exponent}: ${ours.ms.toFixed(0)} ms, peak ${ours.peakMiB.toFixed(0)} MiB${versus}`,
  );
  return theirs ? [theirs.ms / ours.ms] : [];
}

const raceAll = (runs) =>
  existsSync(GOLLY_PATTERNS)
    ? runs.flatMap(([name, exponent]) => race(join(GOLLY_PATTERNS, name), exponent, 'HashLife'))
    : [];

function printMean(ratios) {
  if (ratios.length === 0) return;
  const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
  console.log(`${mean.toFixed(2)}× Golly’s better algorithm as a geometric mean (target 2)`);
}

export default function () {
  console.log('Whole processes, from start to exit');
  const soup = inScratchFolder((folder) => {
    const file = join(folder, 'soup-2048.rle');
    writeFileSync(
      file,
      writeRle(randomWorld(LIFE, PLANE, { seed: 1, density: 0.5, width: 2048, height: 2048 })),
    );
    return race(file, 13, 'QuickLife');
  });
  printMean([...soup, ...raceAll(LONG_RUNS)]);
  printMean(raceAll(OTHER_RUNS));
}
