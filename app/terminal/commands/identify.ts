import type { World } from '../../../components/index.ts';
import {
  describeFigures,
  describeKind,
  describeObject,
  describeRuleRange,
  identityFields,
  searchIdentity,
  withNames,
  type Identity,
  type PeriodicObject,
} from '../../../domain/fate/index.ts';
import { render } from '../../../domain/text/index.ts';
import { censusLines, linesOf, searched, type FateFlags } from './fate.ts';
import { forEachFile, type Answer } from '../input/files.ts';
import { effortOf, ruleOption } from '../input/flags.ts';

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
  const fields = identityFields(identity);
  if (identity.kind !== 'not periodic') return { fields, lines: cardOf(identity) };
  const [headline, ...rest] = linesOf(identity, world);
  return {
    fields,
    lines: ['Not a still life, oscillator or spaceship', `  ${headline}`, ...rest],
  };
}

export async function identify(files: readonly string[], { rule, json, ...flags }: FateFlags): Promise<void> {
  const override = ruleOption(rule);
  const effort = effortOf(flags.effort);
  await forEachFile(files, { ...override, json }, ({ world }, file) =>
    answerFor(withNames(searched(searchIdentity(world, effort), file), world.rule), world),
  );
}
