// The fields that `--json` prints and `toJSON` gives. Their bigints are still to be turned into text.
import type { Census } from './census/census.ts';
import type { Identity, PeriodicObject } from './identify/identity.ts';
import type { Fate } from './verdict.ts';

const censusFields = ({ rows }: Census) =>
  rows.map(({ apgcode, name, kind, period, count, escaping }) => ({
    apgcode,
    name,
    kind,
    period,
    count,
    escaping,
  }));

export const fateFields = ({ verdict, onPlane, census }: Fate): object => ({
  ...verdict,
  onPlane,
  census: census && censusFields(census),
});

/** Every object has every field, so a figure that does not apply is null. */
const objectFields = (object: PeriodicObject) => ({
  kind: object.kind,
  apgcode: object.apgcode ?? null,
  name: object.name ?? null,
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

export const identityFields = (identity: Identity): object =>
  identity.kind === 'not periodic'
    ? { kind: identity.kind, verdict: identity.verdict }
    : objectFields(identity);
