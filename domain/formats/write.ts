import { advance } from '../engine/advance.ts';
import { LIFE } from '../rules/notation.ts';
import { behaviourOf, hasMarkings } from '../rules/rule.ts';
import { isPlane, parityOf, type World } from '../world/world.ts';
import { excerpt, msg, type Message } from '../text/message.ts';
import { attempt, problem, refuse, type Problem, type Result } from '../text/problem.ts';
import { FORMATS, type WritableFormat } from './files/list.ts';
import type { About } from './pattern.ts';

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

export const WRITABLE_FORMATS = FORMATS.flatMap(({ name, label, extensions, writer }) =>
  writer ? { format: name as WritableFormat, label, extension: extensions[0]!, ...writer } : [],
);

/** The warnings name what the format cannot hold. */
export const writePattern = (
  world: World,
  format: WritableFormat,
  about: About = {},
): Result<{ text: string; warnings: readonly Problem[] }> =>
  attempt(() => {
    const { label, holds, write, warnings } =
      WRITABLE_FORMATS.find((known) => known.format === format) ??
      refuse(msg('Petri does not write the format “{format}”.', { format: excerpt(String(format)) }));
    const lost = holds === 'everything' ? [] : lostBesideCells(world, label, holds === 'states');
    // A file without a generation opens at 0, where the cells of an odd one would be another pattern under B0.
    const skipsOne = holds === 'live cells' && parityOf(world) !== 0n;
    if (skipsOne)
      lost.push(
        msg(
          'Under this rule odd generations are inverted, and {format} cannot say so. The next generation is written.',
          { format: label },
        ),
      );
    const text = write(skipsOne ? advance(world) : world, about, advance);
    const others = warnings?.(world, text) ?? [];
    return { text, warnings: [...lost, ...others].map((warning) => problem(warning)) };
  });
