import type { About } from '../../formats/pattern.ts';
import type { Entry, Signal } from '../../patterns/entry.ts';
import { msg, render, type Message } from '../../text/message.ts';
import { withDirection } from './comments.ts';

/** The name and credit and, for a circuit, comments that mark its input and output. `say` gives the reader's language. */
export function aboutEntry(
  { name, discoverer, claim }: Entry,
  say: (text: Message) => string = render,
): About {
  const about = { name, author: discoverer };
  if (claim.kind !== 'circuit') return about;
  const { input, output, after } = claim;
  const boxRound = ({ x, y, width, height }: Signal, text: Message) =>
    ({ kind: 'box', x, y, width, height, text: say(text) }) as const;
  const marks = [boxRound(input, msg('Input')), ...(output ? [boxRound(output, msg('Output'))] : [])];
  // With no next conduit to take it, a Herschel would wreck the circuit.
  const loop = output?.name === 'Herschel' ? { stop: after } : undefined;
  return { ...about, comments: withDirection([], { marks, loop }) };
}
