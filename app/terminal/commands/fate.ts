import type { Fate, World } from '../../../components/index.ts';
import {
  describeOnPlane,
  describeVerdict,
  fateFields,
  searchFate,
  withNames,
  type Census,
} from '../../../domain/fate/index.ts';
import { excerpt, render } from '../../../domain/text/index.ts';
import { forEachInput, type InputFlags } from '../input/inputs.ts';
import { grouped } from '../console/output.ts';
import { withProgress } from '../console/progress.ts';
import { wholeNumber } from '../input/flags.ts';

export interface FateFlags {
  readonly effort: string;
  readonly rule?: string;
  readonly json?: boolean;
}

export const MOST_EFFORT = 4096;

/** Runs a search to its end, with its progress on standard error. */
export function searched<T>(search: Generator<{ searched: bigint }, T>, file: string): T {
  return withProgress((report) => {
    for (;;) {
      const step = search.next();
      if (step.done) return step.value;
      report(() => `Searched ${grouped(step.value.searched)} generations: ${file}`);
    }
  });
}

export function censusLines({ rows }: Census): string[] {
  const table = rows.map(({ apgcode = '', name, kind, period, count, escaping }) => {
    const label = name ?? (period > 1 ? `period-${period} ${kind}` : kind);
    return { count: grouped(count), label: escaping ? `${label}, escaping` : label, apgcode };
  });
  const widest = (column: 'count' | 'label') =>
    table.reduce((most, row) => Math.max(most, row[column].length), 0);
  const [countWidth, labelWidth] = [widest('count'), widest('label')];
  return table.map(({ count, label, apgcode }) =>
    `  ${count.padStart(countWidth)}  ${label.padEnd(labelWidth)}  ${excerpt(apgcode, 60)}`.trimEnd(),
  );
}

export function linesOf({ verdict, onPlane, census }: Fate, world: World): string[] {
  const reached = 'since' in verdict && verdict.since <= world.generation;
  const { headline, detail } = describeVerdict(verdict, reached ? 'past' : 'future');
  return [
    render(headline) + (verdict.kind === 'unknown' ? '' : ` (${verdict.certainty})`),
    `  ${render(detail)}`,
    ...(verdict.kind === 'unknown' ? ['  To look further, raise --effort.'] : []),
    ...(onPlane ? [`  ${render(describeOnPlane(onPlane))}.`] : []),
    ...(census ? censusLines(census) : []),
  ];
}

export async function fate(files: readonly string[], flags: FateFlags & InputFlags): Promise<void> {
  const effort = wholeNumber('--effort', flags.effort, 1, MOST_EFFORT);
  await forEachInput(files, flags, ({ world }, file) => {
    const found = withNames(searched(searchFate(world, { effort }), file), world.rule);
    return flags.json
      ? { fields: fateFields(found), lines: [] }
      : { fields: {}, lines: linesOf(found, world) };
  });
}
