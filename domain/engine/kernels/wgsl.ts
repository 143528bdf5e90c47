// A block rule's circuit as a compute shader, which steps a torus or a walled board by one generation.
import { depthFor } from '../../cells/cell.ts';
import type { Grid } from '../../cells/grid.ts';
import { isBlockRule, type BlockRule } from '../../rules/block/block.ts';
import type { Rule } from '../../rules/rule.ts';
import { isPlane, type FiniteWorld, type World } from '../../world/world.ts';
import { AND, AND_NOT, circuitOf, INPUTS, NOT, OR, XOR } from '../circuits/circuit.ts';

/** An invocation steps a column one word wide and this many rows tall, so it reads most rows once and not three times. */
const ROWS = 8;
const WORKGROUP = { across: 32, down: 4 };

const OPERATORS: Record<number, string> = { [AND]: '&', [AND_NOT]: '& ~', [OR]: '|', [XOR]: '^' };

export const suitsShader = (world: World): world is FiniteWorld =>
  !isPlane(world) && !world.topology.surface && isBlockRule(world.rule);

/** The shader's `Board`. */
export function shaderUniforms(world: FiniteWorld): Int32Array {
  const { width, height, stride } = world.grid;
  return Int32Array.of(width, height, stride, world.topology.kind === 'torus' ? 1 : 0);
}

export const shaderWorkgroups = ({ stride, height }: Grid): [across: number, down: number] => [
  Math.ceil(stride / WORKGROUP.across),
  Math.ceil(height / ROWS / WORKGROUP.down),
];

function gatesOf({ table }: BlockRule): string {
  const wire = (index: number) =>
    index < INPUTS ? `${['north', 'middle', 'south'][Math.floor(index / 3)]}[${index % 3}]` : `wire${index}`;
  const circuit = circuitOf(table);
  const gates = circuit.map(([operation, a, b], i) => {
    const value = operation === NOT ? `~${wire(a)}` : `${wire(a)} ${OPERATORS[operation]} ${wire(b)}`;
    return `let ${wire(INPUTS + i)} = ${value};`;
  });
  return `${gates.join('\n')}\nreturn ${wire(INPUTS + circuit.length - 1)};`;
}

/** Its bindings are the `Board`, the cells as `Grid.words` has them, and room for the next generation. */
export const shaderOf = (rule: Rule): string => /* wgsl */ `
const DEPTH = ${depthFor(rule.states)};
const LAST_STATE = ${rule.states - 1}u;

struct Board { width: i32, height: i32, stride: i32, wraps: i32 }

@group(0) @binding(0) var<uniform> board: Board;
@group(0) @binding(1) var<storage, read> cells: array<u32>;
@group(0) @binding(2) var<storage, read_write> next: array<u32>;

fn inPlane(plane: i32, at: i32) -> i32 { return plane * board.height * board.stride + at; }

fn dying(at: i32) -> u32 {
  var bits = 0u;
  for (var plane = 1; plane < DEPTH; plane++) { bits |= cells[inPlane(plane, at)]; }
  return bits;
}

fn live(at: i32) -> u32 { return cells[at] & ~dying(at); }

// The live cells of a word's west neighbours, its own, and its east neighbours'.
fn row(x: i32, wanted: i32) -> vec3u {
  var y = wanted;
  if (y < 0 || y == board.height) {
    if (board.wraps == 0) { return vec3u(); }
    y = select(0, board.height - 1, y < 0);
  }
  let start = y * board.stride;
  let lastBit = u32(board.width - 1) & 31;
  let centre = live(start + x);
  var west = centre << 1;
  var east = centre >> 1;
  if (x > 0) { west |= live(start + x - 1) >> 31; }
  else if (board.wraps == 1) { west |= live(start + board.stride - 1) >> lastBit; }
  if (x < board.stride - 1) { east |= live(start + x + 1) << 31; }
  else if (board.wraps == 1) { east |= (live(start) & 1) << lastBit; }
  return vec3u(west, centre, east);
}

// The cells whose neighbours allow life.
fn fitting(north: vec3u, middle: vec3u, south: vec3u) -> u32 {
${gatesOf(rule as BlockRule)}
}

// A cell that does not live counts up through the dying states, and from the last goes back to 0.
fn write(at: i32, living: u32) {
  if (DEPTH == 1) { next[at] = living; return; }
  var young = 0u;
  for (var plane = 0; plane < DEPTH; plane++) {
    young |= cells[inPlane(plane, at)] ^ (0 - ((LAST_STATE >> u32(plane)) & 1));
  }
  let ageing = young & (dying(at) | cells[at]) & ~living;
  var carry = ~0u;
  for (var plane = 0; plane < DEPTH; plane++) {
    let bits = cells[inPlane(plane, at)];
    next[inPlane(plane, at)] = (ageing & (bits ^ carry)) | select(0, living, plane == 0);
    carry &= bits;
  }
}

@compute @workgroup_size(${WORKGROUP.across}, ${WORKGROUP.down})
fn main(@builtin(global_invocation_id) id: vec3u) {
  let x = i32(id.x);
  let top = i32(id.y) * ${ROWS};
  if (x >= board.stride || top >= board.height) { return; }
  let onBoard = ~0u >> u32(max(0, (x + 1) * 32 - board.width));
  var north = row(x, top - 1);
  var middle = row(x, top);
  for (var y = top; y < min(top + ${ROWS}, board.height); y++) {
    let south = row(x, y + 1);
    let at = y * board.stride + x;
    write(at, fitting(north, middle, south) & onBoard & ~dying(at));
    north = middle;
    middle = south;
  }
}`;
