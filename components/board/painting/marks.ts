import {
  carried,
  nudged,
  placeOnScreen,
  shifted,
  turnsBack,
  type ScreenPoint,
  type ScriptMark,
  type View,
  type Viewport,
} from '../../../domain/view/index.ts';
import type { World } from '../../../domain/world/index.ts';
import { css, type ThemeColours } from '../../canvas/colours.ts';
import { cornersRound } from './areas.ts';
import { createLabeller, type LabelledWorld } from './labels.ts';
import { latticeOf, pulledIn, type Scene } from './scene.ts';

/** In CSS pixels, like every length here. */
const BOX_GAP = 3;
const ARROW_HEAD = 10;
/** A script's mark is hidden once the view is this many times wider than the one that it was placed for. */
const ZOOM_RANGE = 4;

/** A moving mark is drawn at its written place, through a camera that is moved the opposite way. */
function viewOfMark(scene: View, { velocity, from = 0, x, y }: ScriptMark, world: World): View {
  if (!velocity) return scene;
  const elapsed = world.generation - BigInt(from);
  const place = carried(nudged({ x: 0n, y: 0n, scale: 1 }, x, y), velocity, elapsed);
  const turns = turnsBack(world.topology, place);
  return {
    ...scene,
    camera: shifted(carried(scene.camera, velocity, -elapsed), { x: -turns.x, y: -turns.y }),
  };
}

function traceArrow(context: CanvasRenderingContext2D, tail: ScreenPoint, tip: ScreenPoint) {
  const angle = Math.atan2(tip.top - tail.top, tip.left - tail.left);
  context.moveTo(tail.left, tail.top);
  context.lineTo(tip.left, tip.top);
  for (const turn of [-0.5, 0.5]) {
    context.moveTo(tip.left, tip.top);
    context.lineTo(
      tip.left - ARROW_HEAD * Math.cos(angle + turn),
      tip.top - ARROW_HEAD * Math.sin(angle + turn),
    );
  }
}

/** On hexagons a box leans, as its rows do. Gives where its text may stand. */
function traceBox(scene: Scene, first: ScreenPoint, last: ScreenPoint) {
  const { context } = scene;
  if (latticeOf(scene) === 'square') {
    const [left, top] = [pulledIn(first.left - BOX_GAP), pulledIn(first.top - BOX_GAP)];
    const [right, bottom] = [pulledIn(last.left + BOX_GAP + 1), pulledIn(last.top + BOX_GAP + 1)];
    context.roundRect(left, top, right - left, bottom - top, 5);
    return { middle: (left + right) / 2, top, bottom };
  }
  const corners = cornersRound(scene, first, last, BOX_GAP);
  for (const { left, top } of corners) context.lineTo(left, top);
  context.closePath();
  const [topLeft, topRight, bottomRight] = corners;
  return { middle: (topLeft!.left + topRight!.left) / 2, top: topLeft!.top, bottom: bottomRight!.top };
}

/** Where an arrow comes into sight, so that its text is seen whenever its tip is. */
function tailInSight(tail: ScreenPoint, tip: ScreenPoint, { width, height }: Viewport): ScreenPoint {
  const share = (from: number, to: number, limit: number) =>
    to === from ? 1 : (Math.max(1, Math.min(limit - 1, to)) - from) / (to - from);
  const seen = Math.min(share(tip.left, tail.left, width), share(tip.top, tail.top, height));
  if (seen <= 0 || seen >= 1) return tail;
  return { left: tip.left + (tail.left - tip.left) * seen, top: tip.top + (tail.top - tip.top) * seen };
}

/** Paints the marks of a generation over its cells. Lines and letters keep their size at any zoom. */
export function drawMarks(
  scene: Scene,
  marks: readonly ScriptMark[],
  run: LabelledWorld,
  theme: ThemeColours,
  fontFamily: string,
): void {
  const { context, pixelRatio, camera, viewport } = scene;
  context.save();
  context.scale(pixelRatio, pixelRatio);
  context.lineCap = context.lineJoin = 'round';
  const labels = createLabeller(scene, run, theme, fontFamily);

  /** A rim in the board's colour sets the line off from any cells beneath. */
  function stroke({ colour }: ScriptMark) {
    context.lineWidth = 4;
    context.strokeStyle = css(theme.board, 0.8);
    context.stroke();
    context.lineWidth = 1.75;
    context.strokeStyle = css(theme.ink);
    if (colour) context.strokeStyle = colour;
    context.stroke();
  }

  for (const mark of marks) {
    if (camera.scale * ZOOM_RANGE < (mark.zoom ?? 0)) continue;
    const view = viewOfMark(scene, mark, run.world);
    const at = (x: number, y: number) => placeOnScreen(view, x, y);
    const middle = at(mark.x + 0.5, mark.y + 0.5);
    context.beginPath();
    if (mark.isCaption) labels.addBy(mark, { left: viewport.width / 2, top: 8 }, 0, 1);
    else if (mark.kind === 'label') labels.addOn(mark, middle);
    else if (mark.kind === 'arrow') {
      const tip = at(mark.toX + 0.5, mark.toY + 0.5);
      traceArrow(context, middle, tip);
      stroke(mark);
      const [right, down] = [middle.left - tip.left, middle.top - tip.top];
      const longer = Math.max(Math.abs(right), Math.abs(down)) || 1;
      labels.addBy(mark, tailInSight(middle, tip, viewport), right / longer, down / longer);
    } else {
      const [first, last] = [at(mark.x, mark.y), at(mark.x + mark.width, mark.y + mark.height)];
      const { middle: across, top, bottom } = traceBox(scene, first, last);
      stroke(mark);
      labels.addBeside(mark, across, top - BOX_GAP, bottom + BOX_GAP);
    }
  }
  labels.draw();
  context.restore();
}
