import { rect } from '../../cells/geometry.ts';
import { isPlane, occupiedBox, type World } from '../../world/world.ts';
import type { ScriptMark, Velocity } from './direction.ts';
import { COLOURED_PARTS, cssColour, themeNamed } from './script-look.ts';
import { countOf, numberOf, ScriptMarks, speedsOf, zoomOf } from './script-marks.ts';
import { commandsIn, type Command } from './script-words.ts';
import type { Script, ScriptLook } from './script.ts';
import { unquoted } from './text.ts';
import type { Waypoint } from './track.ts';

/** LifeViewer takes a step in each frame of a display, unless GPS slows it. Authors time their scripts by that. */
const FRAMES_A_SECOND = 60;
/** What follows POI describes a place that the reader may ask for, up to the next POI, T or PAUSE. */
const POINT_SETTINGS = /^(?:X|Y|Z|ZOOM|GPS|STEP|LOOP|STOP|THEME|GRID|AUTOFIT|)$/;
/** A file may leave about this many blank cells before its first live one. */
const PADDING = 32n;

/** A waypoint as it is being read. It keeps the camera of the one before, unless it changes that. */
interface Draft {
  after: number;
  pausedFor?: number;
  x: number;
  y: number;
  zoom?: number;
  gps?: number;
  step?: number;
  caption?: string;
}

/** A STEP above 1 is taken in every frame whatever GPS says, and GPS alone puts STEP back to 1. */
function speedOf({ gps, step }: Draft): number | undefined {
  if (step === undefined) return gps;
  return step > 1 ? FRAMES_A_SECOND * step : (gps ?? FRAMES_A_SECOND);
}

/** The top-left corner of the file's cells: the origin, unless the file has placed them elsewhere. */
function cornerOf(world: World) {
  const { x, y, width, height } = occupiedBox(world) ?? rect(0, 0, 0, 0);
  const isPadded = isPlane(world) && x >= 0n && y >= 0n && x <= width + PADDING && y <= height + PADDING;
  return isPadded ? { x: 0, y: 0 } : { x: Number(x), y: Number(y) };
}

/** Passes a value on if there is one, and tells whether there was. */
function ifDefined<T>(value: T | undefined, apply: (value: T) => unknown): boolean {
  if (value !== undefined) apply(value);
  return value !== undefined;
}

/** Obeys LifeViewer's commands one by one. */
class ScriptReader {
  private readonly start: number;
  private readonly marks: ScriptMarks;
  private readonly drafts: Draft[] = [{ after: 0, x: 0, y: 0 }];
  private readonly loop: { to?: number; stop?: number } = {};
  private look?: ScriptLook;
  private velocity?: Velocity;
  private autoStart = false;
  private autoFit = false;
  /** The settings of the point of interest that is being read. */
  private point?: Command[];
  /** Those of the point at which the board opens, which is marked POI INITIAL. */
  private initialPoint: Command[] = [];

  constructor(world: World) {
    this.start = Number(world.generation);
    this.marks = new ScriptMarks(cornerOf(world), this.start);
  }

  /** False for a command that is unknown, or whose words are wrong. */
  obey({ name, words }: Command): boolean {
    const [first] = words;
    const draft = this.drafts.at(-1)!;
    if (this.point && POINT_SETTINGS.test(name)) {
      this.point.push({ name, words });
      return true;
    }
    const isOn = first?.toUpperCase() !== 'OFF';
    switch (name) {
      case 'AUTOSTART':
        this.autoStart = isOn;
        return true;
      case 'AUTOFIT':
        if (this.drafts.length > 1) return false;
        this.autoFit = isOn;
        return true;
      // Following never zooms back in, which is what this asks for.
      case 'HISTORYFIT':
        return true;
      case 'POI':
        this.point = [];
        if (first?.toUpperCase() !== 'INITIAL') return false;
        this.initialPoint = this.point;
        return true;
      case 'X':
        return ifDefined(numberOf(first), (x) => (draft.x = x));
      case 'Y':
        return ifDefined(numberOf(first), (y) => (draft.y = y));
      case 'Z':
      case 'ZOOM':
        return ifDefined(zoomOf(first), (zoom) => (draft.zoom = zoom));
      case 'GPS':
        return numberOf(first)! > 0 && ifDefined(numberOf(first), (gps) => (draft.gps = gps));
      case 'STEP':
        return ifDefined(countOf(first), (step) => (draft.step = step));
      case 'T':
        return ifDefined(countOf(first, draft.after), (after) => this.beginWaypoint(after));
      case 'PAUSE': {
        const seconds = numberOf(first) ?? -1;
        if (seconds >= 0) this.beginWaypoint(draft.after, (draft.pausedFor ?? 0) + seconds);
        return seconds >= 0;
      }
      case '':
        return ifDefined(first, (text) => (draft.caption = unquoted(text)));
      case 'LOOP':
        return this.endAt('to', first);
      case 'STOP':
        return this.endAt('stop', first);
      case 'TRACK':
        return ifDefined(speedsOf(words), (velocity) => (this.velocity = velocity));
      case 'TRACKLOOP':
        return this.obey({ name: 'TRACK', words: words.slice(1) }) && this.endAt('to', first);
      case 'GRID':
        this.restyle({ gridLines: isOn });
        return true;
      case 'GRIDMAJOR':
        return ifDefined(countOf(first, 0), (gridMajor) => this.restyle({ gridMajor }));
      case 'THEME':
        return this.drafts.length === 1 && ifDefined(themeNamed(first), (look) => this.restyle(look));
      case 'COLOR':
      case 'COLOUR':
        return this.colour(first?.toUpperCase() ?? '', cssColour(words.slice(1)));
      default:
        return this.marks.obey(name, words);
    }
  }

  private beginWaypoint(after: number, pausedFor?: number) {
    const last = this.drafts.at(-1)!;
    this.point = undefined;
    if (after === last.after && pausedFor === undefined) return;
    this.drafts.push({ after, pausedFor, x: last.x, y: last.y, zoom: last.zoom });
  }

  private endAt(end: 'to' | 'stop', word?: string): boolean {
    if (word?.toUpperCase() === 'OFF') return delete this.loop[end];
    return ifDefined(countOf(word), (after) => (this.loop[end] = this.start + after));
  }

  private restyle(look: ScriptLook) {
    this.look = { ...this.look, ...look };
  }

  private colour(part: string, colour?: string): boolean {
    const style = this.marks.styles.get(part);
    if (style) return ifDefined(colour, () => (style.colour = colour));
    const name = COLOURED_PARTS.get(part);
    if (!name || !colour) return false;
    this.restyle({ colours: { ...this.look?.colours, [name]: colour } });
    return true;
  }

  /** A waypoint's message is shown on the way to it, and the first one until the next. */
  private captions(): ScriptMark[] {
    return this.drafts.flatMap(({ caption, after, pausedFor }, index): ScriptMark[] => {
      if (!caption) return [];
      const [before, next] = [this.drafts[index - 1], this.drafts[index + 1]];
      const to = this.start + (!before && next && !next.caption ? next.after : after);
      const label = { kind: 'label', x: 0, y: 0, text: caption, isCaption: true, to } as const;
      if (!before) return [{ ...label, from: this.start }];
      if (pausedFor === undefined) return [{ ...label, from: this.start + before.after + 1 }];
      return [{ ...label, from: to, pause: { from: before.pausedFor ?? 0, to: pausedFor } }];
    });
  }

  finish(): Omit<Script, 'ignored'> {
    const { drafts, loop } = this;
    const isTour = drafts.length > 1;
    this.point = undefined;
    if (!isTour) for (const command of this.initialPoint) this.obey(command);
    // A loop shows its first generation in place of its last, which would leave out a pause there.
    if (drafts.some(({ after, pausedFor }) => pausedFor && this.start + after === loop.to)) loop.to! += 1;

    const { velocity, autoStart, look } = this;
    let latestSpeed = isTour ? FRAMES_A_SECOND : undefined;
    const waypoints = drafts.map((draft): Waypoint => {
      const { after, pausedFor, x, y, zoom } = draft;
      latestSpeed = speedOf(draft) ?? latestSpeed;
      return { after, pausedFor, x, y, zoom, speed: latestSpeed };
    });
    const { x, y, zoom, speed } = waypoints[0]!;
    const follows = this.autoFit && !isTour && !velocity;
    const movesCamera = isTour || Boolean(velocity ?? (x || y || zoom));
    return {
      view: follows ? 'follow' : undefined,
      tour: movesCamera && !follows ? { waypoints, velocity } : undefined,
      loop: (loop.to ?? loop.stop) ? loop : undefined,
      marks: [...this.marks.marks, ...this.captions()],
      hasTooManyMarks: this.marks.hasTooMany,
      autoStart,
      speed,
      look,
    };
  }
}

/** Reads the viewer script in a pattern's comments. It never refuses. */
export function readScript(comments: readonly string[], world: World): Script {
  const reader = new ScriptReader(world);
  const ignored = commandsIn(comments)
    .filter((command) => !reader.obey(command))
    .map(({ name, words }) => (/^COLOU?R$/.test(name) ? `${name} ${words[0] ?? ''}`.trim() : name));
  return { ...reader.finish(), ignored: [...new Set(ignored)] };
}
