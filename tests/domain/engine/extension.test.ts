import { describe, expect, it } from 'vitest';
import { stateColours } from '../../../components/canvas/palettes.ts';
import { rect } from '../../../domain/cells/geometry.ts';
import { treeCells } from '../../../domain/cells/tree/walk.ts';
import { advanceWhile, trace } from '../../../domain/engine/advance.ts';
import { decodeLink, encodeLink } from '../../../domain/formats/link.ts';
import * as petri from '../../../domain/index.ts';
import { behaviourOf, FORMS } from '../../../domain/rules/rule.ts';
import { ruleOf } from '../../../domain/rules/notation.ts';
import { rasterise } from '../../../domain/view/raster.ts';
import { turnover } from '../../../domain/view/timeline/turnover.ts';
import { PLANE, ruleAndTopologyOf } from '../../../domain/world/topology.ts';
import { cellsOf, occupiedBox, treeOf } from '../../../domain/world/world.ts';
import { byReference, soupOf } from '../../support/engines.ts';
import { TOY_COLOUR, toyRule } from '../../support/toys.ts';

function oneCell(notation, x = 0, y = 0) {
  const { rule, topology = PLANE } = ruleAndTopologyOf(notation);
  return petri.setCells(petri.emptyWorld(rule, topology), [{ x, y }]);
}

const listed = (cells) => Array.from(cells, ({ x, y, state }) => `${x},${y}:${state}`).sort();
const allCells = (world) => listed(treeCells(treeOf(world)));

describe('a new form on a new surface', () => {
  const start = oneCell('Toy2:M5,3', 2, 0);
  const later = petri.advance(structuredClone(start), 3);

  it('steps across the twisted edge', () => {
    expect(allCells(later)).toEqual(['1,2:2', '2,0:2', '3,2:3', '4,0:2']);
    expect(petri.cellAt(later, 8, 0)).toEqual({ x: 3n, y: 2n, state: 3 });
  });

  it('counts only the states that the rule calls live', () => {
    expect(listed(petri.liveCells(later))).toEqual(['3,2:3']);
    expect(petri.population(later)).toBe(1n);
    expect(petri.boundingBox(later)).toEqual(rect(3, 2, 1, 1));
    expect(occupiedBox(later)).toEqual(rect(1, 0, 4, 3));
    expect([...trace(start, 3).populations]).toEqual([1, 1, 1]);
    expect(turnover(petri.advance(start, 2), later)).toEqual({ births: 1n, deaths: 1n });
  });

  it('skips whole cycles', () => {
    expect(allCells(petri.advance(start, 10n ** 30n + 3n))).toEqual(allCells(byReference(start, 23)));
  });

  it('is drawn with every state, in the rule’s colours where it has them', () => {
    const dots = rasterise(cellsOf(later), { x: 0n, y: 0n, columns: 5, rows: 3, shrink: 0 });
    expect(dots.join('')).toBe('002020000002030');
    const [young, fading] = [
      [1, 1, 1],
      [9, 9, 9],
    ];
    const colours = stateColours([young, young, fading], [0, 0, 0], later.rule);
    expect(colours.slice(1)).toEqual([young, fading, [TOY_COLOUR >> 16, 0x34, 0x56]]);
  });

  it('is checked like any other', () => {
    expect(() => petri.emptyWorld({ ...later.rule, reach: 'far' }, PLANE)).toThrow('is not a Rule');
    expect(() => petri.emptyWorld({ ...later.rule, form: 'other' }, PLANE)).toThrow('is not a Rule');
    expect(() => petri.withTopology(later, { ...later.topology, width: 0 })).toThrow('at least 1');
    expect(() => petri.withTopology(later, { kind: 'plane', surface: { name: 'x' } })).toThrow('no surface');
  });
});

describe.each(['Toy2:M5,3', 'Toy2', 'Toy1', 'Toy2:U5', 'B3/S23:M9,7'])('under %s', (notation) => {
  const { rule, topology = PLANE } = ruleAndTopologyOf(notation);
  const start = soupOf(rule, topology, 1, 5, 3, 0.6);
  const later = petri.advance(start, 7);

  it('advances as the reference does, at once or in slices', () => {
    expect(allCells(later)).toEqual(allCells(byReference(start, 7)));
    expect(later.topology).toEqual(topology);
    let sliced = start;
    while (sliced.generation < 7n) sliced = advanceWhile(sliced, 7n - sliced.generation, () => false);
    expect(allCells(sliced)).toEqual(allCells(later));
    expect(trace(start, 7).populations[6]).toBe(Number(petri.population(later)));
  });

  it.each(['rle', 'macrocell'])('comes back whole from %s', (format) => {
    const { world } = petri.readPattern(petri.writePattern(later, format).value.text).value;
    expect([world.rule, world.topology, allCells(world)]).toEqual([rule, topology, allCells(later)]);
  });

  it('comes back whole from a link', () => {
    const world = decodeLink(encodeLink({ initial: later, generation: 7n })).value.board.initial;
    expect([world.rule, world.topology, allCells(world)]).toEqual([rule, topology, allCells(later)]);
  });
});

it('finds the fate of a new form, or gives up after as many generations as its kernel can afford', () => {
  expect(petri.fateOf(oneCell('Toy2:T8,3'), { onPlane: false }).verdict).toMatchObject({
    kind: 'stable',
    period: 4,
  });
  const { verdict } = petri.fateOf(oneCell('Toy2'), { effort: 1 / 16 });
  expect(verdict.kind).toBe('unknown');
  expect(verdict.searched).toBeLessThan(1000n);
});

it('wraps round an endless tube', () => {
  expect(listed(petri.liveCells(petri.advance(oneCell('Toy2:U5', 0, 99), 3)))).toEqual(['1,99:3']);
});

it('gives HashLife to any rule with a reach of one cell', () => {
  const far = petri.advance(oneCell('Toy1'), 2n ** 40n);
  expect(petri.boundingBox(far)).toEqual(rect(2n ** 40n, 0, 1, 1));
});

it('tells two rules of one name apart', () => {
  const start = oneCell('Toy1:T8,8');
  expect(listed(petri.liveCells(petri.advance(start, 1)))).toEqual(['1,0:3']);
  expect(listed(petri.liveCells(petri.advance(petri.withRule(start, toyRule(1, 1)), 1)))).toEqual(['1,1:3']);
});

it('runs the rules that stand in for B0 on the plane in turn', () => {
  const east = petri.ruleFromFunction((_, neighbours) => neighbours[6]);
  const south = petri.ruleFromFunction((_, [north]) => north);
  const behaviour = { ...behaviourOf(ruleOf('B0/S')), id: 'by turns', onPlane: () => [east, south] };
  FORMS.set('by turns', { isValid: () => true, behaviour: () => behaviour });
  const start = petri.setCells(petri.emptyWorld({ notation: 'Turns', states: 2, form: 'by turns' }, PLANE), [
    { x: 0, y: 0 },
  ]);
  expect(allCells(petri.advance(petri.advance(start, 3), 2))).toEqual(['3,2:1']);
});
