import type { Point } from '../../../../domain/cells/index.ts';
import { attempt, type Result } from '../../../../domain/text/index.ts';
import {
  checkMark,
  fractionOf,
  type Mark,
  type ScriptMark,
  type Velocity,
} from '../../../../domain/view/index.ts';
import type { LifeState } from '../../../../hooks/store/index.ts';
import { cellsInSight } from './actions.ts';

export const NUMBER_FIELDS = ['x', 'y', 'width', 'height', 'toX', 'toY', 'from', 'to'] as const;
export type NumberField = (typeof NUMBER_FIELDS)[number];

/** A mark as its form holds it, with the numbers as they were typed. */
export interface MarkDraft extends Partial<Record<NumberField, string>> {
  readonly kind: Mark['kind'];
  readonly text?: string;
  readonly velocity?: Velocity;
  /** What a viewer script gave it, which the form leaves as it is. */
  readonly style?: Pick<ScriptMark, 'colour' | 'zoom' | 'isCaption' | 'pause'>;
}

/** A new box or arrow takes this share of the view. */
const NEW_SHARE = 0.2;

const asTexts = (numbers: Partial<Record<NumberField, number | bigint>>) =>
  Object.fromEntries(
    NUMBER_FIELDS.flatMap((name) => (numbers[name] === undefined ? [] : [[name, String(numbers[name])]])),
  );

export const draftOf = (mark: ScriptMark): MarkDraft => ({
  kind: mark.kind,
  text: mark.text,
  velocity: mark.velocity,
  style: { colour: mark.colour, zoom: mark.zoom, isCaption: mark.isCaption, pause: mark.pause },
  ...asTexts(mark),
});

export const markOf = (draft: MarkDraft): Result<ScriptMark> =>
  attempt(() => {
    const numbers = NUMBER_FIELDS.flatMap((name) => {
      const typed = draft[name]?.trim();
      const fraction = fractionOf(typed);
      return typed ? [[name, fraction ? fraction[0] / fraction[1] : typed]] : [];
    });
    const { kind, text = '', velocity } = draft;
    return { ...checkMark({ kind, text, velocity, ...Object.fromEntries(numbers) }), ...draft.style };
  });

/** How far a moving mark has come by a generation. */
function travelled({ velocity, from }: MarkDraft, generation: bigint) {
  const { dx = 0, dy = 0, period = 1 } = velocity ?? {};
  const periods = (Number(generation) - (Number(from) || 0)) / period;
  return { x: dx * periods, y: dy * periods };
}

/** Puts a mark where a press on one cell and a drag to another say, in the generation that is shown. */
export function placed(draft: MarkDraft, first: Point, last: Point, generation: bigint): MarkDraft {
  const gone = travelled(draft, generation);
  const back = ({ x, y }: Point) => ({ x: Number(x) - gone.x, y: Number(y) - gone.y });
  const [from, to] = [back(first), back(last)];
  const isClick = first.x === last.x && first.y === last.y;
  if (draft.kind === 'label') return { ...draft, ...asTexts(to) };
  if (draft.kind === 'arrow')
    return { ...draft, ...asTexts({ ...(!isClick && from), toX: to.x, toY: to.y }) };
  const size = {
    width: Math.abs(Number(last.x - first.x)) + 1,
    height: Math.abs(Number(last.y - first.y)) + 1,
  };
  return {
    ...draft,
    ...asTexts({ x: Math.min(from.x, to.x), y: Math.min(from.y, to.y), ...(!isClick && size) }),
  };
}

/** Changes a mark's velocity, and leaves it where it is in the generation that is shown. */
export function withVelocity(
  draft: MarkDraft,
  velocity: Velocity | undefined,
  generation: bigint,
): MarkDraft {
  const [before, after] = [travelled(draft, generation), travelled({ ...draft, velocity }, generation)];
  const moved = (name: NumberField, axis: 'x' | 'y') =>
    draft[name] && { [name]: String(Number(draft[name]) + before[axis] - after[axis]) };
  return {
    ...draft,
    velocity,
    ...moved('x', 'x'),
    ...moved('y', 'y'),
    ...moved('toX', 'x'),
    ...moved('toY', 'y'),
  };
}

/** Over the selection if there is one, and otherwise in the middle of the view. */
export function newDraft(kind: Mark['kind'], state: LifeState): MarkDraft {
  const area = state.selection ?? cellsInSight(state, NEW_SHARE);
  const [x, y, width, height] = [Number(area.x), Number(area.y), Number(area.width), Number(area.height)];
  const middle = { x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) };
  if (kind === 'label') return { kind, ...asTexts({ x: middle.x, y: y - 1 }) };
  if (kind === 'box') return { kind, ...asTexts({ x, y, width, height }) };
  return { kind, ...asTexts({ x: x - 1, y: y - 1, toX: middle.x, toY: middle.y }) };
}
