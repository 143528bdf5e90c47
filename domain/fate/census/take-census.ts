import type { BlockRule } from '../../rules/block/block.ts';
import { acrossEdges } from '../../world/topology.ts';
import type { World } from '../../world/world.ts';
import { moves } from '../cycle.ts';
import { loneShipIn } from '../motion.ts';
import type { Orbit } from '../objects/orbit.ts';
import { separate, type Separation } from '../objects/separate.ts';
import { extentOf } from '../objects/tracked-cells.ts';
import { areaAt, type Trajectory } from '../objects/trajectory.ts';
import type { Search } from '../search.ts';
import type { Fate, Stable } from '../verdict.ts';
import type { Work } from '../work.ts';
import type { Census, CensusRow } from './census.ts';
import { codeOf, commonName } from './names.ts';

function describe(orbit: Orbit, rule: BlockRule) {
  const smallest = orbit.phases.reduce((least, phase) => (phase.length < least.length ? phase : least));
  const { left, top, width, height } = extentOf(smallest);
  const cells = smallest.map(({ x, y, state }) => ({ x: x - left, y: y - top, state }));
  const code = codeOf(orbit, rule);
  const name = !orbit.needsEdges && commonName(code, orbit, rule);
  return {
    key: [code, cells.length, orbit.needsEdges].join(),
    row: {
      ...(!orbit.needsEdges && { apgcode: code }),
      ...(name && { name }),
      kind: moves(orbit) ? 'spaceship' : orbit.period > 1 ? 'oscillator' : 'still life',
      period: orbit.period,
      picture: { width, height, cells },
    } satisfies Partial<CensusRow>,
  };
}

/** Counts objects by kind. `shipsEscape` says whether the ships are leaving the rest behind. */
export function* takeCensus({ rule, generation, objects }: Separation, shipsEscape: boolean): Work<Census> {
  const described = new Map<Orbit, ReturnType<typeof describe>>();
  const kinds = new Map<string, { row: ReturnType<typeof describe>['row']; trajectories: Trajectory[] }>();
  for (const { orbit, area, period, dx, dy } of objects) {
    if (!described.has(orbit)) {
      described.set(orbit, describe(orbit, rule));
      yield;
    }
    const { key, row } = described.get(orbit)!;
    if (!kinds.has(key)) kinds.set(key, { row, trajectories: [] });
    kinds.get(key)!.trajectories.push({ area, period, dx, dy });
  }
  const rows = [...kinds]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, { row, trajectories }]) => ({
      ...row,
      count: trajectories.length,
      escaping: shipsEscape && row.kind === 'spaceship',
      trajectories,
    }));
  return { generation, rows: rows.sort((a, b) => b.count - a.count) };
}

function* censusOfCycle(search: Search, world: World, cycle: Stable): Work<Census | null> {
  // A glider in a loop looks free until it meets the next reflector, but its trajectory would not bring it back.
  const comeBack = ({ generation, objects }: Separation) => {
    const place = (trajectory: Trajectory, later: number, dx: number, dy: number) => {
      const { x, y } = areaAt(trajectory, generation + BigInt(later));
      const at = { x: x + BigInt(dx), y: y + BigInt(dy) };
      return Object.values(acrossEdges(world.topology, at) ?? at).join();
    };
    const places = new Set(objects.map((object) => place(object, 0, cycle.dx, cycle.dy)));
    return objects.every((object) => places.has(place(object, cycle.period, 0, 0)));
  };
  const separation = yield* separate(world, search.separating.renewed(), 4 * cycle.period + 16, comeBack);
  return separation && { ...(yield* takeCensus(separation, false)), generation: cycle.objectsSince };
}

/** Adds what it consists of to the verdict on a world whose cells repeat as a whole. */
export function* withCensus(search: Search, world: World, stable: Stable): Work<Fate> {
  const ship = yield* loneShipIn(world, stable.period);
  const verdict = ship ? { ...stable, ship } : stable;
  yield verdict;
  const census = yield* censusOfCycle(search, world, verdict);
  return census ? { verdict, census } : { verdict };
}
