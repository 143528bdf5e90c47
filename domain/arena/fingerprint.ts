import { playerCells, type Arena } from './state.ts';

/** 32-bit FNV-1a over UTF-16 code units. */
export function checksumOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

/** Tells two states apart, down to the last bit of a position. Replays store it, so it must never change. */
export function fingerprintOf(arena: Arena): number {
  const cells = [...playerCells(arena), ...arena.ejected].flatMap(({ owner, x, y, mass }) => [
    owner,
    x,
    y,
    mass,
  ]);
  const viruses = arena.viruses.flatMap(({ x, y }) => [x, y]);
  const numbers = Float64Array.from([arena.tick, arena.random, ...cells, ...viruses]);
  return checksumOf(`${new Uint32Array(numbers.buffer).join()};${arena.food.grid.words.join()}`);
}
