import { LIFE } from '../rules/life.ts';
import { behaviourOf, hasMarkings } from '../rules/rule.ts';
import { isPlane, type World } from '../world/world.ts';
import { excerpt, msg, type Message } from '../text/message.ts';
import { attempt, problem, refuse, type Problem, type Result } from '../text/problem.ts';
import { LIFE_106_IN_GOLLY, MACROCELL_IN_GOLLY, PLAINTEXT_IN_GOLLY, RLE_IN_GOLLY } from './golly.ts';
import type { About } from './pattern.ts';
import { apgcodeChanges, writeApgcode } from './writers/apgcode.ts';
import { writeMacrocell } from './writers/macrocell.ts';
import { writeLife106, writePlaintext } from './writers/plain.ts';
import { writeRle } from './writers/rle.ts';

/** The formats that can be written. */
export type WritableFormat = 'rle' | 'plaintext' | 'life106' | 'macrocell' | 'apgcode';

/** What is lost in a format that holds nothing but cells. Markings are lost even where other states are held. */
function lostBesideCells(world: World, format: string, holdsStates: boolean): Message[] {
  const values = { format, rule: world.rule.notation };
  return [
    world.rule.notation !== LIFE.notation &&
      msg('{format} cannot hold the rule {rule}: other programs will assume Life. RLE keeps it.', values),
    world.rule.states > 2 &&
      !(holdsStates && !hasMarkings(world.rule)) &&
      (behaviourOf(world.rule).hasDyingStates
        ? msg('{format} cannot hold dying states: only live cells are written. RLE keeps them.', values)
        : msg(
            '{format} holds only two states, so every live cell is written alike. RLE keeps them all.',
            values,
          )),
    !isPlane(world) &&
      msg('{format} cannot hold the board’s edges: it will open on the plane. RLE keeps them.', values),
  ].filter((loss) => loss !== false);
}

interface Writer {
  readonly format: WritableFormat;
  /** A proper name, for menus. */
  readonly label: string;
  /** Without its dot. */
  readonly extension: string;
  readonly write: (world: World, about: About) => string;
  /** Whether it holds the rule, the board and every state. */
  readonly lossless?: boolean;
  /** What else a person should know: how the text's cells differ from the world's, or why Golly cannot take it. */
  readonly changes?: (world: World, text: string) => Message[];
}

export const WRITABLE_FORMATS: readonly Writer[] = [
  { format: 'rle', label: 'RLE', extension: 'rle', write: writeRle, lossless: true, changes: RLE_IN_GOLLY },
  {
    format: 'plaintext',
    label: 'Plaintext',
    extension: 'cells',
    write: writePlaintext,
    changes: PLAINTEXT_IN_GOLLY,
  },
  {
    format: 'life106',
    label: 'Life 1.06',
    extension: 'lif',
    write: writeLife106,
    changes: LIFE_106_IN_GOLLY,
  },
  {
    format: 'macrocell',
    label: 'Macrocell',
    extension: 'mc',
    write: writeMacrocell,
    lossless: true,
    changes: MACROCELL_IN_GOLLY,
  },
  { format: 'apgcode', label: 'apgcode', extension: 'apgcode', write: writeApgcode, changes: apgcodeChanges },
];

/** The warnings name what the format cannot hold. */
export const writePattern = (
  world: World,
  format: WritableFormat,
  about: About = {},
): Result<{ text: string; warnings: readonly Problem[] }> =>
  attempt(() => {
    const { label, write, lossless, changes } =
      WRITABLE_FORMATS.find((known) => known.format === format) ??
      refuse(msg('Petri does not write the format “{format}”.', { format: excerpt(String(format)) }));
    const text = write(world, about);
    const lost = lossless ? [] : lostBesideCells(world, label, format === 'apgcode');
    const changed = changes?.(world, text) ?? [];
    return { text, warnings: [...lost, ...changed].map((warning) => problem(warning)) };
  });
