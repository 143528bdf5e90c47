import { intersection, type Rect } from '../../../domain/cells/index.ts';
import { arrowheads, joinMarks, onScreen, visibleArea } from '../../../domain/view/index.ts';
import { stripArea, type Strip, type Topology } from '../../../domain/world/index.ts';
import type { Scene } from './scene.ts';

/** In CSS pixels, to either side of the edge. */
const ARROW_SIZE = 6;

/** A stretch of the strip that is three times as long as the view, so that its ends are out of sight. */
export function stripInSight(scene: Scene, strip: Strip): Rect {
  const { x, y, width, height } = visibleArea(scene);
  const whole = stripArea(strip);
  const stretch = strip.width ? { y: y - height, height: 3n * height } : { x: x - width, width: 3n * width };
  return intersection(whole, { ...whole, ...stretch })!;
}

/** Arrows on the edges of a board, to show how they are joined. On hexagons the board leans, and so do they. */
export function drawJoins(scene: Scene, topology: Topology, area: Rect, colour: string): void {
  const { context, pixelRatio } = scene;
  const corner = onScreen(scene, area);
  const width = onScreen(scene, { x: area.x + area.width, y: area.y }).left - corner.left;
  const bottomLeft = onScreen(scene, { x: area.x, y: area.y + area.height });
  const height = bottomLeft.top - corner.top;
  const lean = (bottomLeft.left - corner.left) / height;
  const size = Math.min(ARROW_SIZE, width / 8, height / 8);
  context.save();
  context.setTransform(
    pixelRatio,
    0,
    lean * pixelRatio,
    pixelRatio,
    corner.left * pixelRatio,
    corner.top * pixelRatio,
  );
  context.beginPath();
  for (const mark of joinMarks(topology)) {
    for (const line of arrowheads(mark, mark.x * width, mark.y * height, size)) {
      line.forEach(([x, y], i) => (i === 0 ? context.moveTo(x, y) : context.lineTo(x, y)));
    }
  }
  context.strokeStyle = colour;
  context.lineWidth = size / 3;
  context.lineCap = 'round';
  context.stroke();
  context.restore();
}
