import type { SmallPoint } from '../../cells/geometry.ts';
import { MAX_MARKS } from './checks.ts';
import type { ScriptMark } from './direction.ts';
import { commandsIn, isText } from './script-words.ts';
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

const kindAndText = (mark: ScriptMark) => (mark.kind === 'label' ? `label ${mark.text}` : mark.kind);

/**
 * The notes with each label and arrow of their script where its mark now is, counted from a corner. One whose mark is
 * gone is taken out, and everything else stays as it was written.
 */
export function withMarksInScript(notes: string, marks: readonly ScriptMark[], corner: SmallPoint): string {
  const unmatched = new Map<string, ScriptMark[]>();
  for (const mark of marks.filter(({ isCaption }) => !isCaption).reverse()) {
    const alike = unmatched.get(kindAndText(mark)) ?? [];
    alike.push(mark);
    unmatched.set(kindAndText(mark), alike);
  }
  let [written, done] = ['', 0];
  for (const { name, words, start, end } of commandsIn(notes.split('\n'))) {
    const reader = new ScriptMarks(corner, 0);
    reader.obey(name, words);
    const [said] = reader.marks;
    if (!said) continue;
    const mark = unmatched.get(kindAndText(said))?.pop();
    // Those past the limit were never read, so nobody has deleted them.
    if (!mark && marks.length >= MAX_MARKS) continue;
    written += notes.slice(done, start) + (mark ? placed(notes.slice(start, end), said, mark, corner) : '');
    done = end;
  }
  return written + notes.slice(done);
}

const coordinatesOf = (mark: ScriptMark) =>
  mark.kind === 'arrow' ? [mark.x, mark.y, mark.toX, mark.toY] : [mark.x, mark.y];

/** The text of a command, with the coordinates that differ from what it says replaced. */
function placed(command: string, said: ScriptMark, mark: ScriptMark, corner: SmallPoint): string {
  const before = coordinatesOf(said);
  // Its name and the gaps are among the pieces.
  const pieces = command.split(/(\s+)/);
  coordinatesOf(mark).forEach((at, i) => {
    if (at !== before[i]) pieces[2 * i + 2] = String(at - (i % 2 ? corner.y : corner.x));
  });
  return pieces.join('');
}
