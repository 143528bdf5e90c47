// A sweep's summary as SVG: curves over the density or the size where there are few enough, and otherwise a bar for each setting.
import { excerpt } from '../../../domain/text/index.ts';
import { grouped, printable } from '../console/output.ts';
import { headlineOf } from './report.ts';
import { aspectsOf, inWords, shownOf, type Aspect, type Setting, type SettingSummary } from './summary.ts';

const WIDTH = 720;
const [LEFT, RIGHT] = [64, WIDTH - 28];
const [INK, MUTED, LINE] = ['#1c2024', '#60646c', '#e0e1e6'];
/** Okabe and Ito's, which colour-blind readers can tell apart. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#000000', '#999999'];

const ENDINGS = [
  { kind: 'stable', label: 'Settle', colour: '#0072b2' },
  { kind: 'growing', label: 'Grow', colour: '#e69f00' },
  { kind: 'exploded', label: 'Explode', colour: '#d55e00' },
  { kind: 'extinct', label: 'Die out', colour: '#b9bbc6' },
  { kind: 'unknown', label: 'Unknown', colour: INK },
] as const;

interface Axis {
  readonly aspect: Aspect;
  readonly title: string;
  readonly of: (setting: Setting) => number;
}

const AXES: readonly Axis[] = [
  { aspect: 'density', title: 'Density', of: ({ density }) => density },
  {
    aspect: 'size',
    title: 'Side, or the square root of the area',
    of: ({ width, height }) => Math.sqrt(width * height),
  },
];

interface Drawing {
  readonly parts: readonly string[];
  readonly bottom: number;
}

const short = (value: number) => Number(value.toFixed(1));

function tag(name: string, attributes: Record<string, string | number>, content = ''): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? short(value) : value}"`,
  );
  return `<${name}${written.join('')}>${content}</${name}>`;
}

const escaped = (text: string) => printable(text).replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const text = (x: number, y: number, words: string, anchor = 'start', fill = MUTED) =>
  tag('text', { x, y, fill, 'text-anchor': anchor }, escaped(words));

/** Round numbers that span the two, about five of them. */
function ticksOver(least: number, most: number): number[] {
  const rough = (most - least || 1) / 6;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((multiple) => multiple * power >= rough)!;
  const [first, last] = [Math.floor(least / step + 1e-9), Math.ceil(most / step - 1e-9)];
  return Array.from({ length: Math.max(2, last - first + 1) }, (_, i) =>
    Number(((first + i) * step).toPrecision(12)),
  );
}

const scale = (ticks: readonly number[], from: number, to: number) => (value: number) =>
  short(from + ((to - from) * (value - ticks[0]!)) / (ticks.at(-1)! - ticks[0]!));

function legend(entries: readonly { label: string; colour: string }[], top: number): Drawing {
  let [x, y] = [LEFT, top];
  const parts = entries.flatMap(({ label, colour }) => {
    const width = 32 + 7 * label.length;
    if (x > LEFT && x + width > RIGHT) [x, y] = [LEFT, y + 20];
    x += width;
    return [
      tag('circle', { cx: x - width + 5, cy: y - 4, r: 5, fill: colour }),
      text(x - width + 15, y, label, 'start', INK),
    ];
  });
  return { parts, bottom: y + 12 };
}

interface Panel {
  readonly title: string;
  readonly height: number;
  /** Undefined leaves a gap in the curve. */
  readonly value: (summary: SettingSummary) => number | undefined;
  readonly spread?: (summary: SettingSummary) => readonly (number | undefined)[];
}

const percentOf = (count: (summary: SettingSummary) => number) => (summary: SettingSummary) =>
  (100 * count(summary)) / summary.seeds.size;

const PANELS: readonly Panel[] = [
  {
    title: 'Generations until it settles or dies out: the median, and the middle half of the runs',
    height: 220,
    value: (summary) => summary.lifetime(1 / 2),
    spread: (summary) => [summary.lifetime(1 / 4), summary.lifetime(3 / 4)],
  },
  { title: 'Runs that die out, %', height: 90, value: percentOf(({ endings }) => endings.extinct) },
  {
    title: 'Runs that grow, explode or are unknown, %',
    height: 90,
    value: percentOf(({ endings }) => endings.growing + endings.exploded + endings.unknown),
  },
  { title: 'Runs that leave a ship, %', height: 90, value: percentOf(({ runsWithShips }) => runsWithShips) },
];

type Curve = readonly SettingSummary[];

function panel(
  { title, height, value, spread }: Panel,
  curves: readonly Curve[],
  axis: Axis,
  above: number,
): Drawing {
  const all = curves.flat();
  const most = all
    .flatMap((summary) => [value(summary), ...(spread?.(summary) ?? [])])
    .reduce((a: number, b) => Math.max(a, b ?? 0), 0);
  if (most === 0) return { parts: [], bottom: above };
  const [top, bottom] = [above + 36, above + 36 + height];
  const places = all.map(({ setting }) => axis.of(setting)).sort((a, b) => a - b);
  const [xTicks, yTicks] = [ticksOver(places[0]!, places.at(-1)!), ticksOver(0, most)];
  const [x, y] = [scale(xTicks, LEFT, RIGHT), scale(yTicks, bottom, top)];
  const drawn = (curve: Curve, i: number) => {
    const colour = COLOURS[i]!;
    const at = ({ setting }: SettingSummary, level?: number) =>
      level === undefined ? '' : `${x(axis.of(setting))},${y(level)}`;
    const points = curve.map((summary) => at(summary, value(summary)));
    const sides = curve.map((summary) => spread?.(summary).map((level) => at(summary, level)) ?? ['']);
    const band = sides
      .slice(1)
      .map((side, j) => [...sides[j]!, ...side.toReversed()])
      .filter((corners) => corners.every(Boolean));
    // A line of no length with round ends is a dot.
    const stroke = { fill: 'none', stroke: colour, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
    return [
      tag('path', {
        d: band.map((corners) => `M${corners.join(' ')}Z`).join(''),
        fill: colour,
        opacity: '0.13',
      }),
      tag('path', {
        d: points.map((point, j) => point && (points[j - 1] ? 'L' : 'M') + point).join(''),
        ...stroke,
        'stroke-width': 2,
      }),
      tag('path', {
        d: points.map((point) => point && `M${point}h0`).join(''),
        ...stroke,
        'stroke-width': 5,
      }),
    ];
  };
  const parts = [
    text(LEFT, top - 12, title, 'start', INK),
    ...yTicks.flatMap((tick) => [
      tag('path', { d: `M${LEFT},${y(tick)}H${RIGHT}`, stroke: tick ? LINE : MUTED }),
      text(LEFT - 8, y(tick) + 4, tick < 1000 ? String(tick) : grouped(tick), 'end'),
    ]),
    ...xTicks.map((tick) => text(x(tick), bottom + 18, String(tick), 'middle')),
    ...curves.flatMap(drawn),
  ];
  return { parts, bottom: bottom + 20 };
}

/** Null if neither the density nor the size varies, if there would be too many curves, or if they would all be 0. */
function curvesOf(all: readonly SettingSummary[], top: number): Drawing | null {
  const { varied } = aspectsOf(all);
  const axis = AXES.find(({ aspect }) => varied.includes(aspect));
  if (!axis) return null;
  const others = varied.filter((aspect) => aspect !== axis.aspect);
  const curves = new Map<string, SettingSummary[]>();
  for (const summary of all.toSorted((a, b) => axis.of(a.setting) - axis.of(b.setting))) {
    const label = inWords(summary.setting, others);
    if (!curves.has(label)) curves.set(label, []);
    curves.get(label)!.push(summary);
  }
  if (curves.size > COLOURS.length) return null;
  const entries = [...curves.keys()].map((label, i) => ({ label: excerpt(label, 80), colour: COLOURS[i]! }));
  const drawings = [curves.size > 1 ? legend(entries, top + 20) : { parts: [], bottom: top }];
  for (const each of PANELS) drawings.push(panel(each, [...curves.values()], axis, drawings.at(-1)!.bottom));
  const { bottom } = drawings.at(-1)!;
  if (bottom === drawings[0]!.bottom) return null;
  return {
    parts: [
      ...drawings.flatMap(({ parts }) => parts),
      text((LEFT + RIGHT) / 2, bottom + 18, axis.title, 'middle', INK),
    ],
    bottom: bottom + 18,
  };
}

function barsOf(all: readonly SettingSummary[], above: number): Drawing {
  const { varied } = aspectsOf(all);
  const shown = shownOf(all);
  const labels = shown.map(({ setting }) => excerpt(inWords(setting, varied), 40));
  const key = legend(ENDINGS, above + 20);
  const [left, right] = [
    Math.max(LEFT, 24 + 7.5 * Math.max(...labels.map(({ length }) => length))),
    RIGHT - 150,
  ];
  const top = key.bottom + 24;
  const bars = shown.flatMap((summary, i) => {
    const y = top + 20 * i;
    let x = left;
    const shares = ENDINGS.map(({ kind, colour }) => {
      const width = ((right - left) * summary.endings[kind]) / summary.seeds.size;
      x += width;
      return tag('rect', { x: x - width, y, width, height: 15, fill: colour });
    });
    const lifetime = summary.lifetime(1 / 2);
    return [
      text(left - 8, y + 12, labels[i]!, 'end', INK),
      ...shares,
      text(RIGHT - 90, y + 12, lifetime === undefined ? '–' : grouped(lifetime), 'end'),
      text(RIGHT, y + 12, grouped(summary.shipCodes.size), 'end'),
    ];
  });
  const headings = [
    text(RIGHT - 90, top - 8, 'Median lifetime', 'end'),
    text(RIGHT, top - 8, 'Kinds of ship', 'end'),
  ];
  const bottom = top + 20 * shown.length;
  const note = `The ${shown.length} of ${grouped(all.length)} settings that have the most kinds of ship`;
  const notes = shown.length < all.length ? [text(left, bottom + 14, note)] : [];
  return { parts: [...key.parts, ...headings, ...bars, ...notes], bottom: bottom + 14 * notes.length };
}

export function chartOf(all: readonly SettingSummary[]): string {
  const headline = headlineOf(all);
  const { parts, bottom } = curvesOf(all, 40) ?? barsOf(all, 40);
  const height = bottom + 20;
  const content = [
    tag('title', {}, escaped(headline)),
    tag('rect', { width: WIDTH, height, fill: '#fff' }),
    tag(
      'text',
      { x: LEFT, y: 32, fill: INK, 'font-size': 16, 'font-weight': 600 },
      escaped(excerpt(headline, 70)),
    ),
    ...parts,
  ];
  const frame = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${WIDTH} ${height}`,
    width: WIDTH,
    height,
    role: 'img',
  };
  return `${tag('svg', { ...frame, 'font-family': 'system-ui, sans-serif', 'font-size': 12 }, `\n${content.join('\n')}\n`)}\n`;
}
