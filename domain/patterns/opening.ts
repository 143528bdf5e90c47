import { readPatternText } from '../formats/read.ts';
import { padded, rect, type Rect } from '../cells/geometry.ts';
import { LIFE, ruleOf } from '../rules/notation.ts';
import { behaviourOf } from '../rules/rule.ts';
import { boundingBox, treeOf, worldOfTree, type World } from '../world/world.ts';
import { parseTopologySuffix } from '../world/topology.ts';
import { translated } from '../cells/tree/transform.ts';
import { unwrap } from '../text/problem.ts';
import type { Claim, Entry } from './entry.ts';

export interface Opening {
  readonly world: World;
  /** The cells to show; the whole board when absent. */
  readonly view?: Rect;
  /** Generations a second. */
  readonly speed: number;
  /** Whether the view should widen as the pattern spreads. */
  readonly follow?: boolean;
}

const LEAST_TORUS_SIDE = 40;

/** The pattern alone on the plane or on its own board, with its top-left corner at the origin. */
export function worldOfEntry({ cells, rule, board }: Pick<Entry, 'cells' | 'rule' | 'board'>): World {
  const { world } = unwrap(readPatternText(cells, { rule: rule ? ruleOf(rule) : LIFE }));
  return board ? worldOfTree(world.rule, parseTopologySuffix(board), treeOf(world)) : world;
}

/** Slow enough to follow, and fast enough for something to happen within seconds. */
export function speedFor(claim: Claim): number {
  switch (claim.kind) {
    case 'repeats':
      return claim.period <= 5 ? 5 : claim.period <= 16 ? 10 : 30;
    case 'travels':
      return claim.period > 4 * Math.max(Math.abs(claim.dx), Math.abs(claim.dy)) ? 20 : 10;
    case 'settles':
    case 'vanishes':
      return claim.after < 300 ? 20 : claim.after < 2000 ? 60 : claim.after < 6000 ? 300 : 1000;
    case 'grows':
      return claim.from ? 1000 : claim.period < 100 ? 30 : 60;
    case 'quadratic':
    case 'unknown':
      return 30;
    case 'circuit':
      return claim.output ? 20 : 5;
    case 'builds':
    case 'replicates':
      return 5;
  }
}

/** A ship in the middle of a square torus, with room for its sparks so that it never meets its own tail. */
function onTorus(world: World, leastSide: number): World {
  const { width, height } = boundingBox(world)!;
  const side = Math.max(leastSide, Math.ceil(1.4 * Math.max(Number(width), Number(height))) + 5);
  const corner = { x: (BigInt(side) - width) / 2n, y: (BigInt(side) - height) / 2n };
  return worldOfTree(
    world.rule,
    { kind: 'torus', width: side, height: side },
    translated(treeOf(world), corner),
  );
}

/** The world for a small moving picture. */
export function miniatureOf(entry: Entry): World {
  const world = worldOfEntry(entry);
  return entry.claim.kind === 'travels' ? onTorus(world, 0) : world;
}

/** Ships get a torus, which brings them back into sight. All else gets the plane, where its claim holds. */
export function openingOf(entry: Entry): Opening {
  const { claim } = entry;
  const [world, speed] = [worldOfEntry(entry), speedFor(claim)];
  if (entry.board) return { world, speed };
  if (claim.kind === 'travels') return { world: onTorus(world, LEAST_TORUS_SIDE), speed };
  const { width, height } = boundingBox(world)!;
  const around = (margin: number) => padded(rect(0, 0, width, height), BigInt(margin));
  // A signal in a circuit must be followed by eye, and a blob with a long reach wanders far.
  if (claim.kind === 'repeats' && entry.rule === 'WireWorld') return { world, speed: 5, view: around(3) };
  if (claim.kind === 'repeats')
    return {
      world,
      speed,
      view: around((claim.period > 16 ? 10 : 6) + 6 * (behaviourOf(world.rule).reach - 1)),
    };
  if (claim.kind === 'builds') return { world, speed, view: around(10) };
  if (claim.kind === 'circuit') {
    const { x, y } = claim.output ?? claim.input;
    const beyond = Math.max(0, -x, -y, x - Number(width), y - Number(height));
    return { world, speed, view: around(beyond + 7) };
  }
  // Chaos spreads like a random walk, as far as the square root of its time.
  if (claim.kind === 'settles' || claim.kind === 'vanishes')
    return { world, speed, view: around(Math.ceil(1.8 * Math.sqrt(claim.after))) };
  // Following a gun's gliders would soon shrink the gun to a dot.
  return { world, speed, view: around(20), follow: entry.shelf !== 'guns' };
}
