import { describeMotion } from '../../../domain/fate/index.ts';
import {
  describeCoverage,
  describePart,
  describeStreams,
  streamRows,
  takeInventory,
  type Inventory,
} from '../../../domain/parts/index.ts';
import { allEntries } from '../../../domain/patterns/index.ts';
import { render } from '../../../domain/text/index.ts';
import { grouped } from '../console/output.ts';
import { withProgress } from '../console/progress.ts';
import { forEachFile } from '../input/files.ts';
import { ruleOption } from '../input/flags.ts';

const fieldsOf = ({ parts, ...rest }: Inventory) => ({
  ...rest,
  parts: parts.map(({ entry: { id, name }, kind, period, places }) => ({
    id,
    name,
    kind,
    period,
    count: places.length,
    places,
  })),
});

function linesOf(inventory: Inventory): string[] {
  const rows = [
    ...inventory.parts.map((row) => [grouped(row.places.length), row.entry.name, render(describePart(row))]),
    ...streamRows(inventory.streams).map((row) => {
      const [first, second] = row.streams;
      const way = second ? '' : `: ${render(describeMotion(first!.velocity))}`;
      return [grouped(row.streams.length), row.name, render(describeStreams(row)) + way];
    }),
  ] as [count: string, name: string, about: string][];
  const widest = (column: 0 | 1) => Math.max(...rows.map((row) => row[column].length));
  return [
    render(describeCoverage(inventory)),
    ...rows.map(
      ([count, name, about]) => `  ${count.padStart(widest(0))}  ${name.padEnd(widest(1))}  ${about}`,
    ),
  ];
}

export async function parts(
  files: readonly string[],
  { rule, json }: { rule?: string; json?: boolean },
): Promise<void> {
  await forEachFile(files, { ...ruleOption(rule), json }, ({ world }, file) => {
    const inventory = withProgress((report) => {
      const work = takeInventory(world, allEntries());
      for (;;) {
        const step = work.next();
        if (step.done) return step.value;
        report(() => `Looked through ${Math.floor(step.value * 100)}% of ${file}`);
      }
    });
    return { fields: fieldsOf(inventory), lines: linesOf(inventory) };
  });
}
