import type { ScriptLook } from './script.ts';

const PLAIN: ScriptLook = { palette: 'ink', colouring: 'state' };
const OWN: ScriptLook = { palette: 'petri', colouring: 'state' };
const aged = (palette: ScriptLook['palette']): ScriptLook => ({ palette, colouring: 'age' });

/** LifeViewer's themes in the order of their numbers, each with the nearest of our own looks. */
const THEMES: readonly (readonly [name: string, look: ScriptLook])[] = [
  ['MONO', PLAIN],
  ['BLUES', aged('ocean')],
  ['FIRE', aged('ember')],
  ['POISON', aged('petri')],
  ['YELLOW', aged('clear')],
  ['GRAY', aged('ink')],
  ['INVERSE', PLAIN],
  ['DAY', aged('ocean')],
  ['OCCUPIED', aged('ink')],
  ['RED', aged('ember')],
  ['LIFEHISTORY', aged('petri')],
  ['GENERATIONS', { palette: 'ember', colouring: 'state' }],
  ['GOLLY', PLAIN],
  ['MCELL', { palette: 'ember', colouring: 'state' }],
  ['CATAGOLUE', OWN],
  ['CATERER', PLAIN],
  ['LIFE32', PLAIN],
  ['MARGOLUS', aged('clear')],
  ['PCA', OWN],
  ['BOOK', PLAIN],
  ['CUSTOM', OWN],
];

export const themeNamed = (word = ''): ScriptLook | undefined =>
  THEMES.find(([name], number) => name === word.toUpperCase() || String(number) === word)?.[1];

/** From a name, `#rrggbb` or three numbers. LifeViewer's names are those of CSS. */
export function cssColour(words: readonly string[]): string | undefined {
  const text = words.join(' ').toLowerCase();
  if (/^\d{1,3} \d{1,3} \d{1,3}$/.test(text)) return `rgb(${text})`;
  return /^(?:[a-z]{3,20}|#[\da-f]{6})$/.test(text) ? text : undefined;
}

/** What COLOR can set on the board. */
export const COLOURED_PARTS = new Map<string, keyof NonNullable<ScriptLook['colours']>>([
  ['BACKGROUND', 'board'],
  ['0', 'board'],
  ['ALIVE', 'cell'],
  ['1', 'cell'],
  ['GRID', 'grid'],
  ['GRIDMAJOR', 'edge'],
]);
