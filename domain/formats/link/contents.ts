import { deflateSync, Inflate } from 'fflate';
import { emptyGrid } from '../../cells/grid.ts';
import type { Rule } from '../../rules/rule.ts';
import { randomWorld, type Soup } from '../../world/soup.ts';
import { boardSide, type Topology } from '../../world/topology.ts';
import {
  occupiedBox,
  isPlane,
  occupiedCount,
  sameCells,
  treeOf,
  worldOfTree,
  type World,
} from '../../world/world.ts';
import { paintTree, treeFromGrid } from '../../cells/tree/convert.ts';
import { atOrigin, translated } from '../../cells/tree/transform.ts';
import { msg } from '../../text/message.ts';
import { attempt, refuse } from '../../text/problem.ts';
import { concatenate, pushInSlices } from '../gzip.ts';
import { ByteReader, ByteWriter, refuseAltered } from './bytes.ts';
import { packGrid, packTree, unpackGrid, unpackTree } from './cells.ts';

/** The first byte of the contents. `DEFLATED` is added to the others. */
const [SOUP, BITMAP, TREE, DEFLATED] = [0, 1, 2, 4];
/** The largest board with the most states. */
const MAX_UNPACKED_MIB = 256;
const SMALL_SIDE = 512;
const SMALL_BYTES = 1 << 16;

function section(kind: number, write: (writer: ByteWriter) => void): Uint8Array {
  const writer = new ByteWriter();
  writer.whole(kind);
  write(writer);
  return writer.written;
}

const shortest = (candidates: Uint8Array[]) => candidates.reduce((a, b) => (b.length < a.length ? b : a));

/** Deflating megabytes of noise would take most of the time and save nothing, so samples go first. */
function isNoise(data: Uint8Array): boolean {
  if (data.length <= SMALL_BYTES) return false;
  const starts = Array.from({ length: 16 }, (_, i) => Math.floor((data.length * i) / 16));
  const sample = concatenate(starts.map((start) => data.subarray(start, start + SMALL_BYTES / 16)));
  return deflateSync(sample, { level: 1 }).length > SMALL_BYTES * 0.9;
}

/** A kind, then the data, which is deflated if that is shorter. */
export function compressed(kind: number, data: Uint8Array): Uint8Array {
  const plain = section(kind, (writer) => writer.bytes(data));
  if (isNoise(data)) return plain;
  const deflated = section(kind + DEFLATED, (writer) => {
    writer.whole(data.length);
    writer.bytes(deflateSync(data, { level: data.length > SMALL_BYTES ? 1 : 9 }));
  });
  return shortest([plain, deflated]);
}

function inflated(reader: ByteReader): ByteReader {
  const size = reader.number();
  if (size > MAX_UNPACKED_MIB * 2 ** 20) {
    refuse(msg('The pattern is too large: the limit is {limit} MiB.', { limit: MAX_UNPACKED_MIB }));
  }
  const chunks: Uint8Array[] = [];
  let room = size;
  const stream = new Inflate((chunk) => {
    room -= chunk.length;
    if (room < 0) refuseAltered();
    chunks.push(chunk);
  });
  const intact = pushInSlices(reader.bytes(), stream);
  if (!intact || room > 0) refuseAltered();
  return new ByteReader(concatenate(chunks));
}

/** Undoes `compressed`, and takes all that is left in the reader. */
export function decompressed(reader: ByteReader): [kind: number, data: ByteReader] {
  const tag = reader.number();
  return tag >= DEFLATED ? [tag - DEFLATED, inflated(reader)] : [tag, reader];
}

function bitmapOf(world: World): Uint8Array | undefined {
  if (!isPlane(world)) return packGrid(world.grid);
  const box = occupiedBox(world);
  if (!box || box.width > SMALL_SIDE || box.height > SMALL_SIDE) return undefined;
  const writer = new ByteWriter();
  writer.signed(box.x, box.y);
  writer.whole(box.width, box.height);
  const grid = emptyGrid(Number(box.width), Number(box.height), world.tree.depth);
  writer.bytes(packGrid(paintTree(grid, atOrigin(world.tree))));
  return writer.written;
}

/** A world's cells in the shortest way: as the seed of a soup, a bitmap or a tree. */
export function packContents(world: World, soup?: Soup): Uint8Array {
  const grown = soup && attempt(() => randomWorld(world.rule, world.topology, soup));
  if (grown?.ok && sameCells(grown.value, world)) {
    return section(SOUP, (writer) => {
      writer.whole(soup!.seed, soup!.width, soup!.height);
      writer.text(String(soup!.density));
    });
  }
  // A tree can beat a bitmap only where much of a board is empty.
  const sparse = isPlane(world) || occupiedCount(world) * 256n < world.grid.width * world.grid.height;
  const bitmap =
    sparse && !isPlane(world) && world.grid.words.length > SMALL_BYTES ? undefined : bitmapOf(world);
  return shortest([
    ...(bitmap ? [compressed(BITMAP, bitmap)] : []),
    ...(sparse ? [compressed(TREE, packTree(treeOf(world)))] : []),
  ]);
}

function unpackBitmap(reader: ByteReader, rule: Rule, topology: Topology): World {
  if (topology.kind !== 'plane') {
    return {
      rule,
      topology,
      generation: 0n,
      grid: unpackGrid(reader, topology.width, topology.height, rule.states),
    };
  }
  const corner = { x: reader.signed(), y: reader.signed() };
  const grid = unpackGrid(
    reader,
    boardSide('width', reader.number()),
    boardSide('height', reader.number()),
    rule.states,
  );
  return worldOfTree(rule, topology, translated(treeFromGrid(grid), corner));
}

/** Reads the rest of a link as a world at generation 0. */
export function unpackContents(
  outer: ByteReader,
  rule: Rule,
  topology: Topology,
): { world: World; soup?: Soup } {
  const [kind, reader] = decompressed(outer);
  if (kind === SOUP) {
    const soup = {
      seed: reader.number(),
      width: reader.number(),
      height: reader.number(),
      density: Number(reader.text()),
    };
    reader.end();
    return { world: randomWorld(rule, topology, soup), soup };
  }
  if (kind > TREE) refuseAltered();
  const world =
    kind === TREE
      ? worldOfTree(rule, topology, unpackTree(reader, rule.states))
      : unpackBitmap(reader, rule, topology);
  reader.end();
  return { world };
}
