// Which candidates are really there, and which of those that overlap is the part.
import type { SmallPoint } from '../cells/geometry.ts';
import { islandsOf } from '../fate/objects/parts.ts';
import { expected, isWhole, type Candidate } from './candidates.ts';
import type { Workings } from './circuits.ts';
import type { Recording } from './recording.ts';
import { keyOf, type Shape } from './shapes.ts';

/** A part that a signal is passing through still has this share of its cells. */
const LEAST_ALIVE = 0.6;
/** A signal touches it from one side, where a soup would be all round it. */
const MOST_TOUCHING = 1 / 4;
/** And it is whole in this share of the generations. */
const LEAST_WHOLE = 0.4;
/** Anything smaller may have that many of its cells by chance, as it is about to form. */
const LEAST_TELLING = 7;
/** Every so many generations are sampled. It shares no factor with the usual periods of machines, 30 and 46. */
const STRIDE = 7;

const generationsOf = (recording: Recording, stride: number) =>
  Array.from({ length: Math.ceil(recording.length / stride) }, (_, i) => i * stride);

function isObjectThere(recording: Recording, candidate: Candidate): boolean {
  const { variant, at, phaseNow } = candidate;
  if ([0, 1, 2].every((generation) => isWhole(recording, candidate, generation))) return true;
  if (variant.template.kind === 'spaceship') return false;

  const { cells, border } = variant.phase(phaseNow);
  const isSmall = cells.length < LEAST_TELLING;
  const isMostlyGone = recording.shareAlive(0, at, cells) < LEAST_ALIVE;
  if (!isSmall && isMostlyGone) return false;
  if (recording.shareAlive(0, at, border) > MOST_TOUCHING) return false;
  const whole = generationsOf(recording, STRIDE).map((generation) =>
    isWhole(recording, candidate, generation),
  );
  // Its first coming may be its birth, and in a soup a block often survives one brush with the chaos round it.
  const comings = whole.filter((isThereThen, i) => isThereThen && !whole[i - 1]).length;
  const keepsMending = comings >= (isMostlyGone ? 3 : 2);
  return whole.filter(Boolean).length >= LEAST_WHOLE * whole.length && (!isSmall || keepsMending);
}

/** A catalyst stays for this many generations on end, which a spark of the same shape does not. */
const LEAST_REST = 6;

/** A busy circuit is never at rest as a whole, so each catalyst is looked for at a time of its own. */
function isCircuitThere(
  recording: Recording,
  { variant, at }: Candidate,
  { faces, path }: Workings,
): boolean {
  const turned = (cells: Shape) => cells.map(variant.orientation);
  const generations = generationsOf(recording, 1);
  const isEverAtRest = ({ cells, border }: Workings['faces'][number]) => {
    const face = { cells: turned(cells), border: turned(border) };
    let atRest = 0;
    return generations.some((generation) => {
      atRest = recording.shows(generation, at, face) ? atRest + 1 : 0;
      return atRest === LEAST_REST;
    });
  };
  const isEverClear = (cell: SmallPoint) =>
    generations.some((generation) => !recording.isAlive(generation, at, cell));
  return (
    faces.some(({ cells }) => recording.shareAlive(0, at, turned(cells)) === 1) &&
    faces.every(isEverAtRest) &&
    turned(path).every(isEverClear)
  );
}

/** With other stabilisers an engine has other sparks, but keeps this share of its cells on average. */
const LEAST_OF_ENGINE = 0.8;

function isEngineThere(recording: Recording, candidate: Candidate): boolean {
  const generations = generationsOf(recording, STRIDE);
  const shareIn = (generation: number) =>
    recording.shareAlive(generation, candidate.at, expected(candidate, generation).stencil.cells);
  return (
    shareIn(0) >= LEAST_ALIVE &&
    generations.reduce((sum, generation) => sum + shareIn(generation), 0) >=
      LEAST_OF_ENGINE * generations.length
  );
}

export function isThere(recording: Recording, candidate: Candidate): boolean {
  const { workings, stabilisers, period } = candidate.variant.template;
  if (workings) {
    return (
      isCircuitThere(recording, candidate, workings()) &&
      (period() === 1 || isEngineThere(recording, candidate))
    );
  }
  return stabilisers ? isEngineThere(recording, candidate) : isObjectThere(recording, candidate);
}

const cellsOf = ({ variant, phaseNow }: Candidate) => variant.phase(phaseNow).cells;

/** Several oscillators share an engine. These all count as this large, so that the library's first gives the name. */
const ENGINE_SIZE = 10;

function sizeOf(match: Candidate): number {
  const { stabilisers, kind } = match.variant.template;
  if (stabilisers && kind === 'oscillator') return ENGINE_SIZE;
  // A circuit wins over the same cells as a still life.
  return cellsOf(match).length + (kind === 'reflector' || kind === 'conduit' ? 0.5 : 0);
}

/** The share of its cells that a part may have in common with larger ones. Circuits often share a catalyst. */
const MOST_SHARED = { object: 1 / 4, circuit: 1 / 2 };

/** Keeps each match unless larger ones have taken its cells. `explained` counts the live cells that they take. */
export function largestOf(
  recording: Recording,
  matches: readonly Candidate[],
  order: (match: Candidate) => number,
) {
  const islandAt = new Map(
    islandsOf(recording.now, 1).flatMap((island) => island.map((cell) => [keyOf(cell), island] as const)),
  );
  const taken = new Set<number>();
  const explained = new Set<Shape>();
  const parts: Candidate[] = [];
  for (const match of matches.toSorted((a, b) => sizeOf(b) - sizeOf(a) || order(a) - order(b))) {
    const { at, variant } = match;
    const onBoard = (cells: Shape) =>
      cells.map(({ x, y }) => keyOf(recording.wrapped({ x: at.x + x, y: at.y + y })));
    const workings = variant.template.workings?.();
    const own = onBoard(
      workings?.faces.flatMap(({ cells }) => cells).map(variant.orientation) ?? cellsOf(match),
    );
    const shared = own.filter((key) => taken.has(key)).length / own.length;
    if (shared > MOST_SHARED[workings ? 'circuit' : 'object']) continue;
    parts.push(match);
    // What touches it goes with it: a catalyst's other back, or the signal that is passing through.
    const envelope = variant.template.kind === 'spaceship' ? [] : variant.envelope();
    for (const key of onBoard([...cellsOf(match), ...envelope])) {
      taken.add(key);
      const island = islandAt.get(key);
      if (!island || explained.has(island)) continue;
      explained.add(island);
      for (const cell of island) taken.add(keyOf(cell));
    }
  }
  return { parts, explained: [...explained].reduce((sum, island) => sum + island.length, 0) };
}
