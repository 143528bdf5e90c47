/** A part of the canvas, in CSS pixels. */
export interface ScreenBox {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** In pixels, between a picture and a control or the canvas's edge. */
const GAP = 3;

export const boxesOverlap = (a: ScreenBox, b: ScreenBox): boolean =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

/** What is left of a box on each side of a cover. The parts overlap at the corners. */
function partsBeside(box: ScreenBox, cover: ScreenBox): ScreenBox[] {
  const [right, bottom] = [cover.left + cover.width, cover.top + cover.height];
  return [
    { ...box, width: cover.left - box.left },
    { ...box, height: cover.top - box.top },
    { ...box, left: right, width: box.left + box.width - right },
    { ...box, top: bottom, height: box.top + box.height - bottom },
  ].filter(({ width, height }) => Math.min(width, height) > 2 * GAP);
}

/** The largest boxes of a canvas that no cover reaches into. */
export function clearBoxes(width: number, height: number, covers: readonly ScreenBox[]): ScreenBox[] {
  let boxes: ScreenBox[] = [{ left: 0, top: 0, width, height }];
  for (const cover of covers) {
    boxes = boxes.flatMap((box) => (boxesOverlap(box, cover) ? partsBeside(box, cover) : box));
  }
  return boxes.map((box) => ({
    left: box.left + GAP,
    top: box.top + GAP,
    width: box.width - 2 * GAP,
    height: box.height - 2 * GAP,
  }));
}
