import {
  isClearOf,
  keptInside,
  movedBy,
  movesOffCells,
  steppedAside,
  type ScreenBox,
  type ScreenPoint,
  type ScriptMark,
} from '../../../domain/view/index.ts';
import type { World } from '../../../domain/world/index.ts';
import { css, type ThemeColours } from '../../canvas/colours.ts';
import type { Scene } from './scene.ts';

/** In CSS pixels. A board as narrow as a phone has the smaller letters. */
const FONT_SIZES = { usual: 13, small: 11 };
const NARROW = 440;
const WIDEST = 280;
const MOST_LINES = 12;
/** Past this many in sight, labels are not moved about, which would take long and find little room. */
const MOST_ARRANGED = 100;

/** A world, and the start from which it has come. */
export interface LabelledWorld {
  readonly world: World;
  readonly start: World;
}

interface Label extends ScreenBox {
  readonly lines: readonly string[];
  readonly colour?: string;
  /** The place that it names, if it has been moved off that. */
  readonly pointsAt?: ScreenPoint;
}

/**
 * Where each label can go to hide no cells. It is worked out once for each zoom, since a label that moved with every
 * generation could not be read.
 */
const knownMoves = new WeakMap<ScriptMark, { start: World; scale: number; moves: readonly ScreenPoint[] }>();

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
export function createLabeller(
  scene: Scene,
  { world, start }: LabelledWorld,
  theme: ThemeColours,
  fontFamily: string,
) {
  const { context, camera, viewport } = scene;
  const labels: Label[] = [];
  const obstacles: ScreenBox[] = [...(viewport.covers ?? [])];
  const fontSize = viewport.width < NARROW ? FONT_SIZES.small : FONT_SIZES.usual;
  const [lineHeight, padding] = [fontSize + 4, fontSize - 7];
  const room = Math.min(WIDEST, viewport.width * 0.6);
  context.font = `500 ${fontSize}px ${fontFamily}`;
  const widthOf = (line: string) => context.measureText(line).width;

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
    const width = Math.ceil(Math.min(room, Math.max(...lines.map(widthOf)))) + 2 * padding;
    const height = lines.length * lineHeight + padding;
    const [left, top] = [anchor.left + ((right - 1) * width) / 2, anchor.top + ((down - 1) * height) / 2];
    return { left, top, width, height, lines, colour };
  }

  function movesFor(mark: ScriptMark, label: Label): readonly ScreenPoint[] {
    const known = knownMoves.get(mark);
    if (known?.start === start && known.scale === camera.scale) return known.moves;
    const moves = movesOffCells(scene, label, world);
    knownMoves.set(mark, { start, scale: camera.scale, moves });
    return moves;
  }

  /** Puts a label at the first of the places that is clear. If none is, it is moved aside from the first. */
  function add(mark: ScriptMark, label: Label, places: readonly ScreenBox[], pointsAt?: ScreenPoint) {
    const isWithin = (place: ScreenBox) => {
      const { left, top } = keptInside(place, viewport);
      return Math.hypot(left - place.left, top - place.top) < lineHeight / 2;
    };
    const preferred =
      places.find((place) => isWithin(place) && isClearOf(place, obstacles)) ?? places[0] ?? label;
    const inside = keptInside(preferred, viewport);
    // A script's labels were laid out for letters that shrink with the cells, so ours would pile up.
    if (mark.zoom && !isClearOf(inside, labels)) return;
    const place = labels.length < MOST_ARRANGED ? steppedAside(inside, obstacles, viewport) : inside;
    labels.push({ ...label, ...place, pointsAt });
    obstacles.push(place);
  }

  /** From the nearest point of a label's edge to the place that it names. */
  function drawLeader({ left, top, width, height }: Label, to: ScreenPoint) {
    const x = Math.max(left, Math.min(left + width, to.left));
    const y = Math.max(top, Math.min(top + height, to.top));
    context.beginPath();
    context.moveTo(x, y);
    context.lineTo(to.left, to.top);
    context.lineWidth = 1;
    context.strokeStyle = css(theme.ink, 0.7);
    context.stroke();
  }

  return {
    /** Beside a place, such as an arrow's tail. */
    addBy(mark: ScriptMark, anchor: ScreenPoint, right: number, down: number) {
      const label = placed(mark, anchor, right, down);
      if (label) add(mark, label, []);
    },
    /** On a place or, if it would hide cells there, as near to it as it hides none. */
    addOn(mark: ScriptMark, anchor: ScreenPoint) {
      const label = placed(mark, anchor, 0, 0);
      if (!label) return;
      const moves = labels.length < MOST_ARRANGED ? movesFor(mark, label) : [];
      add(
        mark,
        label,
        moves.map((move) => movedBy(label, move)),
        anchor,
      );
    },
    /** Above a box, or below it where that has more room. */
    addBeside(mark: ScriptMark, left: number, top: number, bottom: number) {
      const sides = [placed(mark, { left, top }, 0, -1), placed(mark, { left, top: bottom }, 0, 1)].filter(
        (side) => side !== undefined,
      );
      if (sides[0])
        add(
          mark,
          sides[0],
          sides.map((side) => ({ ...side, left: keptInside(side, viewport).left })),
        );
    },
    draw() {
      for (const label of labels) if (label.pointsAt) drawLeader(label, label.pointsAt);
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
            top + 1 + padding / 2 + (row + 0.5) * lineHeight,
            room,
          ),
        );
      }
    },
  };
}
