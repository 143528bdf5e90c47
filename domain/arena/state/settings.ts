/**
 * Every figure of the mechanics. A replay stores them all, so they can be retuned freely.
 * Lengths are in world units, speeds in units a tick and delays in seconds.
 */
export const DEFAULT_SETTINGS = {
  ticksPerSecond: 25,
  size: 6000,
  startMass: 10,
  /** A cell's radius is this times the square root of its mass. */
  radiusFactor: 10,
  /** The speed at the start mass; it falls as radius to the power of `-slowing`. */
  speed: 16,
  slowing: 0.44,
  /** How far the average point may lead, beyond twice the radius of the player's whole mass. */
  lead: 80,
  eatRatio: 1.3,
  /** The share of its width by which a cell must lie inside another to be eaten or to merge. */
  overlap: 0.65,
  /** Eating and viruses count anywhere along a tick's path, and not only where the cells stop. */
  sweptContact: true,
  /** With the pointer on the player's centre, every cell splits and ejects the way that the player last travelled. */
  aimAheadAtRest: true,
  splitMass: 36,
  splitDistance: 380,
  splitSpeedFactor: 4,
  maxCells: 16,
  mergeDelay: 15,
  ejectMass: 32,
  ejectedMass: 12,
  ejectCost: 3,
  ejectDistance: 380,
  ejectSpeedFactor: 3,
  viruses: 16,
  virusMass: 100,
  /** The share of mass lost in a second. It grows by as much again for each `decayStep` of a player's score. */
  decay: 0.001,
  decayStep: 200,
  safeDistance: 700,
  pellets: 3000,
  pelletMass: 1,
  pelletSpacing: 40,
  sowingsPerTick: 4,
  livingFood: false,
  ticksPerGeneration: 10,
};

export type ArenaSettings = Readonly<typeof DEFAULT_SETTINGS>;

/** Life needs room for its patterns to move, so living pellets are fewer and richer. */
export const LIVING_SETTINGS: ArenaSettings = {
  ...DEFAULT_SETTINGS,
  livingFood: true,
  pellets: 1900,
  pelletSpacing: 30,
  sowingsPerTick: 1,
};

export const settingsFor = (livingFood: boolean): ArenaSettings =>
  livingFood ? LIVING_SETTINGS : DEFAULT_SETTINGS;
