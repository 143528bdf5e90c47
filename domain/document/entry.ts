import type { Entry, Signal } from '../patterns/entry.ts';
import { msg, render, type Message } from '../text/message.ts';
import type { World } from '../world/world.ts';
import type { BoardDocument } from './document.ts';

/**
 * A library pattern with its credit and, for a circuit, marks on its input and output. With `say`, which gives the reader's
 * language, its notes are the library's sentence.
 */
export function documentOfEntry(
  { name, discoverer, claim, about }: Entry,
  start: World,
  say?: (text: Message) => string,
): BoardDocument {
  const doc = { start, name, author: discoverer, ...(say && about && { notes: say(about) }) };
  if (claim.kind !== 'circuit') return doc;
  const { input, output, after } = claim;
  const boxRound = ({ x, y, width, height }: Signal, text: Message) =>
    ({ kind: 'box', x, y, width, height, text: (say ?? render)(text) }) as const;
  const marks = [boxRound(input, msg('Input')), ...(output ? [boxRound(output, msg('Output'))] : [])];
  // With no next conduit to take it, a Herschel would wreck the circuit.
  return { ...doc, marks, loop: output?.name === 'Herschel' ? { stop: after } : undefined };
}
