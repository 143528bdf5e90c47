// The rows of a sweep, added up for each setting: all that was run but the seed.
import { endingOf, type Run, type SweepRow } from '../../../domain/search/index.ts';

export type Setting = Pick<SweepRow, 'rule' | 'width' | 'height' | 'edges' | 'density' | 'effort'>;

const keyOf = (rule: string, { width, height, edges, density, effort }: Omit<Setting, 'rule'>) =>
  `${width} ${height} ${edges} ${density} ${effort} ${rule}`;

export class SettingSummary {
  readonly setting: Setting;
  readonly seeds = new Set<number>();
  readonly endings = { extinct: 0, stable: 0, growing: 0, exploded: 0, unknown: 0 };
  readonly shipCodes = new Set<string>();
  runsWithShips = 0;
  private readonly lifetimes: number[] = [];

  constructor(setting: Setting) {
    this.setting = setting;
  }

  add(row: SweepRow): void {
    const { seed, since, ships, apgcodes } = row;
    if (this.seeds.has(seed)) return;
    this.seeds.add(seed);
    this.endings[endingOf(row)]++;
    if (since !== null) this.lifetimes.push(since);
    if (ships) this.runsWithShips++;
    if (apgcodes) for (const code of apgcodes.split(' ')) this.shipCodes.add(code);
  }

  /**
   * The generation by which this share of the runs had died out or settled; undefined if fewer did. Leaving out the
   * runs that never ended would make the longest-lived settings look short-lived.
   */
  lifetime(share: number): number | undefined {
    return this.lifetimes.sort((a, b) => a - b)[Math.ceil(share * this.seeds.size) - 1];
  }
}

export class Summary {
  private readonly bySetting = new Map<string, SettingSummary>();

  add(row: SweepRow): void {
    const key = keyOf(row.rule, row);
    if (!this.bySetting.has(key)) this.bySetting.set(key, new SettingSummary(row));
    this.bySetting.get(key)!.add(row);
  }

  has(run: Run): boolean {
    return this.bySetting.get(keyOf(run.rule.notation, run))?.seeds.has(run.seed) ?? false;
  }

  get settings(): SettingSummary[] {
    return [...this.bySetting.values()];
  }
}

/** The parts of a setting, each as a table has it and as a sentence does. */
export const ASPECTS = {
  rule: { value: ({ rule }: Setting) => rule, phrase: (value: string) => value },
  size: { value: ({ width, height }: Setting) => `${width}×${height}`, phrase: (value: string) => value },
  edges: { value: ({ edges }: Setting) => edges, phrase: (value: string) => value },
  density: {
    value: ({ density }: Setting) => String(density),
    phrase: (value: string) => `density ${value}`,
  },
  effort: {
    value: ({ effort }: Setting) => String(effort),
    phrase: (value: string) => (value === '1' ? '' : `effort ${value}`),
  },
};

export type Aspect = keyof typeof ASPECTS;

/** Those in which the settings differ, and the others. */
export function aspectsOf(all: readonly SettingSummary[]): { varied: Aspect[]; shared: Aspect[] } {
  const aspects = Object.keys(ASPECTS) as Aspect[];
  const varied = aspects.filter(
    (aspect) => new Set(all.map(({ setting }) => ASPECTS[aspect].value(setting))).size > 1,
  );
  return { varied, shared: aspects.filter((aspect) => !varied.includes(aspect)) };
}

/** Such as `B3/S23, 40×40, torus`. */
export const inWords = (setting: Setting, aspects: readonly Aspect[]): string =>
  aspects
    .map((aspect) => ASPECTS[aspect].phrase(ASPECTS[aspect].value(setting)))
    .filter(Boolean)
    .join(', ');

const MOST_SHOWN = 100;

/** All the settings if they are few, and otherwise those with the most kinds of ship. */
export const shownOf = (all: readonly SettingSummary[]): readonly SettingSummary[] =>
  all.length <= MOST_SHOWN
    ? all
    : all
        .toSorted((a, b) => b.shipCodes.size - a.shipCodes.size || b.runsWithShips - a.runsWithShips)
        .slice(0, MOST_SHOWN);
