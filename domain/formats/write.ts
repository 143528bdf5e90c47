import { LIFE } from '../rules/notation.ts';
import { isPlane, type World } from '../world/world.ts';
import { excerpt, msg, type Message } from '../text/message.ts';
import { attempt, problem, refuse, type Problem, type Result } from '../text/problem.ts';
import type { About } from './pattern.ts';
import { writeApgcode } from './writers/apgcode.ts';
import { writeMacrocell } from './writers/macrocell.ts';
import { writeLife106, writePlaintext } from './writers/plain.ts';
import { writeRle } from './writers/rle.ts';

/** The formats that can be written. */
export type WritableFormat = 'rle' | 'plaintext' | 'life106' | 'macrocell' | 'apgcode';

/** For menus and file names. A label is a proper name, and an extension has no dot. */
export const WRITABLE_FORMATS: readonly { format: WritableFormat; label: string; extension: string }[] = [
  { format: 'rle', label: 'RLE', extension: 'rle' },
  { format: 'plaintext', label: 'Plaintext', extension: 'cells' },
  { format: 'life106', label: 'Life 1.06', extension: 'lif' },
  { format: 'macrocell', label: 'Macrocell', extension: 'mc' },
  { format: 'apgcode', label: 'apgcode', extension: 'apgcode' },
];

const WRITERS: Record<WritableFormat, (world: World, about: About) => string> = {
  rle: writeRle,
  plaintext: writePlaintext,
  life106: writeLife106,
  macrocell: writeMacrocell,
  apgcode: writeApgcode,
};

/** What is lost in a format that holds nothing but live cells. */
function losses(world: World, format: string): Message[] {
  const values = { format, rule: world.rule.notation };
  return [
    world.rule.notation !== LIFE.notation &&
      msg('{format} cannot hold the rule {rule}: other programs will assume Life. RLE keeps it.', values),
    world.rule.states > 2 &&
      msg('{format} cannot hold dying states: only live cells are written. RLE keeps them.', values),
    !isPlane(world) &&
      msg('{format} cannot hold the board’s edges: it will open on the plane. RLE keeps them.', values),
  ].filter((loss) => loss !== false);
}

/**
 * Writes a world as a file's text, with a warning for each thing that the format cannot hold.
 * @example writePattern(world, 'macrocell', { name: 'Breeder' })
 */
export const writePattern = (
  world: World,
  format: WritableFormat,
  about: About = {},
): Result<{ text: string; warnings: readonly Problem[] }> =>
  attempt(() => {
    const { label } =
      WRITABLE_FORMATS.find((known) => known.format === format) ??
      refuse(msg('Petri does not write the format “{format}”.', { format: excerpt(String(format)) }));
    const lost = format === 'rle' || format === 'macrocell' ? [] : losses(world, label);
    return { text: WRITERS[format](world, about), warnings: lost.map((loss) => problem(loss)) };
  });
