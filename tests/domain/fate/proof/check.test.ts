import { describe, expect, it } from 'vitest';
import { point } from '../../../../domain/cells/geometry.ts';
import { treeCells } from '../../../../domain/cells/tree/walk.ts';
import { advance } from '../../../../domain/engine/advance.ts';
import { stayApart } from '../../../../domain/fate/proof/apart.ts';
import { provenOrder, provesEscape } from '../../../../domain/fate/proof/check.ts';
import { proveGrowth } from '../../../../domain/fate/proof/growth.ts';
import { periodsLater } from '../../../../domain/fate/proof/proof.ts';
import { Search } from '../../../../domain/fate/search.ts';
import { finished } from '../../../../domain/fate/work.ts';
import { setCells } from '../../../../domain/world/edit.ts';
import * as is from '../patterns.ts';

const { life, scene } = is;

describe('shapes that stay apart', () => {
  const dot = (x, y, dx, dy) => ({ corners: [point(x, y)], velocities: [point(dx, dy)] });

  it('agrees with following two dots', () => {
    const range = [-3, -2, -1, 0, 1, 2, 3];
    const cases = range.flatMap((x) =>
      range.flatMap((y) => range.flatMap((dx) => range.map((dy) => [3 * x, 2 * y, dx, dy]))),
    );
    // In steps of a sixtieth, which land on every time at which a dot can touch the square round the other.
    const times = Array.from({ length: 1200 }, (_, i) => i);
    for (const [x, y, dx, dy] of cases) {
      const meets = times.some((t) => Math.max(Math.abs(60 * x + t * dx), Math.abs(60 * y + t * dy)) <= 120);
      expect(stayApart(dot(0, 0, 0, 0), dot(x, y, dx, dy), 2n)).toBe(!meets);
    }
  });
});

describe('a proof of escape', () => {
  const body = (piece, period, dx, dy) => ({ cells: life(piece).tree, period, move: point(dx, dy) });
  const holds = (pieces, bodies) => finished(provesEscape(life(...pieces), { bodies }));
  const withBlockAt = (x, y) => {
    const block = [is.BLOCK, x, y];
    return holds([is.GLIDER, block], [body(is.GLIDER, 4, 1, 1), body(block, 1, 0, 0)]);
  };

  it('holds for a glider that leaves a block behind, or passes wide of one', () => {
    expect(withBlockAt(-10, -10)).toBe(true);
    expect(withBlockAt(10n ** 30n + 20n, 10n ** 30n)).toBe(true);
  });

  it.each([10n, 10n ** 6n, 10n ** 30n])('is refused with a block %d cells down the lane', (distance) => {
    expect(withBlockAt(distance, distance)).toBe(false);
  });

  it('is refused for a wrong period, a wrong move or a cell left out', () => {
    expect(holds([is.GLIDER], [body(is.GLIDER, 4, 1, 1)])).toBe(true);
    expect(holds([is.GLIDER], [body(is.GLIDER, 2, 1, 1)])).toBe(false);
    expect(holds([is.GLIDER], [body(is.GLIDER, 4, -1, 1)])).toBe(false);
    expect(holds([is.GLIDER], [body(is.GLIDER, 0, 0, 0)])).toBe(false);
    expect(holds([is.GLIDER, [is.BLOCK, 50, 50]], [body(is.GLIDER, 4, 1, 1)])).toBe(false);
  });

  it('is refused for neighbours that touch only in a later phase', () => {
    const [first, second] = [is.BLINKER, [is.BLINKER, 0, 3]];
    expect(holds([first, second], [body(first, 2, 0, 0), body(second, 2, 0, 0)])).toBe(false);
  });

  it('is refused on a tube, where a ship comes round again', () => {
    const world = scene('B3/S23:T0,40', is.GLIDER);
    expect(finished(provesEscape(world, { bodies: [body(is.GLIDER, 4, 1, 1)] }))).toBe(false);
  });
});

describe('a proof of growth', () => {
  const gun = life(is.GOSPER_GUN);
  const found = finished(proveGrowth(new Search(gun, 1), gun, 1, 30));
  const proof = periodsLater(found, 1024n);
  const world = advance(gun, found.generation + 1024n * BigInt(found.period));
  const orderOf = (of, claim) => finished(provenOrder(of, claim));

  /** The same claim with something still added, to the world and to the proof. */
  function withStill(body, x, y) {
    const cells = [...treeCells(life([body, x, y]).tree)];
    const pieces = [...proof.pieces, { cells, moves: [point(0, 0)], steps: 0n }];
    return orderOf(setCells(world, cells), { ...proof, pieces });
  }

  it('holds for a gun, also with a block well off its lane', () => {
    expect(orderOf(world, proof)).toBe(1);
    expect(withStill(is.BLOCK, 10n ** 12n + 5000n, 10n ** 12n)).toBe(1);
  });

  it.each([10n ** 5n, 10n ** 12n, 10n ** 40n])(
    'is refused with an eater %d cells down the lane',
    (distance) => {
      expect(withStill(is.EATER, 44n + distance, 30n + distance)).toBe(0);
    },
  );

  it('is refused if a part that is said to be still is not', () => {
    expect(withStill(is.R_PENTOMINO, -5000, 0)).toBe(0);
  });

  it('is refused for another generation, another period or a piece left out', () => {
    expect(orderOf(advance(world, 1), proof)).toBe(0);
    expect(orderOf(world, { ...proof, period: 2 * proof.period })).toBe(0);
    expect(orderOf(world, { ...proof, pieces: proof.pieces.slice(1) })).toBe(0);
  });

  it('shows no growth for a ship that is passed off as a stream', () => {
    const cells = [...treeCells(life(is.GLIDER).tree)];
    const pieces = [{ cells, moves: [point(1, 1), point(1, 1)], steps: 0n }];
    expect(orderOf(life(is.GLIDER), { period: 4, pieces })).toBe(0);
  });
});
