import * as v from 'valibot';
import { MAX_PLAYER } from './arena.ts';
import type { ArenaSettings } from './settings.ts';

export const between = (least: number, most: number) =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
export const wholeBetween = (least: number, most: number) => v.pipe(between(least, most), v.integer());
export const UINT32 = wholeBetween(0, 0xffff_ffff);
export const PLAYER_NUMBER = wholeBetween(0, MAX_PLAYER);

/** What the mechanics can run on, in the order in which the checksum reads them. */
const SETTING_RANGES = v.object({
  ticksPerSecond: wholeBetween(1, 120),
  size: wholeBetween(500, 60_000),
  startMass: between(1, 10_000),
  radiusFactor: between(1, 100),
  speed: between(0, 1000),
  slowing: between(0, 1),
  lead: between(0, 10_000),
  eatRatio: between(1.01, 10),
  overlap: between(0, 1),
  splitMass: between(2, 100_000),
  splitDistance: between(0, 10_000),
  splitSpeedFactor: between(0, 100),
  maxCells: wholeBetween(1, 64),
  mergeDelay: between(0, 3600),
  ejectMass: between(2, 100_000),
  ejectedMass: between(1, 10_000),
  ejectCost: between(0, 10_000),
  ejectDistance: between(0, 10_000),
  ejectSpeedFactor: between(0, 100),
  viruses: wholeBetween(0, 1000),
  virusMass: between(1, 100_000),
  decay: between(0, 1),
  decayStep: between(1, 1e12),
  safeDistance: between(0, 10_000),
  pellets: wholeBetween(0, 100_000),
  pelletMass: between(0, 1000),
  pelletSpacing: between(20, 500),
  sowingsPerTick: wholeBetween(0, 1000),
  ticksPerGeneration: wholeBetween(1, 1000),
  livingFood: v.boolean(),
  sweptContact: v.boolean(),
  aimAheadAtRest: v.boolean(),
});

export const SETTING_NAMES = Object.keys(SETTING_RANGES.entries) as (keyof ArenaSettings)[];

export const SETTINGS = v.pipe(
  SETTING_RANGES,
  v.forward(
    v.check(({ ejectMass, ejectedMass, ejectCost }) => ejectMass > ejectedMass + ejectCost),
    ['ejectMass'],
  ),
);
