// The @NAMES, @COLORS and @ICONS sections. As in Golly, a line about a state that the rule lacks is passed over.
import type { Message } from '../../text/message.ts';
import type { Appearance } from '../tree/tree.ts';
import { readIcons } from './icons.ts';
import type { Section, Sections } from './sections.ts';

const MAX_NAME_LENGTH = 200;

function readNames({ lines }: Section, states: number): Appearance['names'] {
  const names = Array<string | undefined>(states).fill(undefined);
  for (const { text } of lines) {
    const [, state, name] = /^(\d+)\s+(\S.*)/.exec(text) ?? [];
    if (Number(state) < states) names[Number(state)] = name!.slice(0, MAX_NAME_LENGTH);
  }
  return names;
}

const colourOf = (channels: readonly number[]) =>
  channels.reduce((colour, channel) => colour * 256 + Math.min(255, Math.round(channel)), 0);

function readColours({ lines }: Section, states: number): Appearance['colours'] {
  const colours = Array<number | undefined>(states).fill(undefined);
  for (const { text } of lines) {
    const numbers = /^[\d\s,]*/.exec(text)![0].match(/\d+/g)?.map(Number) ?? [];
    const isGradient = numbers.length >= 6;
    for (let state = 1; isGradient && state < states; state++) {
      const share = (state - 1) / Math.max(1, states - 2);
      colours[state] = colourOf([0, 1, 2].map((i) => numbers[i]! * (1 - share) + numbers[i + 3]! * share));
    }
    if (!isGradient && numbers.length >= 4 && numbers[0]! < states) {
      colours[numbers[0]!] = colourOf(numbers.slice(1, 4));
    }
  }
  return colours;
}

export const APPEARANCE_SECTIONS = ['NAMES', 'COLORS', 'ICONS'];

export function readAppearance(sections: Sections, states: number, notices: Message[]): Appearance {
  const [names, colours, icons] = APPEARANCE_SECTIONS.map((name) => sections.get(name));
  return {
    names: names && readNames(names, states),
    colours: colours && readColours(colours, states),
    icons: icons && readIcons(icons, notices),
  };
}

/** The names and colours, as sections. */
export function writeAppearance(names: readonly string[], colours: readonly number[]): string[] {
  const section = (heading: string, lines: string[]) => (lines.length > 0 ? ['', heading, ...lines] : []);
  return [
    ...section(
      '@NAMES',
      names.flatMap((name, state) => `${state} ${name.replace(/\s+/g, ' ')}`),
    ),
    ...section(
      '@COLORS',
      colours.flatMap((colour, state) => `${state} ${colour >> 16} ${(colour >> 8) & 255} ${colour & 255}`),
    ),
  ];
}
