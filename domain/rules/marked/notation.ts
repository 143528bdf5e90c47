import { msg } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import { isPlainHexagonalMap, readBlockRule } from '../block-notation.ts';
import { notationOfName } from '../named.ts';
import { markedRule, MARKINGS, type MarkedRule } from './marked.ts';

/** Any two-state rule or its name, followed by `History`, `Super` or `Investigator`. */
export function readMarkedRule(text: string, quoted: string): MarkedRule | null {
  const marking = MARKINGS.find(
    (suffix) => text.slice(-suffix.length).toLowerCase() === suffix.toLowerCase(),
  );
  if (!marking) return null;
  const written = text.slice(0, -marking.length);
  const notation = isPlainHexagonalMap(written) ? `${written}/2` : (notationOfName(written) ?? written);
  const plain = readBlockRule(notation, quoted);
  if (plain && plain.states !== 2) {
    refuse(
      msg('The rule “{rule}” has dying states, but {marking} needs a rule of two states.', {
        rule: quoted,
        marking,
      }),
    );
  }
  return plain && markedRule(plain, marking);
}
