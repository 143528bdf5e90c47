import { modulo } from '../../cells/arithmetic.ts';
import { ORIGIN, rect, type Point, type Rect, type SmallPoint } from '../../cells/geometry.ts';
import type { Topology } from '../../world/topology.ts';
import { fitted, nudged, shifted, UNITS_PER_CELL, type Camera, type Viewport } from '../camera.ts';
import type { FramedCells, Velocity } from './direction.ts';

/** Where a tour's camera is in generation `after`, in cells from the middle of the frame. */
export interface Waypoint {
  readonly after: number;
  /** For a PAUSE: it is reached once playback has waited so many seconds at that generation. */
  readonly pausedFor?: number;
  readonly x: number;
  readonly y: number;
  /** Pixels a cell. Without it, the frame is fitted. */
  readonly zoom?: number;
  /** Generations a second, on the way here. */
  readonly speed?: number;
}

/** The way that an author has laid down for the camera. */
export interface Track {
  readonly frame: Rect;
  /** The parts of a cell by which the frame lies further right and down. */
  readonly offset?: SmallPoint;
  /** The generation in which the camera is on the frame. */
  readonly since: bigint;
  /** Whether it follows the pattern from there. */
  readonly follows?: boolean;
  readonly velocity?: Velocity;
  readonly waypoints?: readonly Waypoint[];
  /** Whether it cuts from one waypoint to the next, for a reader who prefers reduced motion. */
  readonly cuts?: boolean;
}

/** Zooms in scripts are chosen for a viewer at least this wide. A narrower one shrinks them, to show as much. */
const SCRIPT_WIDTH = 480;
const UNITS = BigInt(UNITS_PER_CELL);
const PRECISION = 2 ** 40;

export const trackOf = ({ x, y, width, height, velocity }: FramedCells<number>): Track => ({
  frame: rect(Math.floor(x), Math.floor(y), width, height),
  offset: { x: x - Math.floor(x), y: y - Math.floor(y) },
  since: 0n,
  velocity,
});

/** Moves the camera as far as a velocity goes in some generations. Whole cells a period stay exact for ever. */
export function carried(camera: Camera, { dx, dy, period = 1 }: Velocity, generations: bigint): Camera {
  const units = (cells: number) =>
    (BigInt(Math.round(cells * PRECISION)) * UNITS * generations) / (BigInt(period) * BigInt(PRECISION));
  return { x: camera.x + units(dx), y: camera.y + units(dy), scale: camera.scale };
}

/** The whole turns of a torus that bring a place back onto it, once a velocity has carried it off. */
export function turnsBack(topology: Topology, place: Camera): Point {
  if (topology.kind !== 'torus' || topology.surface) return ORIGIN;
  const back = (units: bigint, side: number) => (modulo(units, BigInt(side) * UNITS) - units) / UNITS;
  return { x: back(place.x, topology.width), y: back(place.y, topology.height) };
}

/** A moment of a tour, which may lie between two generations or within a pause. */
type Moment = Pick<Waypoint, 'after' | 'pausedFor'>;

const isLater = (a: Moment, b: Moment) =>
  a.after === b.after ? (a.pausedFor ?? 0) > (b.pausedFor ?? 0) : a.after > b.after;

/** How much of the way from one waypoint to the next has been gone. */
function shareOfWay(from: Moment, to: Moment, now: Moment): number {
  const clock = from.after === to.after ? 'pausedFor' : 'after';
  const [start, end, present] = [from[clock] ?? 0, to[clock] ?? 0, now[clock] ?? 0];
  return (present - start) / (end - start);
}

function cameraOnTour(
  home: Camera,
  { waypoints = [], cuts }: Track,
  now: Moment,
  viewport: Viewport,
): Camera {
  const ahead = waypoints.findIndex((waypoint) => isLater(waypoint, now));
  const to = waypoints.at(ahead);
  if (!to) return home;
  const from = waypoints[ahead - 1] ?? to;
  const share = from === to || cuts ? 0 : shareOfWay(from, to, now);
  const eased = share * share * (3 - 2 * share);
  const scaleAt = ({ zoom }: Waypoint) =>
    zoom ? zoom * Math.min(1, viewport.width / SCRIPT_WIDTH) : home.scale;
  // Zooming by equal factors looks even.
  const scale = scaleAt(from) * (scaleAt(to) / scaleAt(from)) ** eased;
  return nudged({ ...home, scale }, from.x + (to.x - from.x) * eased, from.y + (to.y - from.y) * eased);
}

/** `fraction` is how much of the time until the next generation has passed, after `pausedFor` seconds of pauses. */
export function cameraOnTrack(
  track: Track,
  { generation, topology }: { generation: bigint; topology: Topology },
  viewport: Viewport,
  { fraction = 0, pausedFor = 0 } = {},
): Camera {
  const elapsed = generation - track.since;
  const now = { after: Number(elapsed) + fraction, pausedFor };
  const { x, y } = track.offset ?? { x: 0, y: 0 };
  // Fitting moves the camera a few cells to avoid the controls. At a script's closer zoom, that could be a whole screen.
  const zooms = track.waypoints?.some(({ zoom }) => zoom);
  const home = fitted(track.frame, zooms ? { ...viewport, covers: [] } : viewport);
  const camera = cameraOnTour(nudged(home, x, y), track, now, viewport);
  if (!track.velocity) return camera;
  const moved = carried(camera, track.velocity, elapsed);
  return shifted(moved, turnsBack(topology, moved));
}
