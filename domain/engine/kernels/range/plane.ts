// Larger than Life on the plane. Only the part of a tile that can see a cell is stepped, so the time goes with the
// area that the objects take up, however far apart they fly.
import { countBits } from '../../../cells/arithmetic.ts';
import { depthFor } from '../../../cells/cell.ts';
import type { Quadtree } from '../../../cells/tree/quadtree.ts';
import type { RangeRule } from '../../../rules/range/range.ts';
import { behaviourOf } from '../../../rules/rule.ts';
import { rulesInTurn } from '../../../world/world.ts';
import { Overflow, type MakeRoom, type SteppingEngine } from '../kernel.ts';
import type { Adder, AdderSizes } from './adder.ts';
import type { Bounds, PlacedBitmap } from './bitmap.ts';
import { emptyBounds, occupiedIn, TileMap, type Tile } from './tiles.ts';
import { windowSide, WindowStepper } from './window-stepper.ts';

const LEAST_SIDE = 64;
/** In bytes, for the JavaScript objects of one tile. */
const TILE_OVERHEAD = 1024;
/** Empty tiles are dropped only once in this many generations, since cells often come back to one. */
const SWEEP_INTERVAL = 16;
/** Work is a window's half-words times `WindowStepper.cost`, and this much more for setting it up. */
const WINDOW_WORK = 2 ** 11;
const SLICE_WORK = 2 ** 20;

function populationOf({ cells: { across, down, halfWords }, occupied }: Tile): number {
  let population = 0;
  for (let at = occupied.top * across; at < occupied.bottom * across; at++) {
    let halfWord = 0;
    for (let i = at; i < halfWords.length; i += across * down) halfWord |= halfWords[i]!;
    population += countBits(halfWord);
  }
  return population;
}

export const rangePlane =
  (createAdder: (sizes: AdderSizes) => Adder) =>
  (rule: RangeRule, makeRoom: MakeRoom, limit: number): SteppingEngine => {
    const { reach } = behaviourOf(rule);
    const side = windowSide(reach, LEAST_SIDE);
    const across = side / 16;
    const windows = new WindowStepper(rule, across, side, createAdder);
    const map = new TileMap(side, depthFor(rule.states));
    const bytesFor = (tiles: number) =>
      windows.bytes + tiles * (TILE_OVERHEAD + 4 * across * side * depthFor(rule.states));
    let rules: readonly RangeRule[];
    let turn = 0;
    let steps = 0;
    let work = 0;
    /** The tree of the tiles as they are now, if there is one. */
    let current: Quadtree | undefined;

    function checkRoom(tiles: number): void {
      if (bytesFor(tiles) > limit) throw new Overflow();
    }

    /** Marks as active the cells that can see a box of this tile, in it and in its neighbours. */
    function activate(tile: Tile, box: Bounds): void {
      const left = box.left - reach;
      const right = box.right + reach;
      const top = box.top - rule.range;
      const bottom = box.bottom + rule.range;
      for (let dy = top < 0 ? -1 : 0; dy * side < bottom; dy++) {
        for (let dx = left < 0 ? -1 : 0; dx * side < right; dx++) {
          const { active } = map.neighbour(tile, dx, dy);
          active.left = Math.max(0, Math.min(active.left, left - dx * side));
          active.top = Math.max(0, Math.min(active.top, top - dy * side));
          active.right = Math.min(side, Math.max(active.right, right - dx * side));
          active.bottom = Math.min(side, Math.max(active.bottom, bottom - dy * side));
        }
      }
    }

    /** Steps a tile into its spare bitmap, and gives the box round the result. */
    function stepTile(tile: Tile): Bounds {
      const { left, top, right, bottom } = tile.active;
      const window = { left: left >> 4, top, right: (right + 15) >> 4, bottom };
      // Every tile with a cell in sight has just been linked to this one.
      const sources: PlacedBitmap[] = [];
      for (let dy = top < reach ? -1 : 0; dy * side < bottom + reach; dy++) {
        for (let dx = 16 * window.left < reach ? -1 : 0; dx * side < 16 * window.right + reach; dx++) {
          const near = tile.neighbours[3 * dy + dx + 4];
          if (!near?.occupied.right) continue;
          sources.push({ bitmap: near.cells, left: dx * across, top: dy * side, occupied: near.occupied });
        }
      }
      work += WINDOW_WORK + windows.cost * (window.right - window.left) * (bottom - top);
      tile.spare.halfWords.fill(0);
      windows.step(rules[turn]!, window, sources, tile.cells, tile.spare);
      return occupiedIn(tile.spare, window);
    }

    return {
      bytes: () => bytesFor(map.tiles.size),
      load(world) {
        rules = rulesInTurn(world) as RangeRule[];
        turn = Number(world.generation % BigInt(rules.length));
        work = 0;
        if (world.tree === current) return;
        const count = map.countFor(world.tree);
        checkRoom(count);
        makeRoom(bytesFor(count));
        map.load(world.tree);
        current = world.tree;
      },
      step() {
        for (const tile of map.tiles.values()) {
          if (tile.occupied.right > 0) activate(tile, tile.occupied);
          checkRoom(map.tiles.size);
        }
        if (++steps % SWEEP_INTERVAL === 0) map.sweep();
        const tiles = [...map.tiles.values()].filter(({ active }) => active.right > 0);
        const boxes = tiles.map(stepTile);
        tiles.forEach((tile, i) => {
          const { cells, spare } = tile;
          tile.cells = spare;
          tile.spare = cells;
          tile.occupied = boxes[i]!;
          tile.active = emptyBounds(side);
        });
        turn = (turn + 1) % rules.length;
        work += WINDOW_WORK;
        current = undefined;
      },
      endsSlice() {
        if (work < SLICE_WORK) return false;
        work = 0;
        return true;
      },
      population: () => [...map.tiles.values()].reduce((sum, tile) => sum + populationOf(tile), 0),
      tree() {
        current ??= map.tree();
        return current;
      },
    };
  };
