import { RULE_ALIASES } from './aliases.ts';

export interface NamedRule {
  readonly name: string;
  /** In canonical form, so that it can be compared with `Rule.notation`. */
  readonly notation: string;
  /** A Larger than Life rule keeps the notation that it came in, so it has a second canonical form. */
  readonly hrot?: string;
}

/** The rules of the menu. `parseRule` also accepts their names. */
export const NAMED_RULES: readonly NamedRule[] = [
  { name: 'Life', notation: 'B3/S23' },
  { name: 'Modified Life', notation: 'B2/S345' },
  { name: 'HighLife', notation: 'B36/S23' },
  { name: 'Day & Night', notation: 'B3678/S34678' },
  { name: 'Seeds', notation: 'B2/S' },
  { name: 'Life without Death', notation: 'B3/S012345678' },
  { name: 'Maze', notation: 'B3/S12345' },
  { name: '2×2', notation: 'B36/S125' },
  { name: 'Morley', notation: 'B368/S245' },
  { name: 'Replicator', notation: 'B1357/S1357' },
  { name: 'Diamoeba', notation: 'B35678/S5678' },
  { name: 'Anneal', notation: 'B4678/S35678' },
  { name: 'tlife', notation: 'B3/S2-i34q' },
  { name: 'Brian’s Brain', notation: '/2/3' },
  { name: 'Star Wars', notation: '345/2/4' },
  { name: 'Bosco', notation: 'R5,C0,M1,S34..58,B34..45,NM', hrot: 'R5,C0,S33-57,B34-45' },
  { name: 'Waffle', notation: 'R7,C0,M1,S100..200,B75..170,NM', hrot: 'R7,C0,S99-199,B75-170' },
  { name: 'Globe', notation: 'R8,C0,M0,S163..223,B74..252,NM', hrot: 'R8,C0,S163-223,B74-252' },
];

export const nameOfRule = (notation: string): string | undefined =>
  NAMED_RULES.find((rule) => rule.notation === notation || rule.hrot === notation)?.name;

const simplified = (name: string) =>
  name
    .toLowerCase()
    .replace('&', 'and')
    .replace('×', 'x')
    .replace(/['’_\s-]/g, '')
    .replace(/^conways?(gameof)?(life)?$/, 'life');

const NOTATIONS = new Map([
  ...NAMED_RULES.map(({ name, notation }) => [simplified(name), notation] as const),
  ...Object.entries(RULE_ALIASES).map(([name, notation]) => [simplified(name), notation] as const),
]);

/** The rule of this name, in the menu or not. Case, spaces and apostrophes do not matter. */
export const notationOfName = (name: string): string | undefined => NOTATIONS.get(simplified(name));
