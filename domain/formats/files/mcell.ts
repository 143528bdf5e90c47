// The format of Mirek's Cellebration, in which every line has a tag.
import { ALIVE } from '../../cells/cell.ts';
import { treeBounds } from '../../cells/tree/measure.ts';
import { excerpt, msg } from '../../text/message.ts';
import type { ReadCells } from '../reading/assemble.ts';
import { CUT_OFF, isProse, type Input } from '../reading/input.ts';
import type { Excerpt } from '../reading/notes.ts';
import { Painter } from '../reading/painter.ts';
import { settingOf, type Setting } from '../reading/setting.ts';
import type { Format } from './format.ts';

const SIGNATURE = /^#MCell\b/i;
/** The games whose `#RULE` is an ordinary rule string or name. */
const GAMES = /^(?:Life|Generations|Larger than Life|Special rules)$/i;
/** A count, a prefix from a to j that adds 24 to 240 to the state, and a mark. */
const RUN = /^([1-9]\d{0,8})?(?:([a-j]?)([A-X])|[.$])$/;
const STATES_PER_PREFIX = 24;

/** A letter's place in the alphabet, from 1. */
const rank = (letter: string) => parseInt(letter, 36) - 9;

type Tags = Map<string, Excerpt[]>;

function readTags(input: Input): Tags {
  const tags: Tags = new Map();
  for (const line of input.lines()) {
    const [lead = '', name = ''] = /^#(L|[A-Z]+)\s*/i.exec(line.text) ?? [];
    const tag = name.toUpperCase();
    if (tag === 'MCELL' && tags.has(tag)) {
      input.noticeMorePatterns(line.at);
      break;
    }
    if (/^[CDNO]$/.test(tag)) {
      if (line.text !== lead) input.notes.add(line);
    } else if (tag) {
      if (!tags.has(tag)) tags.set(tag, []);
      tags.get(tag)!.push({ text: line.text.slice(lead.length), at: line.at + lead.length });
    } else if (line.text) {
      // A row that mail has wrapped has lost its tag.
      if (tags.has('L') && !isProse(line.text, /[\d.$A-X]/g)) input.refuseLine(line);
      input.skip(line);
    }
  }
  return tags;
}

function boardSuffix(input: Input, tags: Tags): string {
  const board = tags.get('BOARD')?.[0];
  if (!board) return '';
  const [, width, height] = /^(\d+)\s*x\s*(\d+)$/i.exec(board.text) ?? input.refuseLine(board);
  const wraps = tags.get('WRAP')?.[0]?.text === '1';
  return `:${wraps ? 'T' : 'P'}${width},${height}`;
}

/** `#GOLLY` gives the rule in Golly's notation, in place of `#GAME` and `#RULE`. */
function declareRule(input: Input, tags: Tags): void {
  const [golly, game, own] = ['GOLLY', 'GAME', 'RULE'].map((tag) => tags.get(tag)?.[0]);
  if (!golly && game && !GAMES.test(game.text) && !input.options.rule) {
    input.refuse(msg('Petri does not run MCell’s “{game}” rules.', { game: excerpt(game.text) }), game.at);
  }
  const { text, at } = golly ?? own ?? { text: 'Life', at: 0 };
  input.notes.declaredRule = { text: text.includes(':') ? text : text + boardSuffix(input, tags), at };
}

function paintRows(input: Input, rows: Excerpt[], setting: Setting): Painter {
  const painter = new Painter(setting.depth);
  let [x, y] = [0, 0];
  // A run may be broken across lines.
  let pending = '';
  for (const { text, at } of rows) {
    input.reportProgress(at);
    for (const { 0: piece, index } of text.matchAll(/\d+|\S/g)) {
      pending += piece;
      if (/^\d{0,9}[a-j]?$/.test(pending)) continue;
      const run = RUN.exec(pending) ?? input.refuseLine({ text: pending, at: at + index });
      const [, digits = 1, prefix, letter] = run;
      const count = Number(digits);
      pending = '';
      if (piece === '$') {
        x = 0;
        y += count;
        continue;
      }
      if (letter) {
        const written = (prefix ? rank(prefix) * STATES_PER_PREFIX : 0) + rank(letter);
        // Under a two-state rule, MCell's higher states are the ages of live cells.
        const isAge = setting.rule.states === 2 && !setting.dropsHistory && !input.options.rule;
        painter.run(x, y, count, isAge ? ALIVE : setting.stateOf(written, at + index));
      }
      x += count;
    }
  }
  if (pending) input.refuse(CUT_OFF, input.text.length);
  return painter;
}

function readMcell(input: Input): ReadCells {
  const tags = readTags(input);
  declareRule(input, tags);
  const setting = settingOf(input);
  const diversity = tags.get('DIV')?.find(({ text }) => /^#SYSTEM,act=1/i.test(text));
  if (diversity)
    input.notice(msg('MCell’s diversities, such as noise and black holes, were left out.'), diversity.at);
  const rows = tags.get('L') ?? input.refuse(CUT_OFF, input.text.length);
  const tree = paintRows(input, rows, setting).finish();
  const bounds = treeBounds(tree);
  const frame = bounds ? { width: Number(bounds.width), height: Number(bounds.height) } : undefined;
  return { tree, setting, frame };
}

export const mcell = {
  name: 'mcell',
  label: 'MCell',
  extensions: ['mcl'],
  bySignature: ({ text }) => (SIGNATURE.test(text) ? 0 : undefined),
  read: readMcell,
} as const satisfies Format;
