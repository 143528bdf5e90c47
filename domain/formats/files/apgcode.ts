import { ORIGIN } from '../../cells/geometry.ts';
import { sameTree } from '../../cells/tree/quadtree.ts';
import { atOrigin, translated } from '../../cells/tree/transform.ts';
import { bornFromNothing, hasMarkings, plainRuleOf } from '../../rules/rule.ts';
import { excerpt, msg, type Message } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import { alignedWith } from '../../world/areas.ts';
import { withRule } from '../../world/edit.ts';
import { PLANE } from '../../world/topology.ts';
import {
  boundingBox,
  isPlane,
  liveCells,
  parityOf,
  population,
  rulesInTurn,
  treeOf,
  worldOfTree,
  type World,
} from '../../world/world.ts';
import { APGCODE, cellsOfSpelling, leastSpelling, prefixOf } from '../apgcode.ts';
import type { About } from '../pattern.ts';
import type { ReadCells } from '../reading/assemble.ts';
import { isComment, type Input } from '../reading/input.ts';
import { Painter } from '../reading/painter.ts';
import { settingOf } from '../reading/setting.ts';
import type { Format } from './format.ts';

const MAX_CODE_LENGTH = 1_000_000;

function readApgcode(input: Input, start: number): ReadCells {
  const { text, notes } = input;
  const [whole, kind, number, written = '', rule] = APGCODE.exec(text.slice(start))!;
  const code = written.toLowerCase();
  const quoted = { code: excerpt(whole) };
  if (!kind)
    input.refuse(msg('The apgcode “{code}” holds no cells: only xs, xp and xq codes do.', quoted), start);
  const codeStart = start + whole.indexOf('_') + 1;
  const stray = code.search(/[^a-z\d_]/);
  if (stray >= 0) input.refuseCharacter(codeStart + stray);
  if (code.length > MAX_CODE_LENGTH) {
    input.refuse(
      msg('The apgcode is too long: the limit is {limit} characters.', { limit: MAX_CODE_LENGTH }),
      start,
    );
  }

  const end = start + whole.length;
  const refuseAsBroken = () =>
    input.refuse(msg('The apgcode “{code}” is cut off, broken across lines or mistyped.', quoted), start);
  const wrapped = /^\s+(?!x[spq]\d+_)[a-z]*\d[a-z\d_]*\s*$/m.exec(text.slice(end, end + 999))?.index === 0;
  // A layer ends with a cell. Only one that is followed by others can be empty, and so can nothing at all.
  const layers = code.split('_').map((layer) => layer.replace(/y./g, 'w'));
  const mayBeEmpty = (i: number) => i < layers.length - 1 || Number(number) === 0;
  if (wrapped || !layers.every((layer, i) => /[1-9a-v]$/.test(layer) || (layer === '0' && mayBeEmpty(i))))
    refuseAsBroken();

  for (const line of input.lines()) {
    if (line.text && (line.at > start || line.at + line.text.length < end)) notes.add(line);
  }
  for (const line of input.lines(end)) {
    if (isComment(line.text) || !APGCODE.test(line.text.replaceAll(`${kind}${number}_${written}`, '')))
      continue;
    input.noticeMorePatterns(line.at);
    break;
  }
  if (rule) notes.declaredRule = { text: rule, at: end - rule.length };
  const setting = settingOf(input, input.options.ruleOfCodes);
  const cells = cellsOfSpelling(code, setting.rule);
  if (!cells) {
    const values = { ...quoted, rule: setting.rule.notation };
    input.refuse(
      msg(
        'The apgcode “{code}” has states that the rule {rule} lacks. Put its own rule after it, as in xq1_03_3/g3b2s.',
        values,
      ),
      start,
    );
  }
  if (kind.toLowerCase() === 's' && cells.length !== Number(number)) refuseAsBroken();
  const painter = new Painter(setting.depth);
  for (const { x, y, state } of cells) painter.run(x, y, 1, state);
  return { tree: painter.finish(), setting };
}

function findCode(input: Input): number | undefined {
  for (const { text, at } of input.lines()) {
    const start = isComment(text) ? -1 : text.search(APGCODE);
    if (start >= 0) return at + start;
  }
  return undefined;
}

const LIMITS = { period: 4096, side: 1024, cells: 10_000 };

const isSmall = (world: World) => {
  const box = boundingBox(world);
  return box && box.width <= LIMITS.side && box.height <= LIMITS.side && population(world) <= LIMITS.cells;
};

const cellsOf = (world: World) =>
  Array.from(liveCells(world), ({ x, y, state }) => ({ x: Number(x), y: Number(y), state }));

/** Without its markings, by itself on the plane, and with its corner at the origin or as near as triangles allow. */
function alone(marked: World): World {
  const world = hasMarkings(marked.rule) ? withRule(marked, plainRuleOf(marked.rule)) : marked;
  const corner = alignedWith(world.rule, boundingBox(world) ?? ORIGIN, ORIGIN);
  return worldOfTree(world.rule, PLANE, translated(atOrigin(treeOf(world)), corner), world.generation);
}

/** Under B0 the odd generations are inverted, and a code that spelt one would open as something else. */
const isAsCodesOpen = (world: World) => parityOf(world) === 0n;

/** A code names a periodic object, so the cells are run on the plane until they repeat. */
function writeApgcode(world: World, _: About, advance: (world: World) => World): string {
  if (population(world) === 0n) return 'xs0_0\n';
  if (bornFromNothing(world.rule) && !isPlane(world))
    refuse(msg('Under B0, only an object on the plane has an apgcode. Use RLE.'));
  const start = alone(world);
  const corner = boundingBox(start)!;
  const phases: World[] = [];
  for (let phase = start; phases.length < LIMITS.period && isSmall(phase);) {
    phases.push(phase);
    phase = advance(phase);
    if (population(phase) !== population(start) || phases.length % rulesInTurn(start).length !== 0) continue;
    if (!sameTree(treeOf(alone(phase)), treeOf(start))) continue;
    const { x, y } = boundingBox(phase)!;
    const cycle = { period: phases.length, dx: Number(x - corner.x), dy: Number(y - corner.y) };
    const spelling = leastSpelling(phases.filter(isAsCodesOpen).map(cellsOf), start.rule);
    return `x${prefixOf(cycle, Number(population(start)))}_${spelling}\n`;
  }
  return refuse(
    msg(
      'Only a still life, oscillator or spaceship has an apgcode, up to period {period}, {cells} cells and {side} cells a side. Use RLE.',
      LIMITS,
    ),
  );
}

/** The canonical code spells one phase in one orientation, which need not be the world's. */
function apgcodeChanges(world: World, text: string): Message[] {
  if (population(world) === 0n) return [];
  const start = alone(world);
  const asItLies = leastSpelling([cellsOf(start)], start.rule, [(cell) => cell]);
  if (isAsCodesOpen(start) && text.slice(text.indexOf('_') + 1).trim() === asItLies) return [];
  return [msg('An apgcode names the object, so it will open in another phase or direction. RLE keeps them.')];
}

export const apgcode = {
  name: 'apgcode',
  label: 'apgcode',
  extensions: ['apgcode'],
  bySearch: findCode,
  read: readApgcode,
  writer: {
    purpose: msg('A one-line name for a still life, an oscillator or a spaceship.'),
    holds: 'states',
    write: writeApgcode,
    warnings: (world, text) => [
      ...apgcodeChanges(world, text),
      msg('Golly does not open an apgcode. It opens RLE.'),
    ],
  },
} as const satisfies Format;
