import type { BoardProps, CellArea, CellColours } from '../../components/index.ts';
import { EXTRAS } from '../../components/board/index.ts';
import { parseTask } from '../../domain/tasks/index.ts';
import { attempt, excerpt, msg, refuse, unwrap, type Problem } from '../../domain/text/index.ts';
import {
  checkChoice,
  fromJson,
  PALETTE_NAMES,
  parseAreas,
  parseLoop,
  parseMarks,
  parseView,
  within,
} from '../../domain/view/index.ts';

type Parser<T> = (text: string, name: string) => T;

const asText: Parser<string> = (text) => text;

const oneOf =
  <T extends string>(...choices: T[]): Parser<T> =>
  (text, name) =>
    checkChoice(name, text.trim().toLowerCase(), choices);

/** On by its presence, as in HTML. It also takes `false`, because some props are on by default. */
const asSwitch: Parser<boolean> = (text, name) =>
  ['', name].includes(text.trim().toLowerCase()) || oneOf('true', 'false')(text, name) === 'true';

const asNumber: Parser<number> = (text, name) =>
  text.trim() !== '' && Number.isFinite(Number(text))
    ? Number(text)
    : refuse(msg('“{name}” must be a number, not “{text}”.', { name, text: excerpt(text) }));

const asSpeed: Parser<BoardProps['speed']> = (text) => {
  const speed = Number(text) > 0 ? Number(text) : text.trim().toLowerCase();
  // The board itself explains a speed that it does not know.
  return speed as BoardProps['speed'];
};

// The board itself checks what these two hold.
const asPalette: Parser<BoardProps['palette']> = (text, name) =>
  text.includes('{')
    ? (within(name, () => fromJson(text)) as CellColours)
    : oneOf(...PALETTE_NAMES)(text, name);
const asAreas: Parser<CellArea[]> = (text, name) => within(name, () => parseAreas(text)) as CellArea[];

/** How each of `Board`'s props is read from text. Its attribute is its name in lower case. */
const PARSERS = {
  pattern: asText,
  rule: asText,
  topology: oneOf('torus', 'walls', 'plane'),
  width: asNumber,
  height: asNumber,
  cellSize: asNumber,
  seed: asNumber,
  density: asNumber,
  task: (text) => unwrap(parseTask(text)),
  autoPlay: asSwitch,
  reseed: asSwitch,
  speed: asSpeed,
  editable: asSwitch,
  locked: asAreas,
  controls: asSwitch,
  show: (text, name) => (text.match(/[^\s,]+/g) ?? []).map((word) => oneOf(...EXTRAS)(word, name)),
  captureScroll: asSwitch,
  view: (text) => unwrap(parseView(text)),
  loop: (text) => unwrap(parseLoop(text)),
  marks: (text) => unwrap(parseMarks(text)),
  script: asSwitch,
  palette: asPalette,
  colouring: oneOf('state', 'age'),
  gridLines: asSwitch,
  theme: oneOf('system', 'light', 'dark'),
  language: oneOf('en', 'es', 'ru'),
} satisfies { [Prop in keyof BoardProps]: Parser<BoardProps[Prop]> };

export type AttributeProps = Pick<BoardProps, keyof typeof PARSERS>;

export const ATTRIBUTES = Object.keys(PARSERS).map((prop) => prop.toLowerCase());

/**
 * The props that some attributes describe. Text is read, and any other value is passed on as it is. A bad attribute
 * is left out, so that the others still count, and the first is the problem.
 */
export function readAttributes(valueOf: (name: string) => unknown): {
  props: AttributeProps;
  problem?: Problem;
} {
  const props: Record<string, unknown> = {};
  let problem: Problem | undefined;
  for (const [prop, read] of Object.entries(PARSERS)) {
    const name = prop.toLowerCase();
    const value = valueOf(name);
    if (value === null || value === undefined) continue;
    const result = attempt((): unknown => (typeof value === 'string' ? read(value, name) : value));
    if (result.ok) props[prop] = result.value;
    else problem ??= result.error;
  }
  return { props, problem };
}
