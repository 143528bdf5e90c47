import type { Fate, World } from '../../../components/index.ts';
import {
  describeOnPlane,
  describeVerdict,
  fateFields,
  searchFate,
  withFetchedNames,
  type Census,
} from '../../../domain/fate/index.ts';
import { excerpt, render } from '../../../domain/text/index.ts';
import { forEachInput, type InputFlags } from '../input/inputs.ts';
import { grouped } from '../console/output.ts';
import { withProgress } from '../console/progress.ts';
import { effortOf } from '../input/flags.ts';

export interface FateFlags {
  readonly effort: string;
  readonly rule?: string;
  readonly json?: boolean;
}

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

export async function fate(
  files: readonly string[],
  flags: FateFlags & InputFlags & { readonly plane: boolean },
): Promise<void> {
  const effort = effortOf(flags.effort);
  await forEachInput(files, flags, async ({ world, soup }, file) => {
    const found = await withFetchedNames(
      searched(searchFate(world, { effort, onPlane: flags.plane }), file),
      world.rule,
    );
    if (flags.json) return { fields: { ...soup, ...fateFields(found) }, lines: [] };
    const lines = linesOf(found, world);
    if (!soup) return { fields: {}, lines };
    const { rule, width, height, edges, density, seed } = soup;
    return {
      fields: {},
      lines: lines.toSpliced(
        1,
        0,
        `  ${rule}, ${width}×${height}, ${edges}, density ${density}, seed ${seed}.`,
      ),
    };
  });
}
