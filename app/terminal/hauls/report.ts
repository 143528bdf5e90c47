import {
  kindOfCode,
  readHaul,
  writeHaul,
  type Haul,
  type SoupGrowth,
  type SoupRecord,
} from '../../../domain/search/index.ts';
import { excerpt, unwrap } from '../../../domain/text/index.ts';
import { textIn } from '../input/files.ts';
import { grouped, print, printable } from '../console/output.ts';

const MOST_LISTED = 10;
const RECORDS_SHOWN = 3;
const ESTIMATES =
  '~ An estimate: Petri 0.1.0 counted these objects together with their turned or mirrored forms, and rare ones may be ' +
  'missing. Search the ranges below into a new file for exact counts.';

export const haulIn = async (file: string): Promise<Haul> => unwrap(readHaul(await textIn(file)));

function censusLines({ census }: Haul): string[] {
  const table = census.map(({ apgcode, name, count, estimated, samples }) => {
    const { kind, period } = kindOfCode(apgcode);
    const label = name ?? (period > 1 ? `period-${period} ${kind}` : kind);
    return [`${estimated ? '~' : ''}${grouped(count)}`, label, samples[0] ?? '', excerpt(apgcode, 60)];
  });
  const widths = [0, 1, 2].map((i) => table.reduce((most, row) => Math.max(most, row[i]!.length), 0));
  return table.map(
    ([count, label, sample, code]) =>
      `  ${count!.padStart(widths[0]!)}  ${label!.padEnd(widths[1]!)}  ${sample!.padEnd(widths[2]!)}  ${code}`,
  );
}

const growthText = ({ soup, order, period, cellsPerPeriod, mechanism }: SoupGrowth) =>
  order === 2
    ? `${soup}: quadratic`
    : `${soup}: ${mechanism ?? 'linear'}, ${Number(cellsPerPeriod?.toFixed(2))} cells every ${period} generations`;

function section(title: string, lines: readonly string[]): string[] {
  const more = lines.length - MOST_LISTED;
  const shown = [
    ...lines.slice(0, MOST_LISTED),
    ...(more > 0 ? [`and ${grouped(more)} more, which --json lists`] : []),
  ];
  return lines.length === 0 ? [] : [title, ...shown.map((line) => `  ${line}`)];
}

const recordLines = (records: readonly SoupRecord[]) =>
  records
    .slice(0, RECORDS_SHOWN)
    .map(
      ({ soup, since, population }) =>
        `${soup}: ${population ? `${grouped(population)} cells at ` : ''}generation ${grouped(since)}`,
    );

function reportLines(haul: Haul): string[] {
  const { rule, symmetry, soups, extinct, growing, unknown } = haul;
  const settled = soups - extinct - growing.length - unknown.length;
  return [
    `${grouped(soups)} ${soups === 1 ? 'soup' : 'soups'} under ${rule}, ${symmetry}: ${grouped(settled)} settled, ` +
      `${grouped(extinct)} died out, ${grouped(growing.length)} growing, ${grouped(unknown.length)} unknown`,
    ...censusLines(haul),
    ...(haul.census.some(({ estimated }) => estimated) ? [ESTIMATES] : []),
    ...section('Growing', haul.growth.map(growthText)),
    ...section('Unknown', unknown),
    ...section('Longest-lived', recordLines(haul.longestLived)),
    ...section('Largest', recordLines(haul.largest)),
    ...section('Latest to die out', recordLines(haul.latestExtinctions)),
    ...section(
      'Ranges',
      haul.ranges.map(({ seed, from, soups: count }) => `${seed}${from} to ${seed}${from + count - 1}`),
    ),
  ];
}

export function printHaul(haul: Haul, json = false): Promise<void> {
  const lines = json ? [writeHaul(haul).trimEnd()] : reportLines(haul);
  return print(lines.map((line) => `${printable(line)}\n`).join(''));
}
