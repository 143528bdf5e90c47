import { MAX_STATES } from '../../cells/cell.ts';
import { msg } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import type { NeighbourhoodSuffix } from './arrangement.ts';
import { CENTRE_BIT, type BlockRule } from './block.ts';
import { conditionsOfTable, tableOfConditions } from './conditions.ts';

/** With a `notation`, the rule keeps that spelling, though another could write its table. */
type BlockParts = Pick<BlockRule, 'table' | 'states'> & { readonly notation?: string };

const MAX_LENGTH = 400;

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
function readBirthAndSurvival(text: string, quoted: string): BlockParts | null {
  const groups = SPELLINGS.map((spelling) => spelling.exec(text.toLowerCase())).find(Boolean)?.groups;
  if (!groups) return null;
  const { birth = '', survival = '', states = '2', suffix = '' } = groups;
  const conditions = { birth, survival, suffix: suffix.toUpperCase() as NeighbourhoodSuffix };
  return { table: tableOfConditions(conditions, quoted), states: Number(states) };
}

function writeBirthAndSurvival({ table, states }: BlockParts): string | null {
  const conditions = conditionsOfTable(table);
  if (!conditions) return null;
  const { birth, survival, suffix } = conditions;
  return states === 2 ? `B${birth}/S${survival}${suffix}` : `${survival}/${birth}/${states}${suffix}`;
}

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** The cells of a block that a MAP rule looks at, from the highest bit of an index to the lowest. */
const SQUARE = [256, 128, 64, 32, 16, 8, 4, 2, 1];
const HEXAGON = [256, 128, 32, 16, 8, 2, 1];
const CROSS = [128, 32, 16, 8, 2];
/**
 * Golly and LifeViewer put the hexagon's bottom row first in a plain rule of two states. Golly keeps to reading order
 * wherever the string goes on, with a number of states (even 2) or with History.
 */
const PLAIN_HEXAGON = [2, 1, 32, 16, 8, 256, 128];

/** By the number of digits. */
const MAP_CELLS: Readonly<Record<number, readonly number[]>> = { 86: SQUARE, 22: HEXAGON, 6: CROSS };

function writeMap({ table, states }: BlockParts, cells: readonly number[]): string {
  const size = 2 ** cells.length;
  const blockAt = (index: number) =>
    cells.reduce((block, cell, place) => (index & (size >> (place + 1)) ? block | cell : block), 0);
  const bit = (index: number) => (index < size ? table[blockAt(index)]! : 0);
  const digit = (at: number) => BASE64[[0, 1, 2, 3, 4, 5].reduce((sum, i) => sum * 2 + bit(at * 6 + i), 0)];
  const digits = Array.from({ length: Math.ceil(size / 6) }, (_, at) => digit(at));
  return `MAP${digits.join('')}${states === 2 ? '' : `/${states}`}`;
}

/** A rule's table as a MAP string of the hexagon, or of the whole square. */
export const mapNotation = (parts: BlockParts, isHexagonal: boolean): string =>
  writeMap(parts, !isHexagonal ? SQUARE : parts.states === 2 ? PLAIN_HEXAGON : HEXAGON);

export const isPlainHexagonalMap = (text: string): boolean => /^MAP[a-z\d+/]{22}(?:==)?$/i.test(text);

/** What a rule string that 0.1.0 stored is written as now. That release took every hexagon in reading order. */
export const fromReleasedNotation = (text: string): string =>
  isPlainHexagonalMap(text) ? `${text}/2` : text;

/** A two-state rule as it is written before History, Super or Investigator. */
export function notationBeforeMarking(rule: BlockRule): string {
  if (isPlainHexagonalMap(rule.notation)) return writeMap(rule, HEXAGON);
  return rule.notation === 'B3/S23' ? 'Life' : rule.notation;
}

/** The whole table in base 64, for rules that tell left from right. */
function readMap(text: string, quoted: string): BlockParts | null {
  if (!/^MAP/i.test(text)) return null;
  const [, digits = '', states = '2'] =
    /^MAP([a-z\d+/]{6}|[a-z\d+/]{22}|[a-z\d+/]{86})(?:==)?(?:\/[cg]?(\d+))?$/i.exec(text) ?? [];
  const cells = isPlainHexagonalMap(text) ? PLAIN_HEXAGON : MAP_CELLS[digits.length];
  if (!cells)
    refuse(
      msg(
        'The MAP rule “{rule}” must have 86, 22 or 6 base-64 characters, for eight, six or four neighbours.',
        {
          rule: quoted,
        },
      ),
    );
  const bit = (index: number) => (BASE64.indexOf(digits[Math.floor(index / 6)]!) >> (5 - (index % 6))) & 1;
  const indexOf = (block: number) => cells.reduce((index, cell) => index * 2 + (block & cell ? 1 : 0), 0);
  const table = Uint8Array.from({ length: 512 }, (_, block) => bit(indexOf(block)));
  const parts = { table, states: Number(states) };
  if (cells === SQUARE) return parts;
  return { ...parts, notation: cells === CROSS ? writeMap(parts, CROSS) : mapNotation(parts, true) };
}

/** Wolfram's rules of one dimension. Live cells stay, and each row is born from the three cells above it. */
function readWolfram(text: string, quoted: string): BlockParts | null {
  if (!/^W\d+$/i.test(text)) return null;
  const code = Number(text.slice(1));
  if (code > 254 || code % 2 === 1) {
    refuse(msg('The Wolfram rule “{rule}” must have an even number from 0 to 254.', { rule: quoted }));
  }
  const table = Uint8Array.from({ length: 512 }, (_, block) =>
    block & CENTRE_BIT ? 1 : (code >> (block >> 6)) & 1,
  );
  return { table, states: 2, notation: `W${code}` };
}

/** The rule with this table, under its canonical notation. */
export function blockRule(parts: BlockParts): BlockRule {
  const notation = writeBirthAndSurvival(parts) ?? writeMap(parts, SQUARE);
  return { notation, ...parts };
}

export function readBlockRule(text: string, quoted: string): BlockRule | null {
  if (text.length > MAX_LENGTH) return null;
  const parts = readBirthAndSurvival(text, quoted) ?? readWolfram(text, quoted) ?? readMap(text, quoted);
  if (!parts) return null;
  if (parts.states > 2 && parts.states <= MAX_STATES && parts.table[0]) {
    refuse(msg('The rule “{rule}” has B0, which a Generations rule cannot have.', { rule: quoted }));
  }
  return blockRule(parts);
}
