import type { PeriodMap } from '../../domain/fate/index.ts';

const STATOR = 0x7d858f;
/** From the whole period down. They stand out from a light board and from a dark one. */
const ROTOR = [
  0xe8710a, 0x3b82f6, 0xd6409f, 0x22a55b, 0x9467f0, 0xcaa400, 0x16aec4, 0xe5484d, 0x8a9a2b, 0xa9744f,
];

/** As 0xRRGGBB, in the order of the map's periods. */
export const periodColours = ({ periods }: PeriodMap): number[] =>
  periods.map(({ period }, i) => (period === 1 ? STATOR : ROTOR[(periods.length - 1 - i) % ROTOR.length]!));

export const cssColour = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;
