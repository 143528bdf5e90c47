// The flags of `petri sweep`, with their lists and ranges.
import { LIFE, type Rule } from '../../../domain/rules/index.ts';
import { EDGES, requireRunnable, type Edges, type SweepPlan } from '../../../domain/search/index.ts';
import { excerpt } from '../../../domain/text/index.ts';
import { boardSide, DEFAULT_DENSITY } from '../../../domain/world/index.ts';
import { UsageError } from '../console/output.ts';
import { densityOf, effortOf, labelErrors, largeCount, ruleOption, SEEDS } from '../input/flags.ts';

export interface PlanFlags {
  readonly rule?: readonly string[];
  readonly width: readonly string[];
  readonly height?: readonly string[];
  readonly edges?: readonly string[];
  readonly density?: readonly string[];
  readonly from: string;
  readonly seeds: string;
  readonly effort: string;
}

const LONGEST_RANGE = 20_000;

const itemsOf = (texts: readonly string[]) =>
  texts.flatMap((text) => text.split(',')).map((item) => item.trim());

/** Reads `5`, `10..20` or `10..50:5`, and lists of them with commas. */
function numbersOf(
  flag: string,
  texts: readonly string[],
  read: (text: string) => number,
  usualStep: number,
): number[] {
  return labelErrors(flag, () =>
    itemsOf(texts).flatMap((item) => {
      const [, from, to, by] = /^(.+?)\.\.([^:]+)(?::(.+))?$/.exec(item) ?? [];
      if (from === undefined) return read(item);
      const [first, last, step] = [read(from), read(to!), by === undefined ? usualStep : read(by)];
      // Without the rounding, 0.1..0.3 would stop at 0.2, or end in 0.30000000000000004.
      const rounded = (value: number) => Number(value.toPrecision(12));
      const steps = Math.floor(rounded((last - first) / step));
      if (steps >= 0 && steps < LONGEST_RANGE)
        return Array.from({ length: steps + 1 }, (_, i) => rounded(first + i * step));
      throw new UsageError(`The range “${excerpt(item)}” must rise, in fewer than ${LONGEST_RANGE} steps.`);
    }),
  );
}

function ruleWithoutBoard(text: string): Rule {
  const { rule, topology } = ruleOption(text);
  if (!topology) return rule!;
  throw new UsageError(
    '--rule: Leave out the board after the colon, and give --width, --height and --edges.',
  );
}

function ruleOrRangeOf(text: string): SweepPlan['rules'][number] {
  // The two dots in a rule of Larger than Life, such as R5,C0,M1,S34..58,B34..45,NM, are its own.
  const [, min, max] = /^(?!\s*R\d)(.+?)\.\.(.+)$/i.exec(text) ?? [];
  return min ? { min: ruleWithoutBoard(min), max: ruleWithoutBoard(max!) } : ruleWithoutBoard(text);
}

/** The commas of a rule such as R2,C0,S5-9,B7-8,NM are its own, so a text is a list only if it is no rule. */
function rulesOf(text: string): SweepPlan['rules'] {
  try {
    return [ruleOrRangeOf(text)];
  } catch (error) {
    if (/^\s*(R\d|\d+,)/i.test(text)) throw error;
    return itemsOf([text]).map(ruleOrRangeOf);
  }
}

function edgesOf(text: string): Edges {
  const edges = EDGES.find((kind) => kind === text);
  if (!edges)
    throw new UsageError(`--edges must be ${EDGES.join(', ')} or a list of them, not “${excerpt(text)}”.`);
  return edges;
}

export function planOf(flags: PlanFlags): SweepPlan {
  const sides = (side: 'width' | 'height', texts: readonly string[]) =>
    numbersOf(`--${side}`, texts, (text) => boardSide(side, text), 1);
  const from = largeCount('--from', flags.from, 0, SEEDS - 1);
  const plan = {
    rules: flags.rule?.flatMap(rulesOf) ?? [LIFE],
    widths: sides('width', flags.width),
    heights: flags.height && sides('height', flags.height),
    edges: itemsOf(flags.edges ?? ['torus']).map(edgesOf),
    densities: flags.density ? numbersOf('--density', flags.density, densityOf, 0.1) : [DEFAULT_DENSITY],
    from,
    seeds: largeCount('--seeds', flags.seeds, 1, SEEDS - from),
    effort: effortOf(flags.effort),
  };
  requireRunnable(plan);
  return plan;
}
