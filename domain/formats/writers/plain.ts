import { rect } from '../../cells/geometry.ts';
import { LIFE } from '../../rules/life.ts';
import { isLiveAndNotDying } from '../../rules/rule.ts';
import { boardArea, occupiedBox, type World } from '../../world/world.ts';
import { MAX_INPUT_BYTES } from '../limits.ts';
import type { About } from '../pattern.ts';
import { aboutLines } from './about.ts';
import { fileOf, refuseTooLarge, rowsOf } from './rows.ts';

/** These formats have no rule, so it goes in a comment. Petri reads that back, and takes the first it meets. */
function notesOf({ rule }: World, about: About, tag: string): string[] {
  const comments = about.comments ?? [];
  const needed = rule.notation !== LIFE.notation || comments.some((comment) => /rule|\/S/i.test(comment));
  return aboutLines({ ...about, comments: needed ? [`Rule: ${rule.notation}`, ...comments] : comments }, [
    `${tag}Name: `,
    `${tag}Author: `,
    tag,
  ]);
}

export function writePlaintext(world: World, about: About): string {
  const area = boardArea(world) ?? occupiedBox(world) ?? rect(0, 0, 1, 1);
  if ((area.width + 1n) * area.height > MAX_INPUT_BYTES) refuseTooLarge();
  const width = Number(area.width);
  const lines = Array<string>(Number(area.height)).fill('.'.repeat(width));
  for (const { y, runs } of rowsOf(world)) {
    const marks = new Uint8Array(width).fill('.'.charCodeAt(0));
    for (const { x, length, state } of runs) {
      const start = Number(x - area.x);
      if (isLiveAndNotDying(world.rule, state)) marks.fill('O'.charCodeAt(0), start, start + length);
    }
    lines[Number(y - area.y)] = new TextDecoder().decode(marks);
  }
  const notes = notesOf(world, about, '!');
  // Golly tells the format by a comment on the first line.
  return fileOf(notes.length > 0 ? notes : ['!'], lines);
}

function* coordinates(world: World): Generator<string> {
  for (const { y, runs } of rowsOf(world)) {
    const lines: string[] = [];
    for (const { x, length, state } of runs) {
      for (let i = 0n; isLiveAndNotDying(world.rule, state) && i < length; i++) lines.push(`${x + i} ${y}`);
    }
    if (lines.length > 0) yield lines.join('\n');
  }
}

export const writeLife106 = (world: World, about: About): string =>
  fileOf(['#Life 1.06'], notesOf(world, about, '#D '), coordinates(world));
