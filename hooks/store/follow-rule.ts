import { ALIVE } from '../../domain/cells/index.ts';
import { behaviourOf, sameRule } from '../../domain/rules/index.ts';
import { fitted } from '../../domain/view/index.ts';
import type { LifeStore } from './state.ts';

/** Keeps the shape of the cells, and the state that the tools draw, in step with the rule, however that changes. */
export function followRule(store: LifeStore): void {
  let { rule } = store.getState().world;
  store.subscribe(({ world, viewport, framed }) => {
    const { lattice } = behaviourOf(world.rule);
    const isNewRule = !sameRule(rule, world.rule);
    rule = world.rule;
    if (isNewRule) store.setState({ brush: ALIVE });
    if (lattice === (viewport.lattice ?? 'square')) return;
    const reshaped = { ...viewport, lattice };
    store.setState({ viewport: reshaped, ...(framed && { camera: fitted(framed, reshaped) }) });
  });
}
