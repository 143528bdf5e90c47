import { arrowheads, joinMarks } from '../../domain/view/index.ts';
import type { Topology } from '../../domain/world/index.ts';

/** Arrows on the edges of a board that fills `box`, to show how they are joined. */
export function drawJoins(
  { context, pixelRatio }: { context: CanvasRenderingContext2D; pixelRatio: number },
  topology: Topology,
  [left, top, width, height]: readonly [number, number, number, number],
  colour: string,
): void {
  const size = Math.min(6 * pixelRatio, width / 8, height / 8);
  context.save();
  context.beginPath();
  for (const mark of joinMarks(topology)) {
    for (const line of arrowheads(mark, left + mark.x * width, top + mark.y * height, size)) {
      line.forEach(([x, y], i) => (i === 0 ? context.moveTo(x, y) : context.lineTo(x, y)));
    }
  }
  context.strokeStyle = colour;
  context.lineWidth = size / 3;
  context.lineCap = 'round';
  context.stroke();
  context.restore();
}
