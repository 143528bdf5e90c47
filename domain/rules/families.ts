import { msg, type Message } from '../text/message.ts';
import { refuse } from '../text/problem.ts';
import type { NeighbourhoodSuffix } from './arrangement.ts';
import { conditionsOfTable, tableOfConditions } from './conditions.ts';

export interface RuleParts {
  readonly table: Uint8Array;
  readonly states: number;
}

/** A way of writing rules. `read` and `write` give null for what belongs to another family. */
interface RuleFamily {
  read(text: string, quoted: string): RuleParts | null;
  write(rule: RuleParts): string | null;
}

// No Hensel letter is b, s, g, v or h, so the labels and suffixes cannot be mistaken for one.
const LIST = String.raw`(?:\d-?[acdefi-rtuw-z]*)*`;
const BIRTH = `(?<birth>${LIST})`;
const SURVIVAL = `(?<survival>${LIST})`;
const STATES = String.raw`(?:[/_][cg]?(?<states>\d+))?`;
// One label is enough to tell the halves apart. With none, survival comes first.
const SPELLINGS = [
  `b${BIRTH}(?:[/_]?s|[/_])${SURVIVAL}${STATES}`,
  `s${SURVIVAL}(?:[/_]?b|[/_])${BIRTH}${STATES}`,
  `${SURVIVAL}(?:[/_]?b|[/_])${BIRTH}${STATES}`,
  `${BIRTH}[/_]?s${SURVIVAL}${STATES}`,
  String.raw`g(?<states>\d+)[/_]?b${BIRTH}[/_]?s${SURVIVAL}`,
].map((spelling) => new RegExp(`^${spelling}(?<suffix>[vh]?)$`));

/** B/S rules, with Hensel letters or a V or H suffix, and their Generations forms. */
const birthAndSurvival: RuleFamily = {
  read(text, quoted) {
    const groups = SPELLINGS.map((spelling) => spelling.exec(text.toLowerCase())).find(Boolean)?.groups;
    if (!groups) return null;
    const { birth = '', survival = '', states = '2', suffix = '' } = groups;
    const conditions = { birth, survival, suffix: suffix.toUpperCase() as NeighbourhoodSuffix };
    return { table: tableOfConditions(conditions, quoted), states: Number(states) };
  },
  write({ table, states }) {
    const conditions = conditionsOfTable(table);
    if (!conditions) return null;
    const { birth, survival, suffix } = conditions;
    return states === 2 ? `B${birth}/S${survival}${suffix}` : `${survival}/${birth}/${states}${suffix}`;
  },
};

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const MAP_DIGITS = 86;
/** For each length of a MAP rule, the cells of a block that it looks at: all nine, the hexagon or the cross. */
const MAP_CELLS: Readonly<Record<number, readonly number[]>> = {
  [MAP_DIGITS]: [256, 128, 64, 32, 16, 8, 4, 2, 1],
  22: [256, 128, 32, 16, 8, 2, 1],
  6: [128, 32, 16, 8, 2],
};

/** The whole table in base 64, for rules that tell left from right. */
const map: RuleFamily = {
  read(text, quoted) {
    if (!/^MAP/i.test(text)) return null;
    const [, digits = '', states = '2'] =
      /^MAP([a-z\d+/]{6}|[a-z\d+/]{22}|[a-z\d+/]{86})(?:==)?(?:\/(\d+))?$/i.exec(text) ?? [];
    const cells = MAP_CELLS[digits.length];
    if (!cells)
      refuse(
        msg('The MAP rule “{rule}” must have 86 base-64 characters, for all eight neighbours.', {
          rule: quoted,
        }),
      );
    const bit = (index: number) => (BASE64.indexOf(digits[Math.floor(index / 6)]!) >> (5 - (index % 6))) & 1;
    const indexOf = (block: number) => cells.reduce((index, cell) => index * 2 + (block & cell ? 1 : 0), 0);
    return {
      table: Uint8Array.from({ length: 512 }, (_, block) => bit(indexOf(block))),
      states: Number(states),
    };
  },
  write({ table, states }) {
    const digit = (at: number) =>
      BASE64[[0, 1, 2, 3, 4, 5].reduce((sum, i) => sum * 2 + (table[at * 6 + i] ?? 0), 0)];
    return `MAP${Array.from({ length: MAP_DIGITS }, (_, at) => digit(at)).join('')}${states === 2 ? '' : `/${states}`}`;
  },
};

/** In order of preference for writing; the last can write any table. */
export const FAMILIES: readonly RuleFamily[] = [birthAndSurvival, map];

/** Families that exist elsewhere, recognised only so that they can be refused by name. */
export const OTHER_FAMILIES: readonly (readonly [RegExp, Message])[] = [
  [/^R\d+,C\d+|^\d+,\d+,\d+,\d+,\d+$|^r\d+b\d+t\d+s/i, msg('a Larger than Life rule')],
  [/^W\d+$/i, msg('a one-dimensional Wolfram rule')],
  [/^MS?,?D?\d+[,;]/i, msg('a Margolus rule')],
  [/^B[\dxyz]*\/?S[\dxyz]*L[EVIO]?$/i, msg('a triangular rule')],
  [/^B[\dopm-]*\/?S[\dopm-]*H$/i, msg('an isotropic hexagonal rule')],
  [/^B[\d-a-z]*\/?S.*\|/i, msg('an alternating rule')],
  [
    /^(wireworld|jvn29|nobili32|hutton32|langtons-|codd|banks-|byl-|evoloop|sdsr|turmite|perrier)|\.(rule|table|tree)$/i,
    msg('a rule table'),
  ],
];
