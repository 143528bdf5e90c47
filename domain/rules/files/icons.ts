// The @ICONS section: the name of a built-in shape, or pictures in a subset of XPM.
import { msg, type Message } from '../../text/message.ts';
import { attempt } from '../../text/problem.ts';
import type { Appearance, IconShape, IconSet } from '../tree/tree.ts';
import { refuseAt, refuseLine, type Line, type Section } from './sections.ts';

const SHAPES: readonly IconShape[] = ['circles', 'diamonds', 'hexagons', 'triangles'];
/** Pictures of other sizes are passed over, so that the format can gain some. */
const SIDES = [7, 15, 31];

/** A quotation mark can be the code of a colour, so the first `length` characters may hold some. */
function stringIn(line: Line, length = 0): string {
  const end = line.text.indexOf('"', 1 + length);
  return end < 0 ? refuseLine(line) : line.text.slice(1, end);
}

const isGrey = (colour: number) => colour === (colour & 255) * 0x010101;

function readColour(line: Line, codeLength: number): [code: string, colour: number] {
  const text = stringIn(line, codeLength);
  const [, value = ''] =
    /^\s+c\s+(#(?:[\da-f]{6}){1,2}|none)\s*$/i.exec(text.slice(codeLength)) ?? refuseLine(line);
  // Some programs write four digits for each of red, green and blue.
  const digits = value.length > 7 ? value.slice(1).replace(/(..)../g, '$1') : value.slice(1);
  return [text.slice(0, codeLength), value[0] === '#' ? parseInt(digits, 16) : 0];
}

function readIconSet(heading: Line, [header, ...strings]: readonly Line[]): IconSet[] {
  const refuseAsShort = () =>
    refuseAt(heading, msg('This XPM picture has fewer lines than its header states.'));
  if (!header) return refuseAsShort();
  const numbers = /^\s*(\d+)\s+(\d+)\s+(\d+)\s+([12])\b/.exec(stringIn(header)) ?? refuseLine(header);
  const [side = 0, height = 0, colourCount = 0, codeLength = 0] = numbers.slice(1).map(Number);
  if (!SIDES.includes(side)) return [];
  if (height === 0 || height % side) refuseLine(header);
  if (strings.length < colourCount + height) refuseAsShort();

  const colours = new Map(strings.slice(0, colourCount).map((line) => readColour(line, codeLength)));
  const pixels = new Uint32Array(side * height);
  for (const [y, line] of strings.slice(colourCount, colourCount + height).entries()) {
    const row = stringIn(line, side * codeLength);
    if (row.length !== side * codeLength) refuseLine(line);
    for (let x = 0; x < side; x++) {
      pixels[y * side + x] = colours.get(row.slice(x * codeLength, (x + 1) * codeLength)) ?? refuseLine(line);
    }
  }
  return [{ side, pixels, grey: [...colours.values()].every(isGrey) }];
}

/** No icon changes how a rule runs, so a faulty picture is only left out, with a notice. */
export function readIcons({ lines }: Section, notices: Message[]): Appearance['icons'] {
  const pictures: { heading: Line; strings: Line[] }[] = [];
  for (const line of lines) {
    if (line.text === 'XPM') pictures.push({ heading: line, strings: [] });
    else if (line.text[0] === '"') pictures.at(-1)?.strings.push(line);
  }
  const sets = pictures.flatMap(({ heading, strings }) => {
    const read = attempt(() => readIconSet(heading, strings));
    if (read.ok) return read.value;
    notices.push(msg('Some of the rule’s icons were left out. {cause}', { cause: read.error.text }));
    return [];
  });
  if (sets.length > 0) return sets.sort((a, b) => a.side - b.side);
  return SHAPES.find((shape) => lines.some(({ text }) => text === shape));
}
