import { paintInOrder, radiusOf, type Arena, type Member, type Vector } from '../../domain/arena/index.ts';
import type { CanvasSize } from '../canvas/size.ts';
import { inView, type ArenaView } from './camera.ts';
import { paintLivingFood, paintPellets, type FoodTransition } from './paint-food.ts';
import type { ArenaPalette } from './palette.ts';
import type { Sprite } from './sprites.ts';

/** All that one picture needs. */
export interface ArenaScene {
  readonly arena: Arena;
  readonly sprites: readonly Sprite[];
  readonly view: ArenaView;
  readonly you: number;
  readonly followed: number | null;
  /** Of a room. Only they tell the map of the players who are out of sight. */
  readonly members: readonly Member[];
  /** The players who get a ring, on the field and on the map. */
  readonly people: ReadonlySet<number>;
  readonly foodTransition: FoodTransition;
  /** Seconds, for the membranes' ripple; null to keep them still. */
  readonly time: number | null;
  readonly palette: ArenaPalette;
  readonly font: string;
}

const GRID_SPACING = 120;
const RIPPLE = 0.014;
const SPIKES = 22;
const SMALLEST_LABEL = 10;
/** A person's ring, in CSS pixels: its distance from the cell, and its width. */
const RING_GAP = 3.5;
const RING_WIDTH = 2;

function paintFloor(context: CanvasRenderingContext2D, { arena, view, palette }: ArenaScene) {
  const { size } = arena.settings;
  const [left, top] = [Math.max(0, view.x - view.halfWidth), Math.max(0, view.y - view.halfHeight)];
  const [right, bottom] = [Math.min(size, view.x + view.halfWidth), Math.min(size, view.y + view.halfHeight)];
  const pixel = 1 / view.scale;
  context.fillStyle = palette.floor;
  context.fillRect(left, top, right - left, bottom - top);
  context.fillStyle = palette.grid;
  for (let x = Math.ceil(left / GRID_SPACING) * GRID_SPACING; x < right; x += GRID_SPACING)
    context.fillRect(x - pixel / 2, top, pixel, bottom - top);
  for (let y = Math.ceil(top / GRID_SPACING) * GRID_SPACING; y < bottom; y += GRID_SPACING)
    context.fillRect(left, y - pixel / 2, right - left, pixel);
}

/** Traces a closed shape whose radius depends on the angle. */
function outline(
  context: CanvasRenderingContext2D,
  at: Vector,
  corners: number,
  radiusAt: (angle: number, corner: number) => number,
) {
  context.beginPath();
  for (let corner = 0; corner < corners; corner++) {
    const angle = (2 * Math.PI * corner) / corners;
    const radius = radiusAt(angle, corner);
    context.lineTo(at.x + radius * Math.cos(angle), at.y + radius * Math.sin(angle));
  }
  context.closePath();
}

/** A name goes inside its cell, or under a lone cell that is too small for it. */
function paintLabels(
  context: CanvasRenderingContext2D,
  sprite: Sprite,
  { arena, view, font, you, followed, people, palette }: ArenaScene,
) {
  const { name, cells } = arena.players.get(sprite.owner)!;
  const across = 2 * sprite.radius * view.scale;
  const size = Math.floor(Math.min(across / 4.2, (1.5 * across) / name.length));
  const fits = size >= SMALLEST_LABEL;
  if (!fits && cells.length > 1) return;
  const withMass = sprite.owner === followed && size >= 14;
  // In whole CSS pixels, so that the browser's glyph cache survives zooming.
  context.save();
  context.translate(sprite.x, sprite.y);
  context.scale(1 / view.scale, 1 / view.scale);
  context.font = `600 ${Math.max(size, SMALLEST_LABEL)}px ${font}`;
  context.fillStyle = fits ? palette.coloursOf(sprite.owner, you).label : palette.caption;
  if (fits) context.fillText(name, 0, withMass ? -0.2 * size : 0, 0.86 * across);
  else context.fillText(name, 0, across / 2 + SMALLEST_LABEL + (people.has(sprite.owner) ? RING_GAP : 0));
  if (withMass) {
    context.font = `500 ${Math.round(0.7 * size)}px ${font}`;
    context.fillText(String(Math.floor(sprite.mass)), 0, 0.85 * size);
  }
  context.restore();
}

function paintCell(context: CanvasRenderingContext2D, sprite: Sprite, scene: ArenaScene) {
  const { view, palette, time } = scene;
  const cellColour = palette.coloursOf(sprite.owner, scene.you);
  const rim = Math.min(sprite.radius / 3, 3 + sprite.radius / 28);
  const corners = Math.min(120, 28 + Math.round((sprite.radius * view.scale) / 2));
  const phase = sprite.id + (time ?? 0);
  const ripple = time === null ? 0 : RIPPLE * Math.min(sprite.radius, 160);
  const radiusAt = (angle: number) =>
    sprite.radius -
    rim / 2 +
    ripple * (Math.sin(3 * angle + 2.3 * phase) + Math.sin(5 * angle - 3.1 * phase));
  outline(context, sprite, corners, radiusAt);
  context.fillStyle = cellColour.body;
  context.fill();
  context.strokeStyle = cellColour.rim;
  context.lineWidth = rim;
  context.stroke();
  if (sprite.kind === 'ejected' || sprite.gone) return;

  if (scene.people.has(sprite.owner)) {
    outline(context, sprite, corners, (angle) => radiusAt(angle) + rim / 2 + RING_GAP / view.scale);
    context.strokeStyle = palette.ink;
    context.lineWidth = RING_WIDTH / view.scale;
    context.stroke();
  }

  context.beginPath();
  context.arc(sprite.x, sprite.y, 0.76 * sprite.radius, 1.12 * Math.PI, 1.36 * Math.PI);
  context.strokeStyle = '#ffffff59';
  context.lineWidth = sprite.radius / 12;
  context.stroke();

  paintLabels(context, sprite, scene);
}

function paintViruses(context: CanvasRenderingContext2D, { arena, view, palette }: ArenaScene) {
  const radius = radiusOf(arena.settings.virusMass, arena.settings);
  context.fillStyle = palette.virus.body;
  context.strokeStyle = palette.virus.rim;
  context.lineWidth = radius / 18;
  for (const virus of arena.viruses) {
    if (!inView(view, virus, 1.1 * radius)) continue;
    outline(context, virus, 2 * SPIKES, (_, corner) => radius * (corner % 2 ? 0.87 : 1.02));
    context.fill();
    context.stroke();
  }
}

/** Drawn last, over what lies beyond, so that cells seem to flatten against the walls. */
function paintWalls(context: CanvasRenderingContext2D, { arena, view, palette }: ArenaScene) {
  const { size } = arena.settings;
  const depth = 2 * (view.halfWidth + view.halfHeight);
  for (const [colour, thickness] of [
    [palette.outside, depth],
    [palette.wall, 2 / view.scale],
  ] as const) {
    const length = size + 2 * thickness;
    context.fillStyle = colour;
    for (const edge of [-thickness, size]) {
      context.fillRect(edge, -thickness, thickness, length);
      context.fillRect(-thickness, edge, length, thickness);
    }
  }
}

export function paintArena(context: CanvasRenderingContext2D, surface: CanvasSize, scene: ArenaScene): void {
  const { arena, view, palette } = scene;
  const zoom = view.scale * surface.pixelRatio;
  context.setTransform(zoom, 0, 0, zoom, (view.halfWidth - view.x) * zoom, (view.halfHeight - view.y) * zoom);
  context.lineJoin = context.lineCap = 'round';
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  paintFloor(context, scene);
  paintInOrder(
    scene.sprites.filter((sprite) => inView(view, sprite, sprite.radius * (1 + 2 * RIPPLE))),
    {
      food: () =>
        arena.settings.livingFood
          ? paintLivingFood(context, arena, view, palette, scene.foodTransition)
          : paintPellets(context, arena, view, palette),
      cell: (sprite) => paintCell(context, sprite, scene),
      viruses: () => paintViruses(context, scene),
    },
  );
  paintWalls(context, scene);
}

export function paintMinimap(
  context: CanvasRenderingContext2D,
  surface: CanvasSize,
  scene: ArenaScene,
): void {
  const { arena, view, palette, sprites, you, followed, members, people } = scene;
  const { size } = arena.settings;
  const pixel = size / surface.width;
  const zoom = surface.pixelRatio / pixel;
  context.setTransform(zoom, 0, 0, zoom, 0, 0);
  context.clearRect(0, 0, size, size);
  context.strokeStyle = palette.wall;
  context.lineWidth = pixel;
  context.strokeRect(
    view.x - view.halfWidth,
    view.y - view.halfHeight,
    2 * view.halfWidth,
    2 * view.halfHeight,
  );
  context.strokeStyle = palette.ink;
  const mark = ({ x, y }: Vector, radius: number, owner: number) => {
    const isRinged = owner === followed || people.has(owner);
    context.beginPath();
    context.arc(x, y, Math.max(radius, (isRinged ? 3 : 1.5) * pixel), 0, 2 * Math.PI);
    context.fillStyle = palette.coloursOf(owner, you).body;
    context.fill();
    if (isRinged) context.stroke();
  };
  for (const { player, life } of members) {
    if (life && !arena.players.get(player)?.cells.length)
      mark(life, radiusOf(life.score, arena.settings), player);
  }
  for (const sprite of sprites) if (sprite.kind !== 'ejected') mark(sprite, sprite.radius, sprite.owner);
}
