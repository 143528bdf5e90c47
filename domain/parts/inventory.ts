// What a board is made of. The method is described in docs/parts.md.
import { rect, type Rect } from '../cells/geometry.ts';
import { groupBy } from '../fate/objects/parts.ts';
import { withoutMarkings } from '../fate/unmarked.ts';
import type { Entry } from '../patterns/entry.ts';
import { LIFE } from '../rules/notation.ts';
import { ORIENTATIONS } from '../rules/orientations.ts';
import { behaviourOf, lifeLikeRuleOf, symmetriesOf, type Rule } from '../rules/rule.ts';
import type { World } from '../world/world.ts';
import { candidatesIn, type Candidate } from './candidates.ts';
import { isThere, largestOf } from './matches.ts';
import { Recording } from './recording.ts';
import { boundsOf, type Shape } from './shapes.ts';
import { streamsOf, type Stream } from './streams.ts';
import { mayBePart, templatesOf, type PartKind, type Template } from './template.ts';

/** The box round a part in all its phases. A ship's is round it as it is now. */
export interface Place extends Rect {
  readonly velocity?: Stream['velocity'];
}

/** All the parts of one kind. */
export interface PartRow {
  readonly entry: Entry;
  readonly kind: PartKind;
  /** 1 for a stable circuit, which rests until a signal comes. */
  readonly period: number;
  /** Without any signal. */
  readonly picture: Shape;
  readonly places: readonly Place[];
}

export interface Inventory {
  /** The generation that was taken apart, and how many from there on were watched. */
  readonly generation: bigint;
  readonly watched: number;
  /** The kinds with the largest parts come first. */
  readonly parts: readonly PartRow[];
  readonly streams: readonly Stream[];
  /** How many cells there are, and how many of them belong to a part. */
  readonly cells: number;
  readonly explained: number;
}

/** Life's objects are sought under its relatives too, where they are found only if they run as they do in Life. */
function suits({ rule: notation = LIFE.notation, claim }: Entry, rule: Rule): boolean {
  if (notation === rule.notation) return true;
  const isRelative = rule.states === 2 && lifeLikeRuleOf(rule) && behaviourOf(rule).lattice === 'square';
  return Boolean(isRelative) && notation === LIFE.notation && ['repeats', 'travels'].includes(claim.kind);
}

function placeOf(recording: Recording, { variant, at, phaseNow }: Candidate): Place {
  const { template, move } = variant;
  const isShip = template.kind === 'spaceship';
  const { left, top, right, bottom } = boundsOf(isShip ? variant.phase(phaseNow).cells : variant.envelope());
  const corner = recording.wrapped({ x: at.x + left, y: at.y + top });
  const { x, y } = recording.realPosition(corner.x, corner.y);
  const place = rect(x, y, right - left + 1, bottom - top + 1);
  return isShip ? { ...place, velocity: { dx: move.x, dy: move.y, period: template.leastPeriod } } : place;
}

function rowOf(recording: Recording, parts: readonly Candidate[]): PartRow {
  const { entry, kind, period, cells } = parts[0]!.variant.template;
  return {
    entry,
    kind,
    period: period()!,
    picture: cells,
    places: parts
      .toSorted((a, b) => a.at.y - b.at.y || a.at.x - b.at.x)
      .map((part) => placeOf(recording, part)),
  };
}

/**
 * The largest parts win over their pieces. But it is no answer that a machine is made of itself, so where the board
 * holds only copies of one machine, and that has circuits in it, they are followed by what they are made of.
 */
function chosenFrom(recording: Recording, matches: readonly Candidate[], templates: readonly Template[]) {
  const ranks = new Map(templates.map((template, i) => [template, i]));
  // Of equals, an object comes before a drawing of it at work, and “p8 bouncer” before “Figure eight as reflector”.
  const order = ({ variant: { template } }: Candidate) =>
    ranks.get(template)! +
    (template.entry.shelf === 'circuits' ? templates.length * template.entry.name.length : 0);
  const { parts, explained } = largestOf(recording, matches, order);
  const wholes = parts.filter(({ variant }) => variant.template.kind !== 'spaceship');
  const [machine, ...others] = new Set(wholes.map(({ variant }) => variant.template));
  if (!machine || others.length > 0 || machine.period() === 1) return { parts, explained };
  const pieces = matches.filter(({ variant }) => variant.template.period() !== machine.period());
  const inside = largestOf(recording, pieces, order).parts;
  const hasCircuits = inside.some(({ variant }) => variant.template.workings);
  return { parts: hasCircuits ? [...wholes, ...inside] : parts, explained };
}

/** An entry whose RLE is longer than this for each cell of the board is too large to be on it, and is not read. */
const MOST_RLE_PER_CELL = 16;
/** The share of the time that the recording takes. */
const RECORDING_SHARE = 0.8;

/** Finds the library's patterns on a board, and its streams of ships. It pauses often, with the share that is done. */
export function* takeInventory(board: World, library: readonly Entry[]): Generator<number, Inventory> {
  const world = withoutMarkings(board);
  const { rule, generation } = world;
  const recording = new Recording(world);
  const cells = recording.now.length;

  const templates: Template[] = [];
  for (const entry of library.filter(mayBePart)) {
    if (!suits(entry, rule) || entry.cells.length > MOST_RLE_PER_CELL * cells) continue;
    templates.push(...templatesOf(entry).filter((template) => template.cells.length > 0));
    yield 0;
  }
  if (templates.length === 0) return { generation, watched: 0, parts: [], streams: [], cells, explained: 0 };

  const orientations = behaviourOf(rule).lattice === 'square' ? ORIENTATIONS.square : symmetriesOf(rule);
  const watching = candidatesIn(recording, templates, orientations);
  let step = watching.next();
  for (; !step.done; step = watching.next()) yield step.value * RECORDING_SHARE;
  const candidates = step.value;

  const matches: Candidate[] = [];
  for (const [i, candidate] of candidates.entries()) {
    if (isThere(recording, candidate)) matches.push(candidate);
    if (i % 64 === 0) yield RECORDING_SHARE + ((1 - RECORDING_SHARE) * i) / candidates.length;
  }
  const { parts, explained } = chosenFrom(recording, matches, templates);
  return {
    generation,
    watched: recording.length,
    parts: groupBy(parts, ({ variant }) => variant.template.entry.id).map((some) => rowOf(recording, some)),
    streams: streamsOf(recording, candidates),
    cells,
    explained,
  };
}
