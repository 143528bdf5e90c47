import { msg, type Message } from '../text/message.ts';
import type { Problem } from '../text/problem.ts';
import { RULE_ALIASES } from './aliases.ts';

export type RuleFamily = 'life' | 'generations' | 'marked' | 'machines' | 'range' | 'lattices';

export interface NamedRule {
  readonly name: string;
  /** In canonical form, so that it can be compared with `Rule.notation`. */
  readonly notation: string;
  /** A Larger than Life rule keeps the notation that it came in, so it has a second canonical form. */
  readonly hrot?: string;
  /** Its group in the menu; `life` if absent. */
  readonly family?: RuleFamily;
}

/** The rules of the menu. `ruleOf` also accepts their names. */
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
  { name: 'Brian’s Brain', notation: '/2/3', family: 'generations' },
  { name: 'Star Wars', notation: '345/2/4', family: 'generations' },
  { name: 'Bosco', notation: 'R5,C0,M1,S34..58,B34..45,NM', hrot: 'R5,C0,S33-57,B34-45', family: 'range' },
  {
    name: 'Waffle',
    notation: 'R7,C0,M1,S100..200,B75..170,NM',
    hrot: 'R7,C0,S99-199,B75-170',
    family: 'range',
  },
  {
    name: 'Globe',
    notation: 'R8,C0,M0,S163..223,B74..252,NM',
    hrot: 'R8,C0,S163-223,B74-252',
    family: 'range',
  },
  { name: 'LifeHistory', notation: 'LifeHistory', family: 'marked' },
  { name: 'LifeSuper', notation: 'LifeSuper', family: 'marked' },
  { name: 'WireWorld', notation: 'WireWorld', family: 'machines' },
  { name: 'Langton’s ant', notation: 'Langtons-Ant', family: 'machines' },
  { name: 'Von Neumann', notation: 'JvN29', family: 'machines' },
  { name: 'Nobili32', notation: 'Nobili32', family: 'machines' },
  { name: 'Hutton32', notation: 'Hutton32', family: 'machines' },
  { name: 'Hexagonal Life', notation: 'B2/S34H', family: 'lattices' },
  { name: 'Triangular Life', notation: 'R1,C0,S4-6,B4,NL', family: 'lattices' },
];

export const nameOfRule = (notation: string): string | undefined =>
  NAMED_RULES.find((rule) => rule.notation === notation || rule.hrot === notation)?.name;

/** The same for all the ways in which people write one name. */
export const nameKey = (name: string): string =>
  name
    .toLowerCase()
    .replace('&', 'and')
    .replace('×', 'x')
    .replace(/['’\s]/g, '')
    // Only between words: Conway-- is another rule than Conway.
    .replace(/(?<=[^_-])[_-](?=[^_-])/g, '')
    .replace(/^conways?(gameof)?(life)?$/, 'life');

const NOTATIONS = new Map([
  ...NAMED_RULES.map(({ name, notation }) => [nameKey(name), notation] as const),
  ...Object.entries(RULE_ALIASES).map(([name, notation]) => [nameKey(name), notation] as const),
]);

/** The rule of this name, in the menu or not. Case, spaces and apostrophes do not matter. */
export const notationOfName = (name: string): string | undefined => NOTATIONS.get(nameKey(name));

/** A name must be able to stand in an RLE header, and to be a file's name. */
export const isRuleName = (name: string): boolean =>
  /^[^\s\p{Cc}:/\\=#]{1,250}$/u.test(name) && !/^[,;$!]|[,;$!]$/.test(name);

export const missingRule = (rule: string): Message =>
  msg(
    '“{rule}” is not a rule that Petri knows. Write one like B3/S23, or supply the rule file {rule}.rule, whose text can follow the “!” of an RLE.',
    { rule },
  );

function nameIn({ template, values = {} }: Message): string | undefined {
  if (template === missingRule('').template) return values.rule as string;
  const inner = Object.values(values).find((value) => typeof value === 'object');
  return inner && nameIn(inner);
}

/** The name of the rule whose file would put this problem right, if any would. */
export const missingRuleIn = (problem: Problem): string | undefined => nameIn(problem.text);
