import { rect, type Rect } from '../cells/geometry.ts';
import { behaviourOf } from '../rules/rule.ts';
import { boardArea, isPlane, occupiedBox, type World } from '../world/world.ts';
import { rasterCovering, rasterise } from './raster.ts';

/** The whole board, or on the plane the pattern with some room to move. */
export function homeArea(world: World): Rect {
  const board = boardArea(world);
  if (board) return board;
  const { x, y, width, height } = occupiedBox(world) ?? rect(0, 0, 40, 40);
  const margin = 10n + (width + height) / 20n;
  return rect(x - margin, y - margin, width + 2n * margin, height + 2n * margin);
}

/** How many times longer than it is tall a pattern must be to count as having a tape. */
const LEAST_ASPECT = 12n;
const LONGEST = 2n ** 22n;
/** The pattern is cut into bands of at least 16 columns, and about this many at most. */
const BANDS = 16_384;
/** A band of the machine has this many times the cells of a band of tape. */
const DENSER = 1.5;
const MARGIN = 12n;

/**
 * A constructor comes with a tape hundreds of times its own length, so fitted whole it is a line. This is the machine at
 * the end of a horizontal tape, with room to build in. Undefined for any other world.
 */
export function machineArea(world: World): Rect | undefined {
  const box = occupiedBox(world);
  if (!box || !isPlane(world) || !behaviourOf(world.rule).hasMachineStates) return undefined;
  if (box.width < LEAST_ASPECT * box.height || box.width < 1000n || box.width > LONGEST) return undefined;
  const shrink = Math.max(4, Math.ceil(Math.log2(Number(box.width) / BANDS)));
  const bits = BigInt(shrink);
  const raster = rasterCovering(box, shrink);
  const { x, columns } = raster;
  const bands = new Float64Array(columns);
  rasterise(world.tree, raster).forEach((share, at) => {
    bands[at % columns]! += share;
  });
  const tape = bands.toSorted()[columns >> 1]!;
  const isMachine = (cells: number) => cells > DENSER * tape + 1;
  const [first, last] = [bands.findIndex(isMachine), bands.findLastIndex(isMachine)];
  if (first < 0 || last - first > columns / 2) return undefined;
  const width = BigInt(last + 1 - first) << bits;
  const [across, down] = [MARGIN + width / 8n, MARGIN + box.height / 4n];
  return rect(
    ((x + BigInt(first)) << bits) - across,
    box.y - down,
    width + 2n * across,
    box.height + 2n * down,
  );
}
