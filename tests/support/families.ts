import { depthFor } from '../../domain/cells/cell.ts';
import { point } from '../../domain/cells/geometry.ts';
import { treeFromCells } from '../../domain/cells/tree/convert.ts';
import { treeCells } from '../../domain/cells/tree/walk.ts';
import { readPattern } from '../../domain/formats/read.ts';
import { ruleFromFunction } from '../../domain/index.ts';
import { ruleOf } from '../../domain/rules/notation.ts';
import { unwrap } from '../../domain/text/problem.ts';
import { PLANE } from '../../domain/world/topology.ts';
import { worldOfTree } from '../../domain/world/world.ts';

const tableRule = (name, table) =>
  unwrap(readPattern(`x = 1, y = 1, rule = ${name}\nA!\n@RULE ${name}\n@TABLE\n${table.join('\n')}\n`)).world
    .rule;

/** Life, but for births from three neighbours that are exactly these, numbered clockwise from north. */
const lifeWithout = (...arrangements) =>
  ruleFromFunction((state, neighbours) => {
    const alive = neighbours.flatMap((neighbour, place) => (neighbour ? place : [])).join('');
    return Number(
      state ? alive.length === 2 || alive.length === 3 : alive.length === 3 && !arrangements.includes(alive),
    );
  });

const hexagonalTable = (name, symmetries, ...survivals) =>
  tableRule(name, [
    'n_states:2',
    'neighborhood:hexagonal',
    `symmetries:${symmetries}`,
    ...'abcdef'.split('').map((variable) => `var ${variable}={0,1}`),
    '0,1,1,0,0,0,0,1',
    '1,1,1,0,1,0,0,1',
    '1,1,0,1,0,0,0,1',
    ...survivals,
    '1,a,b,c,d,e,f,0',
  ]);

/** Rules of every form and lattice in which small patterns settle, each with the number of its symmetries. */
export const FAMILIES = [
  ['Life', ruleOf('B3/S23'), 8],
  ['Hensel letters', ruleOf('B3/S2-i34q'), 8],
  ['four neighbours', ruleOf('B2/S013V'), 8],
  ['hexagons', ruleOf('B2/S34H'), 12],
  ['isotropic hexagons', ruleOf('B2o/S2m34H'), 12],
  ['a MAP rule without symmetry', lifeWithout('013'), 1],
  ['a MAP rule with one mirror', lifeWithout('017'), 2],
  ['a MAP rule with quarter turns', lifeWithout('013', '235', '457', '167'), 4],
  ['B0', ruleOf('B01237/S1346'), 8],
  ['B0 on hexagons', ruleOf('B013/S02H'), 12],
  ['B0 with S8', ruleOf('B0123478/S01234678'), 8],
  ['three states', ruleOf('23/3/3'), 8],
  ['Star Wars', ruleOf('345/2/4'), 8],
  ['eleven states', ruleOf('23/3/11'), 8],
  ['Generations on hexagons', ruleOf('345/2/4H'), 12],
  ['History', ruleOf('LifeHistory'), 8],
  ['Super on hexagons', ruleOf('B2/S34HSuper'), 12],
  ['Investigator', ruleOf('LifeInvestigator'), 8],
  ['a long range', ruleOf('R2,C0,S5-9,B7-8'), 8],
  ['a long range with dying states', ruleOf('R2,C4,S4-9,B6-8'), 8],
  ['a long range on hexagons', ruleOf('R2,C0,S4-7,B6,NH'), 12],
  ['a tripod', ruleOf('R2,C0,S1-2,B3,N3'), 6],
  ['uneven weights', ruleOf('R1,C0,S2-4,B4,NW211101111'), 2],
  ['triangles', ruleOf('R1,C0,S3-5,B4,NL'), 12],
  ['a long range on triangles', ruleOf('R2,C0,S8-15,B11-13,NL'), 12],
  ['WireWorld', ruleOf('WireWorld'), 8],
  ['a table of hexagons with turns only', hexagonalTable('Pinwheel', 'rotate6'), 6],
  ['a table of hexagons with mirrors', hexagonalTable('Snowflake', 'rotate6reflect'), 12],
  [
    'a table of hexagons without symmetry',
    hexagonalTable('Lopsided', 'none', '1,1,0,0,0,0,0,1', '1,0,0,0,1,0,0,1'),
    1,
  ],
  [
    'a table of two neighbours',
    tableRule('Row', [
      'n_states:3',
      'neighborhood:oneDimensional',
      'symmetries:none',
      '1,0,2,2',
      '2,1,0,1',
      '2,0,2,1',
    ]),
    2,
  ],
];

export const planeOf = (rule, cells, generation = 0n) =>
  worldOfTree(rule, PLANE, treeFromCells(cells, depthFor(rule.states)), generation);

/** A world of the plane in another orientation of its lattice, cell by cell. */
export function reoriented(world, orientation) {
  const cells = Array.from(treeCells(world.tree), ({ x, y, state }) => {
    const to = orientation({ x: Number(x), y: Number(y) });
    return { ...point(to.x, to.y), state };
  });
  return planeOf(world.rule, cells, world.generation);
}
