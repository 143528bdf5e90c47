// Where parts might be. Each template is filed under the shapes of its largest islands, and every island of every
// generation of the board is looked up there. So a template is needed in one phase only: the board brings it round.
import type { SmallPoint } from '../cells/geometry.ts';
import { groupBy, islandsOf } from '../fate/objects/parts.ts';
import type { Orientation } from '../rules/orientations.ts';
import type { Recording, Stencil } from './recording.ts';
import {
  borderOf,
  distinct,
  fingerprintOf,
  hashedWith,
  isBlockOrEater,
  islandFingerprints,
  type Fingerprint,
  type Shape,
} from './shapes.ts';
import { remembered, type Template } from './template.ts';

/** A template in one orientation. */
export interface Variant {
  readonly template: Template;
  readonly orientation: Orientation;
  readonly move: SmallPoint;
  readonly phase: (generation: number) => Stencil;
  /** The cells that it uses at one time or another. */
  readonly envelope: () => Shape;
}

/** A variant at a place and in a phase. `at` is where its origin was when it was last in phase 0. */
export interface Candidate {
  readonly variant: Variant;
  readonly at: SmallPoint;
  readonly phaseNow: number;
  /** The generations of the recording in which it was sighted first and last. */
  readonly first: number;
  last: number;
}

interface Anchor {
  readonly variant: Variant;
  readonly phase: number;
  /** The island's first cell. */
  readonly cell: Fingerprint;
  /** A few cells from all over the template, as slots, which rule out most false sightings. */
  readonly probes: Int32Array;
  /** A first sighting after this generation could not be of a part that is there now. */
  readonly lastWanted: number;
  readonly isStill: boolean;
}

/** A signal may hide one island whenever the part is in the library's phase, so a second one stands by. */
const ANCHORS = 2;
const PROBES = 12;
const MOST_MISSED = 1 / 3;
/** A part that is disturbed now has this many generations to mend. */
const MENDING = 48;
/** An envelope is made of up to this many phases. */
const ENVELOPE_PHASES = 32;

/** Probes look in a table where far-off cells share a slot, which is ten times as fast as the recording. */
const SLOTS = 2 ** 22;
const slotOf = ({ x, y }: SmallPoint) => (x + Math.imul(y, 2113)) & (SLOTS - 1);

function variantOf(template: Template, orientation: Orientation): Variant {
  const phase = remembered((generation) => {
    const cells = template.phase(generation).map(orientation);
    return { cells, border: borderOf(cells) };
  });
  const envelope = remembered(() => {
    const period = template.period()!;
    const count = Math.min(period, ENVELOPE_PHASES);
    const phases = Array.from({ length: count }, (_, i) => template.phase(Math.floor((i * period) / count)));
    return distinct([...phases, template.workings?.().path ?? [], template.stabilisers ?? []].flat()).map(
      orientation,
    );
  });
  return { template, orientation, move: orientation(template.move), phase, envelope };
}

/** One item for each of the keys. */
export const oneOfEach = <T>(items: readonly T[], keyOf: (item: T) => unknown): T[] =>
  [...new Map(items.toReversed().map((item) => [keyOf(item), item])).values()].reverse();

function variantsOf(template: Template, orientations: readonly Orientation[]): Variant[] {
  const looks = (orientation: Orientation) => fingerprintOf(template.cells.map(orientation)).hash;
  return oneOfEach(orientations, looks).map((orientation) => variantOf(template, orientation));
}

/** The islands under which a phase is filed, and whether these are known to stay as they are. */
function anchorIslands({ kind, leastPeriod }: Template, islands: readonly Shape[]) {
  // Any of a circuit's catalysts may have another back than the library's.
  if (kind === 'reflector' || kind === 'conduit') return { chosen: islands, isStill: true };
  // Machines are full of blocks and eaters, and each would have to be tried in every generation.
  const rare = islands.filter((island) => !isBlockOrEater(island));
  const chosen = (rare.length > 0 ? rare : islands).toSorted((a, b) => b.length - a.length).slice(0, ANCHORS);
  const isStill = kind === 'circuit' ? rare.length === 0 : leastPeriod === 1 && kind !== 'spaceship';
  return { chosen, isStill };
}

function probesOf({ workings }: Template, islands: readonly Shape[]): Shape {
  const usual = workings ? islands.filter(isBlockOrEater).flat() : [];
  const cells = usual.length >= PROBES ? usual : islands.flat();
  const every = Math.ceil(cells.length / PROBES);
  return cells.filter((_, i) => i % every === 0);
}

function anchorsOf(template: Template, orientations: readonly Orientation[], watched: number): Anchor[] {
  const { kind, leastPeriod } = template;
  const variants = variantsOf(template, orientations);
  // Later ships count for their streams.
  const lastWanted = kind === 'spaceship' ? watched : MENDING + (kind === 'gun' ? 4 : 2) * leastPeriod;
  const anchors: Anchor[] = [];
  // A period that is longer than the recording needs several phases, so that one of them comes round.
  for (let phase = 0; phase < leastPeriod; phase += watched) {
    if (phase > 0 && !template.period()) break;
    const islands = islandsOf(phase ? template.phase(phase) : template.cells, 1);
    const { chosen, isStill } = anchorIslands(template, islands);
    const probed = probesOf(template, islands);
    for (const variant of variants) {
      const probes = Int32Array.from(probed.map(variant.orientation), slotOf);
      for (const island of chosen) {
        const cell = fingerprintOf(island.map(variant.orientation));
        anchors.push({ variant, phase, cell, probes, lastWanted, isStill });
      }
    }
  }
  return anchors;
}

function passesProbes(isFilled: Uint8Array, origin: number, probes: Int32Array): boolean {
  let mayMiss = Math.floor(probes.length * MOST_MISSED);
  for (let i = 0; i < probes.length && mayMiss >= 0; i++)
    mayMiss -= 1 - isFilled[(origin + probes[i]!) & (SLOTS - 1)]!;
  return mayMiss >= 0;
}

/** Makes the recording, and pauses after each generation with the share that is done. */
export function* candidatesIn(
  recording: Recording,
  templates: readonly Template[],
  orientations: readonly Orientation[],
): Generator<number, Candidate[]> {
  const all: Anchor[] = [];
  for (const template of templates) {
    all.push(...anchorsOf(template, orientations, recording.planned));
    yield 0;
  }
  all.sort((a, b) => b.lastWanted - a.lastWanted);
  const anchors = new Map(groupBy(all, ({ cell }) => cell.hash).map((alike) => [alike[0]!.cell.hash, alike]));
  const found = new Map<Variant, Map<string, Candidate>>();

  function note({ variant, phase }: Anchor, generation: number, place: SmallPoint) {
    const period = variant.template.period();
    if (!period) return;
    const turns = Math.ceil((generation - phase) / period);
    const phaseNow = phase - generation + turns * period;
    const at = recording.wrapped({
      x: place.x - turns * variant.move.x,
      y: place.y - turns * variant.move.y,
    });
    if (!found.has(variant)) found.set(variant, new Map());
    const key = `${at.x},${at.y},${phaseNow}`;
    const known = found.get(variant)!.get(key);
    if (known) known.last = generation;
    else found.get(variant)!.set(key, { variant, at, phaseNow, first: generation, last: generation });
  }

  const isFilled = new Uint8Array(SLOTS);
  let before = new Set<number>();
  for (const cells of recording.run()) {
    const generation = recording.length - 1;
    const present = new Set<number>();
    for (const cell of cells) isFilled[slotOf(cell)] = 1;
    for (const island of islandFingerprints(cells)) {
      const matching = anchors.get(island.hash);
      if (!matching) continue;
      const placed = hashedWith(island.hash, island.x, island.y);
      const isNew = !before.has(placed);
      present.add(placed);
      const slot = slotOf(island);
      for (const anchor of matching) {
        if (generation > anchor.lastWanted) break;
        const { cell, probes, isStill } = anchor;
        if ((isNew || !isStill) && passesProbes(isFilled, slot - slotOf(cell), probes))
          note(anchor, generation, { x: island.x - cell.x, y: island.y - cell.y });
      }
    }
    for (const cell of cells) isFilled[slotOf(cell)] = 0;
    before = present;
    yield recording.length / recording.planned;
  }
  return [...found.values()].flatMap((candidates) => [...candidates.values()]);
}

/** Where a candidate should be in a generation of the recording, and what it should look like. */
export function expected({ variant, at, phaseNow }: Candidate, generation: number) {
  const period = variant.template.period()!;
  const turns = Math.floor((phaseNow + generation) / period);
  return {
    at: { x: at.x + turns * variant.move.x, y: at.y + turns * variant.move.y },
    stencil: variant.phase((phaseNow + generation) % period),
  };
}

export function isWhole(recording: Recording, candidate: Candidate, generation: number): boolean {
  const { at, stencil } = expected(candidate, generation);
  return recording.shows(generation, at, stencil);
}
