import { MAX_STATES } from '../../cells/cell.ts';
import { rect, type Rect } from '../../cells/geometry.ts';
import { excerpt, msg } from '../../text/message.ts';
import { attempt, refuse } from '../../text/problem.ts';
import { OLDEST } from '../ages.ts';
import type { BoardView, CellColours, Direction, Mark, Velocity } from './direction.ts';

export const MAX_MARKS = 10_000;

type Fields = Readonly<Record<string, unknown>>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const quoted = (value: unknown) => excerpt(isObject(value) ? '{…}' : String(value));

/** Names the part of a prop that a refusal is about. */
export function within<T>(part: string, check: () => T): T {
  const result = attempt(check);
  return result.ok ? result.value : refuse(msg('In {part}: {cause}', { part, cause: result.error.text }));
}

/** A misspelt field would otherwise be ignored in silence. */
function fieldsOf(value: unknown, names: readonly string[]): Fields {
  const allowed = names.join(', ');
  if (!isObject(value)) refuse(msg('Give an object with the fields {allowed}.', { allowed }));
  const stray = Object.keys(value).find((name) => !names.includes(name));
  if (stray) refuse(msg('“{name}” is not one of {allowed}.', { name: excerpt(stray), allowed }));
  return value;
}

/** With `least`, it must also be whole. */
function numberIn(fields: Fields, name: string, least?: number): number {
  const field = fields[name];
  const value = typeof field === 'bigint' || typeof field === 'number' ? Number(field) : NaN;
  const values = { name, text: quoted(field), least: least ?? 0 };
  if (least === undefined) {
    return Math.abs(value) < 2 ** 53
      ? value
      : refuse(msg('“{name}” must be a number within ±2^53, not “{text}”.', values));
  }
  if (Number.isSafeInteger(value) && value >= least) return value;
  return refuse(msg('“{name}” must be a whole number from {least} to 2^53, not “{text}”.', values));
}

/** Those of these whole numbers that are given. */
const optional = (fields: Fields, least: number, ...names: string[]) =>
  Object.fromEntries(
    names
      .filter((name) => (fields[name] ?? null) !== null)
      .map((name) => [name, numberIn(fields, name, least)]),
  );

function checkVelocity(value: unknown): Velocity {
  const fields = fieldsOf(value, ['dx', 'dy', 'period']);
  return { dx: numberIn(fields, 'dx'), dy: numberIn(fields, 'dy'), ...optional(fields, 1, 'period') };
}

const cornerIn = (fields: Fields) => ({ x: numberIn(fields, 'x'), y: numberIn(fields, 'y') });
const sizeIn = (fields: Fields) => ({
  width: numberIn(fields, 'width', 1),
  height: numberIn(fields, 'height', 1),
});
const velocityIn = ({ velocity }: Fields) => (velocity ? { velocity: checkVelocity(velocity) } : {});

export const refuseView = (value: unknown): never =>
  refuse(
    msg('Give a rectangle of cells, a velocity, “fit” or “follow”, not “{text}”.', { text: quoted(value) }),
  );

export function checkView(value: unknown): BoardView<number> {
  if (value === 'fit' || value === 'follow') return value;
  if (!isObject(value)) return refuseView(value);
  if ('dx' in value || 'dy' in value) return checkVelocity(value);
  const fields = fieldsOf(value, ['x', 'y', 'width', 'height', 'velocity']);
  return { ...cornerIn(fields), ...sizeIn(fields), ...velocityIn(fields) };
}

export const refuseLoop = (value: unknown): never =>
  refuse(
    msg('Give a generation, a range of generations or “period”, not “{text}”.', { text: quoted(value) }),
  );

export function checkLoop(value: unknown): NonNullable<Direction['loop']> {
  if (value === 'period') return value;
  if (typeof value === 'number' || typeof value === 'bigint') return checkLoop({ to: value });
  if (!isObject(value)) return refuseLoop(value);
  const fields = fieldsOf(value, ['from', 'to', 'stop']);
  const { from, stop } = optional(fields, 0, 'from', 'stop');
  const onlyStops = stop !== undefined && fields.to === undefined;
  return {
    ...(from && { from }),
    ...(!onlyStops && { to: numberIn(fields, 'to', (from ?? 0) + 1) }),
    ...(stop !== undefined && { stop }),
  };
}

const SHAPE_FIELDS = { label: [], box: ['width', 'height'], arrow: ['toX', 'toY'] };

export const refuseMarkKind = (kind: unknown): never =>
  refuse(msg('A mark is a “label”, a “box” or an “arrow”, not “{text}”.', { text: quoted(kind) }));

export function checkMark(value: unknown): Mark<number> {
  const kind = isObject(value) ? value.kind : value;
  if (kind !== 'label' && kind !== 'box' && kind !== 'arrow') return refuseMarkKind(kind);
  const fields = fieldsOf(value, ['kind', 'x', 'y', ...SHAPE_FIELDS[kind], 'text', 'from', 'to', 'velocity']);
  const text = fields.text ?? (kind === 'label' ? undefined : '');
  if (typeof text !== 'string') refuse(msg('The text is missing, or is not in quotation marks.'));
  const first = optional(fields, 0, 'from');
  const common = {
    ...cornerIn(fields),
    ...(text && { text }),
    ...first,
    ...optional(fields, first.from ?? 0, 'to'),
    ...velocityIn(fields),
  };
  if (kind === 'label') return { kind, ...common, text };
  if (kind === 'box') return { kind, ...common, ...sizeIn(fields) };
  return { kind, ...common, toX: numberIn(fields, 'toX'), toY: numberIn(fields, 'toY') };
}

export function checkMarks(value: unknown): Mark<number>[] {
  if (!Array.isArray(value) || value.length > MAX_MARKS)
    refuse(msg('The marks must be a list of at most {limit}.', { limit: MAX_MARKS }));
  return Array.from(value, (mark, index) => within(`marks[${index}]`, () => checkMark(mark)));
}

export function checkAreas(value: unknown): Rect[] {
  if (!Array.isArray(value) || value.length > MAX_MARKS)
    refuse(msg('Give a list of at most {limit} cells or rectangles.', { limit: MAX_MARKS }));
  return Array.from(value, (area) => {
    // A cell that the engine or a click gave has a state too.
    const fields = fieldsOf(area, ['x', 'y', 'width', 'height', 'state']);
    const { x, y } = cornerIn(fields);
    const { width = 1, height = 1 } = optional(fields, 1, 'width', 'height');
    return rect(Math.floor(x), Math.floor(y), width, height);
  });
}

export const checkChoice = <T>(name: string, value: unknown, choices: readonly T[]): T =>
  choices.find((choice) => choice === value) ??
  refuse(
    msg('“{name}” must be one of {choices}, not “{text}”.', {
      name,
      choices: choices.join(', '),
      text: quoted(value),
    }),
  );

/** Only a browser knows which texts are colours, so the caller says. */
export function checkCellColours(value: unknown, isColour: (text: string) => boolean): CellColours {
  const colour = (text: unknown) =>
    typeof text === 'string' && isColour(text)
      ? text
      : refuse(msg('“{text}” is not a CSS colour.', { text: quoted(text) }));
  function numbered(name: string, colours: unknown, most: number) {
    const keys = isObject(colours) ? Object.keys(colours) : [];
    if (keys.length === 0 || keys.some((key) => !/^[1-9]\d*$/.test(key) || Number(key) > most))
      refuse(
        msg('“{name}” must be an object that gives colours to numbers from 1 to {most}.', { name, most }),
      );
    return Object.fromEntries(keys.map((key) => [key, colour((colours as Fields)[key])]));
  }
  const { states, ages, trail } = fieldsOf(value, ['states', 'ages', 'trail']);
  return {
    states: states === undefined ? undefined : numbered('states', states, MAX_STATES - 1),
    ages: ages === undefined ? undefined : numbered('ages', ages, OLDEST),
    trail: trail === undefined ? undefined : colour(trail),
  };
}

export const checkCellSize = (cellSize: unknown): number => numberIn({ cellSize }, 'cellSize', 1);

/** Each takes a prop as a host gave it, and throws a refusal that names the prop and the fault. */
export const DIRECTION_CHECKS = {
  view: (value: unknown) => within('view', () => checkView(value)),
  loop: (value: unknown) => within('loop', () => checkLoop(value)),
  marks: checkMarks,
};
