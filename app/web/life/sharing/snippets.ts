import { writeRle, type SharedBoard } from '../../../../domain/formats/index.ts';
import { fitted, visibleArea } from '../../../../domain/view/index.ts';
import { isPlane, occupiedCount } from '../../../../domain/world/index.ts';
import { DEFAULT_SPEED, homeArea, isAtStart, type LifeState } from '../../../../hooks/store/index.ts';

/** More than this is no longer something to paste into source code. */
const MAX_SNIPPET_CELLS = 200_000;

/** Absent when the other side's own choice is the same, and can suit its own window. */
function sharedView(state: LifeState) {
  const { camera, viewport, framed, start, world } = state;
  const shows = (area: NonNullable<typeof framed>) => {
    const { x, y, scale } = fitted(area, viewport);
    return x === camera.x && y === camera.y && scale === camera.scale;
  };
  if (shows(homeArea(start.world)) && (!isPlane(world) || isAtStart(state))) return undefined;
  return framed && shows(framed) ? framed : visibleArea(state);
}

export const sharedBoard = (state: LifeState): SharedBoard => ({
  initial: state.start.world,
  soup: state.start.soup,
  generation: state.world.generation,
  view: sharedView(state),
  name: state.start.about?.name,
});

/** No text can end the literal, run as code or close a script element round it. */
const templateLiteral = (text: string) =>
  `\`${text.replace(/[\\`]|\$(?=\{)/g, '\\$&').replaceAll('<', '\\x3C')}\``;

const attribute = (text: string) => text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The present cells as a `Board`. Their RLE holds the rule and the edges. Undefined if they are too many. */
export function jsxFor({ start, world, speed }: LifeState): string | undefined {
  if (occupiedCount(world) > MAX_SNIPPET_CELLS) return undefined;
  const { name, author } = start.about ?? {};
  const rle = writeRle({ ...world, generation: 0n }, { name, author }).trimEnd();
  return [
    "import { Board } from 'petri-life';",
    "import 'petri-life/style.css';",
    '',
    '<Board',
    `  pattern={${templateLiteral(rle)}}`,
    ...(speed === DEFAULT_SPEED
      ? []
      : [typeof speed === 'number' ? `  speed={${speed}}` : `  speed="${speed}"`]),
    '  autoPlay',
    '/>',
  ].join('\n');
}

export const iframeFor = (url: string, title: string): string =>
  `<iframe src="${attribute(url)}" title="${attribute(title)}" width="600" height="400" style="border: 0; max-width: 100%" loading="lazy"></iframe>`;
