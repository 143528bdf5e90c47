import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compacted } from '../../../../domain/fate/objects/compact.ts';
import { Parts } from '../../../../domain/fate/objects/parts.ts';
import { TrackedStepper } from '../../../../domain/fate/objects/tracked-step.ts';
import { referenceStep } from '../../../../domain/world/reference.ts';
import { ruleOf } from '../../../../domain/rules/notation.ts';
import { randomWorld } from '../../../../domain/world/soup.ts';
import { cellsOf, check, listed } from '../../../support/worlds.ts';

it('steps as the reference does', () => {
  const rule = fc.constantFrom('B3/S23', 'B1/S0', 'B2/S34H', 'B13/S012V', 'B2-a/S12', '345/2/4');
  const side = fc.integer({ min: 1, max: 12 });
  check(
    fc.property(
      rule,
      fc.constantFrom('torus', 'walls', 'plane'),
      side,
      side,
      fc.nat(),
      (notation, kind, width, height, seed) => {
        let world = randomWorld(
          ruleOf(notation),
          { kind, width, height },
          { seed, density: 0.4, width, height },
        );
        const compact = compacted(world);
        const parts = new Parts(compact.cells.length);
        let { cells } = compact;
        const stepper = new TrackedStepper(world.rule, world.topology);
        for (let i = 0; i < 4; i++) {
          world = referenceStep(world);
          cells = stepper.step(cells, parts);
        }
        expect(listed(cells.map(({ x, y, state }) => ({ ...compact.realPosition(x, y), state })))).toEqual(
          cellsOf(world),
        );
      },
    ),
  );
});
