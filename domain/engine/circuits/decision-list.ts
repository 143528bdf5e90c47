// A circuit of the form "alive if a and b; else dead if c; else alive if …". Each test need only be right for the blocks
// that earlier ones left, and that freedom makes it small. The tests are chosen greedily, by information per gate.
import { countBits } from '../../cells/arithmetic.ts';
import { AND, AND_NOT, NOT, OR, type CircuitBuilder, type Wire } from './builder.ts';
import type { Features } from './features.ts';

/** How many partial tests of each length are tried further. */
const BEAM = 3;
/** A feature's gates count for less than a test's own, as later tests may use it too. */
const FEATURE_WEIGHT = 0.5;

/** A bit for each case: a kind of block that the features can tell from the others. */
type Cases = Int32Array;

interface Literal {
  readonly wire: Wire;
  readonly negated: boolean;
}

interface Feature extends Literal {
  readonly holds: Cases;
  cost: number;
}

interface Test {
  readonly features: readonly Feature[];
  readonly cost: number;
  /** The information that it gives for each gate. */
  readonly merit: number;
}

const not = ({ wire, negated }: Literal): Literal => ({ wire, negated: !negated });
const both = (a: Cases, b: Cases) => a.map((word, i) => word & b[i]!);
const opposite = (cases: Cases) => cases.map((word) => ~word);
const passing = (cases: Cases, features: readonly Feature[]) =>
  features.reduce((left, { holds }) => both(left, holds), cases);

function countBoth(a: Cases, b: Cases): number {
  let count = 0;
  for (let i = 0; i < a.length; i++) count += countBits(a[i]! & b[i]!);
  return count;
}

const N_LOG_N = /* @__PURE__ */ Float64Array.from({ length: 513 }, (_, n) => n && n * Math.log(n));

/** The information that it takes to tell this many cases of one outcome from this many of the other. */
const entropy = (a: number, b: number) => N_LOG_N[a + b]! - N_LOG_N[a]! - N_LOG_N[b]!;

/** The best test that only `wanted` cases pass. Tests grow a feature at a time, and the most promising grow further. */
function bestTest(features: readonly Feature[], wanted: Cases, others: Cases): Test {
  const [allRight, allWrong] = [countBoth(wanted, wanted), countBoth(others, others)];
  const whole = entropy(allRight, allWrong);
  let best: Test = { features: [], cost: 0, merit: 0 };

  function grow(test: Test, longer: Test[]): void {
    const wantedLeft = passing(wanted, test.features);
    const othersLeft = passing(others, test.features);
    const wrongBefore = countBoth(othersLeft, othersLeft);
    for (const feature of features) {
      const right = countBoth(wantedLeft, feature.holds);
      const settled = whole - entropy(allRight - right, allWrong);
      const cost = test.cost + 1 + feature.cost;
      if (settled / cost <= best.merit) continue;
      const wrong = countBoth(othersLeft, feature.holds);
      if (wrong === 0) best = { features: [...test.features, feature], cost, merit: settled / cost };
      else if (wrong < wrongBefore) {
        // It will need one more gate at least.
        const merit = (settled - entropy(right, wrong)) / (cost + 1);
        if (merit <= (longer[BEAM - 1]?.merit ?? -Infinity)) continue;
        longer.push({ features: [...test.features, feature], cost, merit });
        longer.sort((a, b) => b.merit - a.merit).splice(BEAM);
      }
    }
  }

  for (let beam = [best]; beam.length > 0;) {
    const longer: Test[] = [];
    for (const test of beam) grow(test, longer);
    beam = longer;
  }
  return best;
}

/** Each wire's value on all 512 blocks. */
function simulate({ gates }: CircuitBuilder): Int32Array[] {
  const values = [0, 0, 0, 0, 0xffff0000, 0xff00ff00, 0xf0f0f0f0, 0xcccccccc, 0xaaaaaaaa].map((bits, input) =>
    new Int32Array(16).map((_, word) => bits || -((word >> (3 - input)) & 1)),
  );
  for (const [operation, a, b] of gates) {
    const other = values[b]!;
    values.push(
      values[a]!.map((word, i) => {
        if (operation === AND) return word & other[i]!;
        if (operation === OR) return word | other[i]!;
        if (operation === AND_NOT) return word & ~other[i]!;
        return operation === NOT ? ~word : word ^ other[i]!;
      }),
    );
  }
  return values;
}

/**
 * A rule's table, which must have both outcomes, as a function of some features; undefined if they do not decide it.
 * The `basic` ones are taken to be needed in any case.
 */
export function decisionList(
  builder: CircuitBuilder,
  { basic, further }: Features,
  table: Uint8Array,
): Wire | undefined {
  const wires = [...basic, ...further];
  const values = simulate(builder);
  const valueAt = (wire: Wire, block: number) => (values[wire]![block >> 5]! >>> block) & 1;
  const samples = new Map<number, number>();
  for (let block = 0; block < 512; block++) {
    const signature = wires.reduce((bits, wire) => 2 * bits + valueAt(wire, block), 0);
    if (table[samples.get(signature) ?? block] !== table[block]) return undefined;
    samples.set(signature, block);
  }
  const blocks = [...samples.values()];
  function casesWhere(valueOf: (block: number) => number): Cases {
    const cases = new Int32Array(Math.ceil(blocks.length / 32));
    blocks.forEach((block, i) => (cases[i >> 5]! |= valueOf(block) << i));
    return cases;
  }

  const features: Feature[] = [];
  const offer = (literal: Literal, holds: Cases) =>
    features.push({ ...literal, holds, cost: 0 }, { ...not(literal), holds: opposite(holds), cost: 0 });
  for (const wire of wires)
    offer(
      { wire, negated: false },
      casesWhere((block) => valueAt(wire, block)),
    );

  function and(a: Literal, b: Literal): Literal {
    if (a.negated && b.negated) return { wire: builder.add(OR, a.wire, b.wire), negated: true };
    if (a.negated) return and(b, a);
    return { wire: builder.add(b.negated ? AND_NOT : AND, a.wire, b.wire), negated: false };
  }

  const built = new Set<Wire>();
  for (const wire of basic) builder.needs(wire, undefined, built);

  /** Later tests may use each part of this one. */
  function build([first, ...rest]: readonly Feature[]): Literal {
    let literal: Literal = first!;
    let { holds } = first!;
    for (const feature of rest) {
      literal = and(literal, feature);
      holds = both(holds, feature.holds);
      offer(literal, holds);
    }
    builder.needs(literal.wire, undefined, built);
    return literal;
  }

  function decide(alive: Cases, dead: Cases): Literal {
    for (const feature of features) feature.cost = builder.needs(feature.wire, built).size * FEATURE_WEIGHT;
    const [forAlive, forDead] = [bestTest(features, alive, dead), bestTest(features, dead, alive)];
    const lives = forAlive.merit > forDead.merit;
    const chosen = (lives ? forAlive : forDead).features;
    const test = build(chosen);
    const settled = lives ? alive : dead;
    const open = both(settled, opposite(passing(settled, chosen)));
    if (!open.some(Boolean)) return lives ? test : not(test);
    return lives ? not(and(not(test), not(decide(open, dead)))) : and(not(test), decide(alive, open));
  }

  const { wire, negated } = decide(
    casesWhere((block) => table[block]!),
    casesWhere((block) => 1 - table[block]!),
  );
  return negated ? builder.add(NOT, wire) : wire;
}
