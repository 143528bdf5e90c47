import { createStore, type StoreApi } from 'zustand/vanilla';
import { ALIVE, type CellState, type Point, type Quadtree, type Rect } from '../../domain/cells/index.ts';
import type { CensusRow, Fate } from '../../domain/fate/index.ts';
import { LIFE } from '../../domain/rules/index.ts';
import type { Message, Problem } from '../../domain/text/index.ts';
import { fitted, type Checkpoints, type Series, type View } from '../../domain/view/index.ts';
import {
  boardArea,
  DEFAULT_DENSITY,
  emptyWorld,
  type FiniteTopology,
  type PasteMode,
  type Soup,
  type World,
} from '../../domain/world/index.ts';
import { followRule } from './follow-rule.ts';
import { UNDIRECTED, type DirectionState } from './direction.ts';

/** Generations a second; `max` for as fast as possible; `exponential` for steps that keep doubling. */
export type Speed = number | 'max' | 'exponential';

export type Tool = 'draw' | 'erase' | 'line' | 'rectangle' | 'select' | 'pan' | 'inspect';

export interface About {
  readonly name?: string;
  readonly author?: string;
  readonly comments?: readonly string[];
}

/** Generation 0, from which the whole run follows. Every edit makes a new one. */
export interface Start {
  readonly world: World;
  /** Set while the cells are an untouched random fill, which a link can then carry as its seed. */
  readonly soup?: Soup;
  readonly about?: About;
}

/** What undo brings back. */
export interface Snapshot {
  readonly start: Start;
  readonly world: World;
}

/** A shape that hovers over the board until it is dropped. */
export interface Floating {
  readonly shape: Quadtree;
  /** The shape's origin is this rectangle's top-left corner. */
  readonly area: Rect;
  readonly name?: string;
  /** For a pasted pattern: what it would be on a board of its own. */
  readonly alone?: Start;
  /** When a selection is being moved: the board without it. */
  readonly beneath?: World;
}

/** Cells that are drawn over the board, in a colour (0xRRGGBB) for each of their states from 1 up. */
export interface Tint {
  readonly cells: Quadtree;
  readonly colours: readonly number[];
  readonly opacity: number;
}

export interface Notice {
  readonly text: Message;
  /** Set for an error, which stays until it is dismissed or the board changes. */
  readonly problem?: Problem;
}

interface Jump {
  readonly target: bigint;
  /** Set once it has taken long enough to be worth showing, from 0 to 1. */
  readonly progress?: number;
}

export interface FateSearch {
  readonly fate?: Fate;
  /** While the search goes on: how many generations it has examined. */
  readonly searching?: bigint;
  readonly failure?: Problem;
}

export const PALETTE_NAMES = ['petri', 'ember', 'ocean', 'ink', 'clear'] as const;

/** The user's own choices, which the page remembers. */
export interface Preferences {
  readonly density: number;
  readonly colouring: 'state' | 'age';
  readonly palette: (typeof PALETTE_NAMES)[number];
  readonly gridLines: boolean;
  readonly stopWhenStable: boolean;
  /** Whether a letter, a sign or Space works as a shortcut all over the page. */
  readonly singleKeys: boolean;
}

export type Tally = Readonly<Record<'extinct' | 'stable' | 'growing', number>>;

export interface LifeState extends Snapshot, View, Preferences, DirectionState {
  readonly past: readonly Snapshot[];
  readonly future: readonly Snapshot[];
  readonly notice: Notice | null;

  readonly running: boolean;
  readonly speed: Speed;
  readonly allowStrobing: boolean;
  /** No board of this store is on screen, so playback waits. */
  readonly offScreen: boolean;
  readonly jump: Jump | null;
  /** The last generation that this run has reached: the end of the timeline. */
  readonly furthest: bigint;
  readonly checkpoints: Checkpoints;

  /** The area to keep fitted as the canvas changes size, until the user moves the camera. */
  readonly framed: Rect | null;
  readonly follow: boolean;
  /** The view was fitted to a later generation, in which the start could be a speck. */
  readonly refitAtStart: boolean;

  readonly tool: Tool;
  /** The state that the tools draw. */
  readonly brush: CellState;
  readonly selection: Rect | null;
  readonly floating: Floating | null;
  readonly pasteMode: PasteMode;
  /** What would be left if the floating shape were put down. */
  readonly ghost: readonly Tint[] | null;
  readonly periodMap: Tint | null;
  /**
   * A selection that has been moved or turned, kept apart from the cells that it covers. The world shows
   * both, so nothing is lost if the user just plays, saves or leaves.
   */
  readonly layer: Floating | null;
  /** The cells of a line or rectangle that is being drawn. */
  readonly preview: readonly Point[];
  /** The cell under the pointer or the keyboard's cursor. */
  readonly pointer: Point | null;
  readonly inspected: Point | null;
  /** The census row whose objects are marked on the board. */
  readonly highlighted: {
    readonly row: CensusRow;
    readonly placesAt: (generation: bigint) => readonly Rect[];
  } | null;

  /** These three are filled in only while something watches the analysis. */
  readonly fateSearch: FateSearch;
  readonly series: Series | null;
  readonly tally: Tally;
  /** Multiplies the bound on the search for a fate. */
  readonly effort: number;
}

/** One board's state. Actions are plain functions of it, so a bundle holds only those that it uses. */
export type LifeStore = StoreApi<LifeState>;

export const DEFAULT_TOPOLOGY: FiniteTopology = { kind: 'torus', width: 40, height: 40 };
export const DEFAULT_SPEED = 10;
export const NO_RUNS: Tally = { extinct: 0, stable: 0, growing: 0 };

/** All that belongs to one run, as it is when a start has just been set. */
export const freshRun = ({ start, world }: Snapshot) =>
  ({
    start,
    world,
    notice: null,
    running: false,
    jump: null,
    furthest: world.generation,
    checkpoints: [],
    floating: null,
    layer: null,
    refitAtStart: false,
    preview: [],
    highlighted: null,
    fateSearch: {},
    series: null,
    effort: 1,
  }) satisfies Partial<LifeState>;

export function createLifeStore(initial: Partial<LifeState> = {}): LifeStore {
  const world = emptyWorld(LIFE, DEFAULT_TOPOLOGY);
  const [framed, viewport] = [boardArea(world)!, { width: 600, height: 400 }];
  const store = createStore<LifeState>(() => ({
    ...freshRun({ start: { world }, world }),
    ...UNDIRECTED,
    past: [],
    future: [],
    speed: DEFAULT_SPEED,
    allowStrobing: false,
    offScreen: false,
    camera: fitted(framed, viewport),
    viewport,
    framed,
    follow: false,
    tool: 'draw',
    brush: ALIVE,
    selection: null,
    pasteMode: 'or',
    ghost: null,
    periodMap: null,
    pointer: null,
    inspected: null,
    tally: NO_RUNS,
    density: DEFAULT_DENSITY,
    colouring: 'state',
    palette: 'petri',
    gridLines: true,
    stopWhenStable: false,
    singleKeys: true,
    ...initial,
  }));
  followRule(store);
  return store;
}

export const isAtStart = ({ start, world }: Snapshot): boolean => world.generation === start.world.generation;
