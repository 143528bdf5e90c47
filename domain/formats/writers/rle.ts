import { spelledForGolly } from '../../rules/files/rule-file.ts';
import { ruleFileOf } from '../../rules/tree.ts';
import type { CellState } from '../../cells/cell.ts';
import { rect, type Point } from '../../cells/geometry.ts';
import { topologySuffix } from '../../world/topology.ts';
import { boardArea, occupiedBox, type World } from '../../world/world.ts';
import type { About } from '../pattern.ts';
import { aboutLines, RLE_TAGS } from './about.ts';
import { fileOf, rowsOf } from './rows.ts';

const LINE_LENGTH = 70;

/** A to X are states 1 to 24, and each prefix from p on adds 24. */
const letterOf = (state: CellState) =>
  (state > 24 ? String.fromCharCode(111 + Math.floor((state - 1) / 24)) : '') +
  String.fromCharCode(65 + ((state - 1) % 24));

function* bodyLines(world: World, corner: Point): Generator<string> {
  const twoStates = world.rule.states === 2;
  const full: string[] = [];
  let items: string[] = [];
  let length = 0;
  const add = (count: number | bigint, mark: string) => {
    if (!count) return;
    const item = count > 1 ? count + mark : mark;
    if (length + item.length > LINE_LENGTH && items.length > 0) {
      full.push(items.join(''));
      items = [];
      length = 0;
    }
    items.push(item);
    length += item.length;
  };
  let above = corner.y;
  for (const { y, runs } of rowsOf(world)) {
    add(y - above, '$');
    above = y;
    let end = corner.x;
    for (const run of runs) {
      add(run.x - end, twoStates ? 'b' : '.');
      add(run.length, twoStates ? 'o' : letterOf(run.state));
      end = run.x + BigInt(run.length);
    }
    yield* full.splice(0);
  }
  add(1, '!');
  yield* [...full, items.join('')];
}

/**
 * A world as RLE, with its position, rule, topology and generation. Throws a `Refusal` if it is too large.
 * @example writeRle(world, { name: 'Glider' })
 */
export function writeRle(world: World, about: About = {}): string {
  // A finite board is written whole, which places its cells without the Pos that many programs ignore.
  const area = boardArea(world) ?? occupiedBox(world) ?? rect(0, 0, 0, 0);
  // Without a position, a pattern on a strip would be centred when it is read.
  const onStrip = world.topology.kind === 'plane' && world.topology.surface;
  const position = area.x || area.y || onStrip ? ` Pos=${area.x},${area.y}` : '';
  const extension = position + (world.generation ? ` Gen=${world.generation}` : '');
  const ruleFile = ruleFileOf(world.rule);
  return fileOf(
    extension ? [`#CXRLE${extension}`] : [],
    aboutLines(about, RLE_TAGS),
    [`x = ${area.width}, y = ${area.height}, rule = ${world.rule.notation}${topologySuffix(world.topology)}`],
    bodyLines(world, area),
    ruleFile ? ['', spelledForGolly(ruleFile).trimEnd()] : [],
  );
}
