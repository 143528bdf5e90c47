import type { SmallPoint } from '../../cells/geometry.ts';
import { MAX_MARKS } from './checks.ts';
import type { ScriptMark } from './direction.ts';
import { isText } from './script-words.ts';
import { fractionOf, unquoted, velocityOf } from './text.ts';

/** Past this a number in a script is a mistake, and would not stay exact. */
const LARGEST = 1e12;

export function numberOf(word?: string): number | undefined {
  const [above = NaN, below = 1] = fractionOf(word) ?? [];
  return Math.abs(above) <= LARGEST ? above / below : undefined;
}

export function countOf(word: string | undefined, least = 1): number | undefined {
  const count = numberOf(word);
  return Number.isInteger(count) && count! >= least ? count : undefined;
}

/** In pixels a cell. A zoom of −4 means 1/4. */
export function zoomOf(word?: string): number | undefined {
  const zoom = numberOf(word);
  return zoom ? Math.min(128, Math.max(2 ** -20, zoom < 0 ? -1 / zoom : zoom)) : undefined;
}

export const speedsOf = ([across, down]: readonly string[]) =>
  numberOf(across) === undefined || numberOf(down) === undefined ? undefined : velocityOf(across, down);

type Style = { -readonly [Name in 'from' | 'to' | 'velocity' | 'colour']?: ScriptMark[Name] };

/** A script's labels and arrows. Commands such as LABELT set the style of those that follow. */
export class ScriptMarks {
  readonly marks: ScriptMark[] = [];
  readonly styles = new Map<string, Style>([
    ['LABEL', {}],
    ['ARROW', {}],
  ]);
  hasTooMany = false;
  private readonly corner: SmallPoint;
  private readonly start: number;

  /** A script counts cells from the pattern's top-left corner, and generations from its start. */
  constructor(corner: SmallPoint, start: number) {
    this.corner = corner;
    this.start = start;
  }

  /** False for a command that is not about marks, or whose words are wrong. */
  obey(name: string, words: readonly string[]): boolean {
    const [, kind = '', setting] = /^(LABEL|ARROW)(T|TRACK)?$/.exec(name) ?? [];
    const style = this.styles.get(kind);
    if (!style) return false;
    if (!setting) return this.add(kind, words, style);
    const isCleared = /^(?:ALL|FIXED|OFF)$/i.test(words[0] ?? '');
    if (setting === 'TRACK') {
      style.velocity = speedsOf(words);
      return isCleared || style.velocity !== undefined;
    }
    style.from = countOf(words[0], 0);
    style.to = countOf(words[1], 0);
    return isCleared || style.to !== undefined;
  }

  private add(kind: string, words: readonly string[], { from = 0, to, ...style }: Style): boolean {
    const count = kind === 'LABEL' ? 2 : 4;
    const numbers = words.slice(0, count).flatMap((word) => numberOf(word) ?? []);
    if (numbers.length < count) return false;
    this.hasTooMany = this.marks.length >= MAX_MARKS;
    if (this.hasTooMany) return true;
    const [x, y, toX = 0, toY = 0] = numbers.map((at, i) => at + (i % 2 ? this.corner.y : this.corner.x));
    const common = {
      x: x!,
      y: y!,
      zoom: zoomOf(words[count]),
      ...style,
      ...(this.start + from > 0 && { from: this.start + from }),
      ...(to !== undefined && { to: this.start + to }),
    };
    const text = words.find(isText);
    if (kind === 'ARROW') this.marks.push({ kind: 'arrow', ...common, toX, toY });
    else if (text === undefined) return false;
    else if (text !== '""') this.marks.push({ kind: 'label', ...common, text: unquoted(text) });
    return true;
  }
}
