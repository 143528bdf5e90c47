import { excerpt } from '../../../domain/text/index.ts';
import { grouped } from '../console/output.ts';
import { ASPECTS, aspectsOf, inWords, shownOf, type SettingSummary } from './summary.ts';

type Column = readonly [heading: string, cell: (summary: SettingSummary) => string];

const count = (value: number | undefined) => (value === undefined ? '-' : grouped(value));

const FIGURES: readonly Column[] = [
  ['runs', ({ seeds }) => count(seeds.size)],
  ['die out', ({ endings }) => count(endings.extinct)],
  ['settle', ({ endings }) => count(endings.stable)],
  ['grow', ({ endings }) => count(endings.growing)],
  ['explode', ({ endings }) => count(endings.exploded)],
  ['unknown', ({ endings }) => count(endings.unknown)],
  ['median life', (summary) => count(summary.lifetime(1 / 2))],
  ['with ships', ({ runsWithShips }) => count(runsWithShips)],
  ['ship kinds', ({ shipCodes }) => count(shipCodes.size)],
];

/** Such as `900 runs: B3/S23, 40×40, torus`. */
export function headlineOf(all: readonly SettingSummary[]): string {
  const runs = all.reduce((sum, { seeds }) => sum + seeds.size, 0);
  const shared = all[0] && inWords(all[0].setting, aspectsOf(all).shared);
  return `${grouped(runs)} ${runs === 1 ? 'run' : 'runs'}${shared ? `: ${shared}` : ''}`;
}

/** A line for each setting, with a column for each thing that differs between them. */
export function reportLines(all: readonly SettingSummary[]): string[] {
  if (all.length === 0) return [];
  const shown = shownOf(all);
  const labels = aspectsOf(all).varied.map((aspect): Column => [
    aspect,
    ({ setting }) => excerpt(ASPECTS[aspect].value(setting)),
  ]);
  const columns = [...labels, ...FIGURES].map(([heading, cell], i) => {
    const cells = [heading, ...shown.map(cell)];
    const width = Math.max(...cells.map(({ length }) => length));
    return cells.map((text) => (i < labels.length ? text.padEnd(width) : text.padStart(width)));
  });
  const withShips = all.filter(({ runsWithShips }) => runsWithShips > 0).length;
  return [
    headlineOf(all),
    ...columns[0]!.map((_, line) => `  ${columns.map((cells) => cells[line]).join('  ')}`),
    ...(shown.length < all.length
      ? [
          `These ${shown.length} of ${grouped(all.length)} settings have the most kinds of ship. ${grouped(withShips)} have a ship.`,
        ]
      : []),
  ];
}

/** A line of JSON for every setting. */
export const reportAsJson = (all: readonly SettingSummary[]): string[] =>
  all.map((summary) => {
    const { rule, width, height, edges, density, effort } = summary.setting;
    return JSON.stringify({
      rule,
      width,
      height,
      edges,
      density,
      effort,
      runs: summary.seeds.size,
      ...summary.endings,
      medianLifetime: summary.lifetime(1 / 2) ?? null,
      runsWithShips: summary.runsWithShips,
      apgcodes: [...summary.shipCodes].sort(),
    });
  });
