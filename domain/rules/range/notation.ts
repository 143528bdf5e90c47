// Larger than Life in its notations: MCell's (R5,C0,M1,S34..58,B34..45,NM), HROT (R5,C0,S33-57,B34-45), and
// Kellie Evans's (5,34,45,34,58), which apgsearch spells r5b34t45s34t58.
import { ALIVE, MAX_STATES } from '../../cells/cell.ts';
import { excerpt, msg } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import type { Lattice } from '../rule.ts';
import { MAX_RANGE, type RangeRule } from './range.ts';
import { isRegularShape, middleWeight, stencilOf, weightSums } from './shapes.ts';
import { clippedSpans, mergedSpans, shiftedSpans, type Span } from './spans.ts';

const EVANS = /^(\d+),(\d+),(\d+),(\d+),(\d+)$|^R(\d+)B(\d+)T(\d+)S(\d+)T(\d+)$/;
const MAX_RANGES: Readonly<Record<string, number>> = { L: 250, G: 50 };

/** The parts of a rule string, as they were written. */
interface Fields {
  readonly range: number;
  readonly states: number;
  /** MCell's notation alone has it. */
  readonly middle?: number;
  readonly survival: Span[];
  readonly birth: Span[];
  /** All that follows N. */
  readonly neighbourhood: string;
}

function refusePart(part: string, rule: string): never {
  refuse(
    msg('The rule “{rule}” cannot have “{part}” there. Write it like R5,C0,S33-57,B34-45,NM.', {
      rule,
      part: excerpt(part),
    }),
  );
}

function readSpans(list: string, rule: string): Span[] {
  if (!list) return [];
  return list.split(',').map((item) => {
    const [, low, high = low] =
      /^(\d+)(?:(?:\.\.|[-–…])(\d+))?$/.exec(item) ?? refusePart(item || ',,', rule);
    if (Number(low) > Number(high)) {
      refuse(msg('In the rule “{rule}”, the counts {span} run backwards.', { rule, span: excerpt(item) }));
    }
    return [Number(low), Number(high)];
  });
}

function readFields(text: string, rule: string): Fields {
  const [head = '', ...tail] = text.replace(/,$/, '').split(',N');
  if (tail.length > 1 || tail[0] === '') refusePart(`N${tail.at(-1)}`, rule);
  const parts = new Map<string, string>();
  for (const part of head.split(/,(?=[A-Z])/)) {
    const letter = part[0]!;
    if (parts.has(letter) || !/^(?:[RC]\d+$|M[01]$|[SB])/.test(part)) refusePart(part, rule);
    parts.set(letter, part.slice(1));
  }
  const spans = (letter: string) =>
    readSpans(
      parts.get(letter) ??
        refuse(
          msg('The rule “{rule}” lacks its {letter} part. Write it like R5,C0,S33-57,B34-45,NM.', {
            rule,
            letter,
          }),
        ),
      rule,
    );
  return {
    range: Number(parts.get('R')),
    states: Math.max(2, Number(parts.get('C') ?? 0)),
    middle: parts.has('M') ? Number(parts.get('M')) : undefined,
    survival: spans('S'),
    birth: spans('B'),
    neighbourhood: tail[0] ?? 'M',
  };
}

type Neighbourhood = Pick<RangeRule, 'shape' | 'lattice' | 'stateWeights'>;

function latticeOf(letter: string): Lattice {
  if (letter === 'L') return 'triangular';
  return /[HA3]/.test(letter) ? 'hexagonal' : 'square';
}

function readNeighbourhood({ neighbourhood, range, states }: Fields, rule: string): Neighbourhood {
  const onlyLiveCount = Array.from({ length: states }, (_, state) => Number(state === ALIVE));
  if (isRegularShape(neighbourhood)) {
    return { shape: neighbourhood, lattice: latticeOf(neighbourhood), stateWeights: onlyLiveCount };
  }
  const [, letter, digits = '', byState, suffix = ''] =
    /^([W@])([\dA-F]*)(?:,([\dA-F]+))?([HL]?)$/.exec(neighbourhood) ??
    refuse(
      msg(
        'The rule “{rule}” has no neighbourhood that Petri knows. After N comes one of {shapes}, or W or @ with hexadecimal digits.',
        { rule, shapes: 'M N C 2 B D + X * # H A 3 L G' },
      ),
    );
  const places = (2 * range + 1) ** 2;
  const lengths = letter === 'W' ? [places, 2 * places] : [(places - 1) / 4];
  if (!lengths.includes(digits.length)) {
    const [others = '', last] = lengths.map(String);
    refuse(
      msg('In the rule “{rule}”, the number of digits after N{letter} must be {wanted}, not {count}.', {
        rule,
        letter: letter!,
        wanted: last ? msg('{others} or {last}', { others, last }) : others,
        count: digits.length,
      }),
    );
  }
  if (byState && letter === '@') refusePart(`,${byState}`, rule);
  if (byState && byState.length !== states) {
    refuse(
      msg('The rule “{rule}” needs one state weight for each state, {states} in all.', { rule, states }),
    );
  }
  return {
    shape: letter + digits,
    lattice: latticeOf(suffix),
    stateWeights: byState ? Array.from(byState, (digit) => parseInt(digit, 16)) : onlyLiveCount,
  };
}

const listOf = (spans: readonly Span[]) =>
  spans.map(([low, high]) => (low === high ? low : `${low}-${high}`)).join();

/** A rule keeps its notation, as in Golly, unless Golly would refuse it so. `outer` is the same rule without M. */
function notationOf(fields: Fields, outer: Pick<Fields, 'survival' | 'birth'>): string {
  const { range, states, middle, survival, birth, neighbourhood } = fields;
  const head = `R${range},C${states === 2 ? 0 : states}`;
  if (middle !== undefined && survival.length === 1 && birth.length === 1 && survival[0]![0] >= middle) {
    return `${head},M${middle},S${survival[0]!.join('..')},B${birth[0]!.join('..')},N${neighbourhood}`;
  }
  const tail = neighbourhood === 'M' ? '' : `,N${neighbourhood}`;
  return `${head},S${listOf(outer.survival)},B${listOf(outer.birth)}${tail}`;
}

function compile(fields: Fields, rule: string): RangeRule {
  const { range, states, middle = 0, neighbourhood } = fields;
  const maxRange = MAX_RANGES[neighbourhood] ?? MAX_RANGE;
  if (range < 1 || range > maxRange) {
    refuse(msg('The range of the rule “{rule}” must be from 1 to {limit}.', { rule, limit: maxRange }));
  }
  if (states > MAX_STATES) {
    refuse(msg('The rule “{rule}” must have from 2 to {limit} states.', { rule, limit: MAX_STATES }));
  }
  const { shape, lattice, stateWeights } = readNeighbourhood(fields, rule);
  const stencil = stencilOf({ shape, range });
  const { negative, positive } = weightSums(stencil);
  const heaviest = Math.max(...stateWeights);
  const totals: Span = [negative * heaviest, positive * heaviest];

  // As in Golly, weights count their middle whatever M says, and only NW takes no notice of M1.
  const own = shape[0] === 'W' ? 0 : middle;
  const uncounted = /^[WG]/.test(shape) ? 0 : middleWeight(stencil);
  const counts: Span = [0, totals[1] - uncounted];
  const limit = counts[1] + middle;
  if ([...fields.survival, ...fields.birth].some(([, high]) => high > limit)) {
    refuse(msg('The counts in the rule “{rule}” can be at most {limit}.', { rule, limit }));
  }
  const survival = mergedSpans(clippedSpans(shiftedSpans(fields.survival, -own), counts));
  const birth = mergedSpans(clippedSpans(fields.birth, counts));
  return {
    notation: notationOf(fields, { survival, birth }),
    states,
    form: 'range',
    range,
    shape,
    lattice,
    stateWeights,
    weightSum: negative + positive,
    totals,
    birth,
    survival: shiftedSpans(survival, uncounted),
  };
}

export function readRangeRule(written: string, quoted: string): RangeRule | null {
  const text = written.toUpperCase().replace(EVANS, (match) => {
    const [range, bornFrom, bornTo, from, to] = match.match(/\d+/g)!;
    return `R${range},M1,S${from}..${to},B${bornFrom}..${bornTo}`;
  });
  return /^R\d+,/.test(text) ? compile(readFields(text, quoted), quoted) : null;
}
