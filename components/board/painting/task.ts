// What a task draws over the cells: its goal, the player's changes and marks, and where a check found fault.
import { point, rect } from '../../../domain/cells/index.ts';
import type { BoardDocument } from '../../../domain/document/index.ts';
import {
  addedCells,
  conditionsOf,
  predictionOf,
  rectOf,
  spotsOf,
  treeOfPicture,
  type Spot,
} from '../../../domain/tasks/index.ts';
import { attempt } from '../../../domain/text/index.ts';
import { onScreen, SPACINGS } from '../../../domain/view/index.ts';
import { cellAt } from '../../../domain/world/index.ts';
import { checkOf, isAtStart, type LifeState } from '../../../hooks/store/index.ts';
import { css, type Rgb, type ThemeColours } from '../../canvas/colours.ts';
import { outline } from './areas.ts';
import { latticeOf, type Scene } from './scene.ts';

/** Signs differ in shape, so that none depends on its colour alone. */
type Sign = 'dot' | 'ring' | 'cross' | 'plus' | 'minus';

const STROKES = {
  cross: [
    [1, 1],
    [1, -1],
  ],
  plus: [
    [1, 0],
    [0, 1],
  ],
  minus: [[1, 0]],
} as const;

function drawSigns(scene: Scene, spots: readonly Spot[], sign: Sign, colourOf: (spot: Spot) => Rgb) {
  const { context, camera, pixelRatio } = scene;
  const { across, down, slide } = SPACINGS[latticeOf(scene)];
  const size = Math.max(2, camera.scale * 0.22) * pixelRatio;
  context.save();
  context.lineWidth = Math.max(pixelRatio, size / 2.5);
  context.lineCap = 'round';
  for (const spot of spots) {
    const corner = onScreen(scene, point(spot[0], spot[1]));
    const x = (corner.left + (camera.scale * (across + slide)) / 2) * pixelRatio;
    const y = (corner.top + (camera.scale * down) / 2) * pixelRatio;
    context.strokeStyle = context.fillStyle = css(colourOf(spot));
    context.beginPath();
    if (sign === 'dot' || sign === 'ring') context.arc(x, y, size, 0, 2 * Math.PI);
    else {
      for (const [dx, dy] of STROKES[sign]) {
        context.moveTo(x - dx * size, y - dy * size);
        context.lineTo(x + dx * size, y + dy * size);
      }
    }
    if (sign === 'dot') context.fill();
    else context.stroke();
  }
  context.restore();
}

/** Reading RLE is too slow to do in every frame. */
const readCells = new WeakMap<BoardDocument, { pictured: Spot[]; added: Spot[] }>();

/** The cells of the goal's picture, and those that the player has added. */
export function taskCellsOf(doc: BoardDocument) {
  const { task, answer = {}, start } = doc;
  const read = () => ({
    pictured: conditionsOf(task).flatMap((goal) =>
      goal.kind === 'matches' && !goal.anywhere ? spotsOf(treeOfPicture(goal.picture, start.rule)) : [],
    ),
    added: spotsOf(addedCells(task!, answer, start.rule)),
  });
  if (!readCells.has(doc)) {
    // The check says what is wrong with a picture or a piece that cannot be read.
    const cells = attempt(read);
    readCells.set(doc, cells.ok ? cells.value : { pictured: [], added: [] });
  }
  return readCells.get(doc)!;
}

export function drawTask(scene: Scene, state: LifeState, theme: ThemeColours): void {
  const { doc, world } = state;
  const { task, answer = {} } = doc;
  if (!task) return;
  for (const goal of conditionsOf(task)) {
    if (!('area' in goal) || !goal.area) continue;
    const colour =
      goal.kind === 'avoids' ? theme.danger : goal.kind === 'reaches' ? theme.accent : theme.muted;
    outline(scene, rectOf(goal.area), colour, { tint: 0.1 });
  }
  /** On a live cell, a sign takes the colour of the board. */
  const against = (colour: Rgb) => (spot: Spot) =>
    cellAt(world, spot[0], spot[1]).state ? theme.board : colour;
  const { pictured, added } = taskCellsOf(doc);
  drawSigns(scene, pictured, 'ring', against(theme.muted));
  if (isAtStart(state)) {
    drawSigns(scene, added, 'plus', against(theme.muted));
    drawSigns(scene, answer.removed ?? [], 'minus', against(theme.muted));
  }

  const check = checkOf(state);
  const isCheckedGeneration = Number(world.generation) === check?.generation;
  if (!isCheckedGeneration && !(isAtStart(state) && predictionOf(task))) return;
  const { wrong = [], missing = [] } = check ?? {};
  const faulted = new Set(wrong.map(String));
  drawSigns(
    scene,
    answer.next?.filter((spot) => !faulted.has(String(spot))) ?? [],
    'dot',
    against(theme.ink),
  );
  drawSigns(scene, wrong, 'cross', against(theme.danger));
  drawSigns(scene, missing, 'ring', against(theme.danger));
  for (const [x, y] of [...wrong, ...missing]) outline(scene, rect(x, y, 1, 1), theme.danger);
}
