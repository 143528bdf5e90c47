import type { ScreenPoint, ScriptMark } from '../../domain/view/index.ts';
import { css, type ThemeColours } from '../canvas/colours.ts';
import type { Scene } from './draw-cells.ts';

/** In CSS pixels. */
const FONT_SIZE = 13;
const LINE_HEIGHT = 17;
const PADDING = 6;
const MARGIN = 4;
const WIDEST = 280;
const MOST_LINES = 12;

interface Label extends ScreenPoint {
  readonly width: number;
  readonly height: number;
  readonly lines: readonly string[];
  readonly colour?: string;
}

const overlap = (a: Label, b: Label) =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

function wrapped(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const paragraph of text.split('\n')) {
    const [first = '', ...words] = paragraph.split(' ');
    lines.push(first);
    for (const word of words) {
      if (lines.length > MOST_LINES) break;
      if (fits(`${lines.at(-1)} ${word}`)) lines.push(`${lines.pop()} ${word}`);
      else lines.push(word);
    }
  }
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), '…'] : lines;
}

/** Lays out the texts of marks, and then draws them all, so that no line crosses one. */
export function createLabeller({ context, viewport }: Scene, theme: ThemeColours, fontFamily: string) {
  const labels: Label[] = [];
  const room = Math.min(WIDEST, viewport.width * 0.6);
  context.font = `500 ${FONT_SIZE}px ${fontFamily}`;
  const widthOf = (line: string) => context.measureText(line).width;
  const inside = (start: number, length: number, limit: number) =>
    Math.round(Math.max(MARGIN, Math.min(start, limit - length - MARGIN)));

  /** `right` and `down`, from −1 to 1, say on which side of the anchor the text lies. */
  function placed(
    { text, colour }: ScriptMark,
    anchor: ScreenPoint,
    right: number,
    down: number,
  ): Label | undefined {
    const isInSight =
      anchor.left >= 0 && anchor.top >= 0 && anchor.left <= viewport.width && anchor.top <= viewport.height;
    if (!text || !isInSight) return undefined;
    const lines = wrapped(text, (line) => widthOf(line) <= room);
    const width = Math.ceil(Math.min(room, Math.max(...lines.map(widthOf)))) + 2 * PADDING;
    const height = lines.length * LINE_HEIGHT + PADDING;
    const left = inside(anchor.left + ((right - 1) * width) / 2, width, viewport.width);
    const top = inside(anchor.top + ((down - 1) * height) / 2, height, viewport.height);
    return { left, top, width, height, lines, colour };
  }
  const isClear = (label: Label) => !labels.some((other) => overlap(label, other));

  /** On a small board, texts that the author saw apart may meet. The later one then steps up or down. */
  function clearOfOthers(label: Label): Label {
    const other = labels.find((earlier) => overlap(label, earlier));
    if (!other) return label;
    const tops = [other.top - label.height - 2, other.top + other.height + 2];
    if (label.top > other.top) tops.reverse();
    const moved = tops.map((top) => ({ ...label, top: inside(top, label.height, viewport.height) }));
    return moved.find(isClear) ?? label;
  }

  return {
    add(mark: ScriptMark, anchor: ScreenPoint, right: number, down: number) {
      const label = placed(mark, anchor, right, down);
      // A script's labels were laid out for letters that shrink with the cells, so ours would pile up.
      if (label && (!mark.zoom || isClear(label))) labels.push(clearOfOthers(label));
    },
    /** Above a box, or below it where that has more room. */
    addBeside(mark: ScriptMark, left: number, top: number, bottom: number) {
      const [above, below] = [placed(mark, { left, top }, 0, -1), placed(mark, { left, top: bottom }, 0, 1)];
      const fitsAbove = above && above.top + above.height <= top + 1 && isClear(above);
      const label = fitsAbove ? above : (below ?? above);
      if (label) labels.push(clearOfOthers(label));
    },
    draw() {
      context.textAlign = 'center';
      context.textBaseline = 'middle';
      for (const { left, top, width, height, lines, colour } of labels) {
        context.beginPath();
        context.roundRect(left + 0.5, top + 0.5, width, height, 6);
        context.fillStyle = css(theme.board, 0.92);
        context.fill();
        context.lineWidth = colour ? 1.5 : 1;
        context.strokeStyle = css(theme.edge);
        // The canvas ignores a colour that it does not know, and keeps the one above.
        if (colour) context.strokeStyle = colour;
        context.stroke();
        context.fillStyle = css(theme.ink);
        lines.forEach((line, row) =>
          context.fillText(
            line,
            left + 0.5 + width / 2,
            top + 1 + PADDING / 2 + (row + 0.5) * LINE_HEIGHT,
            room,
          ),
        );
      }
    },
  };
}
