import type { World } from '../../../components/index.ts';
import {
  describeFigures,
  describeKind,
  describeObject,
  describeRuleRange,
  searchIdentity,
  type Identity,
  type PeriodicObject,
} from '../../../domain/fate/index.ts';
import { render } from '../../../domain/text/index.ts';
import { censusFields, censusLines, linesOf, MOST_EFFORT, searched, type FateFlags } from './fate.ts';
import { forEachFile, type Answer } from '../input/files.ts';
import { ruleOption, wholeNumber } from '../input/flags.ts';

/** Every object has every field, so a figure that does not apply is null. */
const fieldsOf = (object: PeriodicObject) => ({
  kind: object.kind,
  apgcode: object.apgcode ?? null,
  name: object.name ? render(object.name) : null,
  period: object.period,
  mod: object.mod,
  dx: object.dx,
  dy: object.dy,
  heat: object.heat,
  volatility: object.volatility ?? null,
  strictVolatility: object.strictVolatility ?? null,
  minPopulation: object.minPopulation,
  maxPopulation: object.maxPopulation,
  width: object.boundingBox.width,
  height: object.boundingBox.height,
  minRule: object.minRule ?? null,
  maxRule: object.maxRule ?? null,
  freeTransitions: object.freeTransitions ?? null,
  cellPeriods: object.periodMap?.periods ?? null,
  census: object.census ? censusFields(object.census) : null,
});

function cardOf(object: PeriodicObject): string[] {
  const { apgcode, census } = object;
  const name = describeObject(object);
  const figures = [...describeFigures(object), ...describeRuleRange(object)];
  const rows = figures.map(({ label, value }) => [render(label), render(value)] as const);
  if (apgcode) rows.unshift(['apgcode', apgcode]);
  const width = Math.max(...rows.map(([label]) => label.length));
  const kind = render(describeKind(object));
  return [
    name ? `${render(name)} (${kind})` : kind,
    ...rows.map(([label, value]) => `  ${label.padEnd(width)}  ${value}`),
    ...(census ? ['  Made of', ...censusLines(census).map((line) => `  ${line}`)] : []),
  ];
}

function answerFor(identity: Identity, world: World): Answer {
  if (identity.kind !== 'not periodic') return { fields: fieldsOf(identity), lines: cardOf(identity) };
  const [headline, ...rest] = linesOf(identity, world);
  return {
    fields: { kind: identity.kind, verdict: identity.verdict },
    lines: ['Not a still life, oscillator or spaceship', `  ${headline}`, ...rest],
  };
}

export async function identify(files: readonly string[], { rule, json, ...flags }: FateFlags): Promise<void> {
  const override = ruleOption(rule);
  const effort = wholeNumber('--effort', flags.effort, 1, MOST_EFFORT);
  await forEachFile(files, { ...override, json }, ({ world }, file) =>
    answerFor(searched(searchIdentity(world, effort), file), world),
  );
}
