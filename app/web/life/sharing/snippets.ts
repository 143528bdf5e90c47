import { encloses } from '../../../../domain/cells/index.ts';
import {
  aboutOf,
  fitsProps,
  hasDirection,
  restarted,
  unanswered,
  writeFields,
} from '../../../../domain/document/index.ts';
import { writeRle, type SharedBoard } from '../../../../domain/formats/index.ts';
import { openingArea } from '../../../../domain/tasks/index.ts';
import {
  fitted,
  hasScript,
  visibleArea,
  writeLoop,
  writeMarks,
  writeView,
} from '../../../../domain/view/index.ts';
import { isPlane, occupiedCount } from '../../../../domain/world/index.ts';
import {
  atStart,
  DEFAULT_SPEED,
  framing,
  isAtStart,
  shipVelocity,
  type LifeState,
} from '../../../../hooks/store/index.ts';

/** More than this is no longer something to paste into source code. */
const MAX_SNIPPET_CELLS = 200_000;

/** The cells to show. Undefined if the reader's page would choose the same view, which it can then fit to its own window. */
function sharedView(state: LifeState) {
  const { camera, viewport, framed, doc, world } = state;
  const isFollowing = state.follow && isPlane(world) && !isAtStart(state);
  const shows = (area: NonNullable<typeof framed>) => {
    // A fitted view may still leave room for a control that has gone.
    if (framed && !isFollowing && encloses(framed, area) && encloses(area, framed)) return true;
    const { x, y, scale } = fitted(area, viewport);
    return x === camera.x && y === camera.y && scale === camera.scale;
  };
  if (shows(openingArea(doc.start, doc.task)) && (!isPlane(world) || isAtStart(state))) return undefined;
  return framed && shows(framed) ? framed : visibleArea(state);
}

/** A task is shared at its start and without the player's work, either of which could give the answer away. */
export function asTaskWasSet(state: LifeState): LifeState {
  if (!state.doc.task) return state;
  const doc = unanswered(state.doc);
  const view = !isAtStart(state) && framing(openingArea(doc.start, doc.task), state.viewport);
  return { ...state, ...atStart(doc), ...view };
}

export function sharedBoard(state: LifeState): SharedBoard {
  const { doc, world, speed, follow, fateSearch } = state;
  const view = state.track ? undefined : sharedView(state);
  // A view that stood still would soon be empty.
  const follows = view && isPlane(world) && (follow || shipVelocity(fateSearch) !== undefined);
  return {
    initial: doc.start,
    soup: doc.soup,
    generation: world.generation,
    view,
    ...(follows && { follows }),
    // The reader's own speed may be any, so even the usual one is stated.
    texts: writeFields({ ...doc, speed: doc.speed ?? speed }),
  };
}

/**
 * What a snippet states: the present cells, or the start if the board is directed, since direction counts from
 * there. The RLE holds the rule and the edges, and whatever no prop does. Undefined if the cells are too many.
 */
function contentsOf(state: LifeState) {
  const shown = isAtStart(state) || hasDirection(state.doc) ? state.doc : restarted(state.doc, state.world);
  if (occupiedCount(shown.start) > MAX_SNIPPET_CELLS) return undefined;
  const doc = { ...shown, speed: shown.speed ?? (state.speed === DEFAULT_SPEED ? undefined : state.speed) };
  // Props are easier to change, but they cannot say all that a viewer script can.
  const { view, loop, marks, speed, ...rest } = doc;
  const needsScript = hasScript(doc.notes) || !fitsProps(doc);
  const about = aboutOf(needsScript ? doc : rest);
  return {
    ...(!needsScript && { view, loop, marks, speed }),
    rle: writeRle(doc.start, about).trimEnd(),
    needsScript,
  };
}

/** No text can end the literal, run as code or close a script element round it. */
const templateLiteral = (text: string) =>
  `\`${text.replace(/[\\`]|\$(?=\{)/g, '\\$&').replaceAll('<', '\\x3C')}\``;

const attribute = (text: string) => text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const htmlText = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function javaScript(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value).replaceAll('<', '\\x3C');
  const fields = Object.entries(value).flatMap(([name, field]) =>
    field === undefined ? [] : `${name}: ${javaScript(field)}`,
  );
  return `{ ${fields.join(', ')} }`;
}

function prop(name: string, value: unknown): string[] {
  if (value === undefined) return [];
  return [typeof value === 'string' ? `  ${name}="${value}"` : `  ${name}={${javaScript(value)}}`];
}

export function jsxFor(state: LifeState): string | undefined {
  const contents = contentsOf(state);
  if (!contents) return undefined;
  const { rle, view, loop, marks = [], speed, needsScript } = contents;
  return [
    "import { Board } from 'petri-life';",
    "import 'petri-life/style.css';",
    '',
    '<Board',
    `  pattern={${templateLiteral(rle)}}`,
    ...prop('view', view),
    ...prop('loop', loop),
    ...(marks.length > 0 ? ['  marks={[', ...marks.map((mark) => `    ${javaScript(mark)},`), '  ]}'] : []),
    ...prop('speed', speed),
    ...(needsScript ? ['  script'] : []),
    ...(state.doc.task ? [] : ['  autoPlay']),
    '/>',
  ].join('\n');
}

/** `origin` is the site that serves the element. */
export function scriptTagFor(state: LifeState, origin: string): string | undefined {
  const contents = contentsOf(state);
  if (!contents) return undefined;
  const { rle, view, loop, marks = [], speed } = contents;
  const attributes = [
    view && `view="${writeView(view)}"`,
    loop && `loop="${writeLoop(loop)}"`,
    speed && `speed="${speed}"`,
    !state.doc.task && 'autoplay',
    marks.length > 0 && `marks='${htmlText(writeMarks(marks, ';\n  ')).replaceAll("'", '&#39;')}'`,
  ];
  return [
    `<script type="module" src="${attribute(origin)}/petri-board.js"></script>`,
    `<petri-board ${attributes.filter(Boolean).join(' ')}>`,
    htmlText(rle),
    '</petri-board>',
  ].join('\n');
}

export const iframeFor = (url: string, title: string, height = 400): string =>
  `<iframe src="${attribute(url)}" title="${attribute(title)}" width="600" height="${height}" style="border: 0; max-width: 100%" loading="lazy"></iframe>`;
