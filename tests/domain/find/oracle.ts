// Brute force, to hold each method to, and the rules to try them under.
import { nextSeed, scramble } from '../../../domain/cells/random.ts';
import { identityOf, isAnswer } from '../../../domain/find/answer.ts';
import { FIND_LIMITS, findableRule } from '../../../domain/find/problem.ts';
import { turnedTable, TURNS } from '../../../domain/find/symmetry.ts';
import { ruleOf } from '../../../domain/rules/notation.ts';

export const spaceOf = ({ rule = 'B3/S23', ...rest }) => ({
  dx: 0,
  dy: 0,
  known: [],
  ...rest,
  rule: findableRule(ruleOf(rule)),
});

/** A rule string. Births are scarce, or nothing would stay in a small box. */
export function randomRule(seed, turns = TURNS) {
  let state = scramble(seed);
  const chance = () => scramble((state = nextSeed(state))) / 2 ** 32;
  const cells = (block) => block.toString(2).replaceAll('0', '').length;
  const drawn = Uint8Array.from({ length: 512 }, (_, block) =>
    Number(block & 16 ? chance() < 0.4 : cells(block) > 1 && chance() < 0.35),
  );
  const numbers = Uint16Array.from({ length: 512 }, (_, block) => block);
  const images = turns.map((turn) => turnedTable(numbers, turn));
  const table = drawn.map((_, block) => drawn[Math.min(...images.map((image) => image[block]))]);
  const bytes = Array.from({ length: 64 }, (_, i) => parseInt(table.slice(8 * i, 8 * i + 8).join(''), 2));
  return `MAP${Buffer.from(bytes).toString('base64').slice(0, 86)}`;
}

/** Whether a pattern comes back moved. Its rows have a margin, and a cell that leaves the box ends the run. */
function comesBack({ rule: { table }, period, dx, dy, width, height }, start) {
  const inside = (2 ** width - 1) << 2;
  let rows = start;
  for (let generation = 1; generation <= period; generation++) {
    const next = rows.map(() => 0);
    for (let y = 1; y < height + 3; y++) {
      for (let x = 0; x < width + 2; x++) {
        const block =
          (((rows[y - 1] >> x) & 7) << 6) | (((rows[y] >> x) & 7) << 3) | ((rows[y + 1] >> x) & 7);
        next[y] |= table[block] << (x + 1);
      }
      if (generation < period && next[y] & ~(y < 2 || y > height + 1 ? 0 : inside)) return false;
    }
    rows = next;
  }
  const size = (all) => all.reduce((sum, row) => sum + row.toString(2).replaceAll('0', '').length, 0);
  const moved = (row) => (dx > 0 ? row >> dx : row << -dx);
  return start.every((row, y) => (rows[y + dy] ?? 0) === moved(row)) && size(rows) === size(start);
}

/** Every answer in a box of up to about 20 cells. */
export function bruteForce(space) {
  const { width, height } = space;
  const answers = [];
  const rows = Array.from({ length: height + 4 }, () => 0);
  for (let bits = 1; bits < 2 ** (width * height); bits++) {
    for (let y = 0; y < height; y++) rows[y + 2] = ((bits >> (y * width)) & (2 ** width - 1)) << 2;
    if (!comesBack(space, rows)) continue;
    const cells = Array.from({ length: width * height }, (_, i) => i)
      .filter((i) => (bits >> i) & 1)
      .map((i) => ({ x: width - 1 - (i % width), y: Math.floor(i / width) }));
    if (isAnswer(space, cells)) answers.push(cells);
  }
  return answers;
}

/** The distinct answers among some patterns, in a form that can be compared. */
export const distinct = (space, patterns) =>
  [
    ...new Set(patterns.filter((cells) => isAnswer(space, cells)).map((cells) => identityOf(space, cells))),
  ].sort((a, b) => a.localeCompare(b));

/** All that a method offers. With `restless`, it is split, saved and opened anew after every slice. */
export async function exhaust(method, space, { work = 1e6, restless = false } = {}) {
  const offered = [];
  for (const parts = [null]; parts.length > 0;) {
    const search = await method.open(space, parts.pop(), FIND_LIMITS.memoryBytes);
    for (;;) {
      const { answers, state } = search.run(work, space.maxCells ?? Infinity);
      offered.push(...answers);
      if (state === 'full') throw new Error('The method ran out of memory.');
      if (state === 'exhausted') break;
      if (!restless) continue;
      const given = search.split();
      parts.push(...JSON.parse(JSON.stringify(given === null ? [search.save()] : [given, search.save()])));
      break;
    }
  }
  return offered;
}
