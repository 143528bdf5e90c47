import { isWorld } from '../../../domain/api/index.ts';
import {
  documentOf,
  hasDirection,
  moved,
  unanswered,
  type BoardDocument,
} from '../../../domain/document/index.ts';
import { readPattern, type Pattern, type ReadOptions } from '../../../domain/formats/index.ts';
import { isRule, LIFE, sameRule, type Rule } from '../../../domain/rules/index.ts';
import { parseTask, type Task } from '../../../domain/tasks/index.ts';
import { attempt, msg, refuse, unwrap } from '../../../domain/text/index.ts';
import { sizeCovering, type Viewport } from '../../../domain/view/index.ts';
import {
  checkBoardSize,
  DEFAULT_DENSITY,
  finiteTopology,
  PLANE,
  ruleAndTopologyOf,
  sameWorld,
  validTopology,
  withRuleAndTopology,
  type Topology,
  type World,
} from '../../../domain/world/index.ts';
import { randomDocument } from '../editing/opening.ts';
import { DEFAULT_TOPOLOGY } from '../state.ts';

/** What is on the board. All of these are live: a change loads the board afresh. */
export interface PatternProps {
  /** Text in any format that Petri reads, a file's bytes, or a `World`. Without one, the board is random. */
  pattern?: string | Uint8Array | World;
  /** A rule string, a rule's name or a `Rule`, in place of the pattern's own. */
  rule?: string | Rule;
  /** By default the pattern's own, which is the plane for most; a torus if there is a size or no pattern. */
  topology?: Topology['kind'];
  /** In cells, from 1 to 16,384. The default is the pattern's own board, or else the height, or else 40. */
  width?: number;
  /** In cells, like `width`. */
  height?: number;
  /** Pixels a cell. The board then fills its container, and a finite one with no size takes as many cells as that needs. */
  cellSize?: number;
  /** For a random board: a whole number from 0 to 2^32 − 1, which gives the same cells every time. */
  seed?: number;
  /** For a random board: the chance that each cell is alive, from 0 to 1. It is 0.35 by default. */
  density?: number;
  /** An exercise on these cells, in place of any that the pattern's text holds. */
  task?: Task;
}

/** Not by `instanceof`, which fails for bytes from another frame. */
const isBytes = (pattern: unknown): pattern is Uint8Array =>
  ArrayBuffer.isView(pattern) && Reflect.get(pattern, Symbol.toStringTag) === 'Uint8Array';

const isText = (pattern: unknown): pattern is string | Uint8Array =>
  typeof pattern === 'string' || isBytes(pattern);

function checkedRule(rule: unknown): Rule | undefined {
  if (rule === undefined || isRule(rule)) return rule;
  return refuse(msg('The rule must be text or a Rule. To use a function, pass it through ruleFromFunction.'));
}

function topologyFor({ topology, width, height }: PatternProps, own: Topology): Topology {
  if (topology === 'plane') return PLANE;
  if (topology === undefined && width === undefined && height === undefined) return own;
  if (own.kind !== 'plane' && own !== DEFAULT_TOPOLOGY) {
    const board = finiteTopology(topology ?? own.kind, width ?? own.width, height ?? own.height);
    return topology ? board : validTopology({ ...board, surface: own.surface });
  }
  return finiteTopology(
    topology ?? 'torus',
    width ?? height ?? DEFAULT_TOPOLOGY.width,
    height ?? width ?? DEFAULT_TOPOLOGY.height,
  );
}

/** For a `World`, or no pattern. `suffix` is the board that a rule string has named. */
function documentFromWorld(props: PatternProps, rule?: Rule, suffix?: Topology): BoardDocument {
  const { pattern, seed, density = DEFAULT_DENSITY } = props;
  if (pattern === undefined) {
    const board = topologyFor(props, suffix ?? DEFAULT_TOPOLOGY);
    checkBoardSize(rule ?? LIFE, board);
    return randomDocument(rule ?? LIFE, board, density, seed);
  }
  if (!isWorld(pattern)) refuse(msg('The pattern must be text, a file’s bytes or a World.'));
  const board = topologyFor(props, suffix ?? pattern.topology);
  return { start: withRuleAndTopology(pattern, rule ?? pattern.rule, board) };
}

/** The size of a board that takes it from the viewport, because of `cellSize`. Undefined for any other. */
export function sizeToFill(props: PatternProps, viewport: Viewport) {
  const { pattern, topology = pattern === undefined ? 'torus' : 'plane', width, height } = props;
  const hasOwnSize = topology === 'plane' || (width ?? height) !== undefined;
  return viewport.cellSize && !hasOwnSize ? sizeCovering(viewport, viewport.cellSize) : undefined;
}

export type LoadedDocument = BoardDocument & { readonly notices?: Pattern['notices'] };

function documentFromPattern(
  props: PatternProps,
  readEntry?: (options: ReadOptions) => Pattern,
): LoadedDocument {
  const { pattern, topology, width, height } = props;
  const { rule, topology: suffix } =
    typeof props.rule === 'string'
      ? ruleAndTopologyOf(props.rule)
      : { rule: checkedRule(props.rule), topology: undefined };
  if (!isText(pattern)) return documentFromWorld(props, rule, suffix);

  const read = readEntry ?? ((options: ReadOptions) => unwrap(readPattern(pattern, options)));

  const boardPropCount = [topology, width, height].filter((prop) => prop !== undefined).length;
  // If the props set only some of the topology, width and height, the pattern is read first to learn the rest.
  const partial = boardPropCount === 1 || boardPropCount === 2;
  const own = suffix ?? (partial && topology !== 'plane' ? read({ rule: LIFE }).world.topology : undefined);
  const board = boardPropCount > 0 ? topologyFor(props, own ?? PLANE) : own;
  const found = read({ rule, topology: board });
  const doc = documentOf(found);
  // On another board than its own, a pattern is centred, and its marks must go with it.
  const unmoved = board && hasDirection(doc) && attempt(() => documentOf(read({ rule })));
  return { ...(unmoved && unmoved.ok ? moved(unmoved.value, doc.start) : doc), notices: found.notices };
}

/** Throws a refusal for anything wrong with the props. `readEntry` is given for a pattern that is a library id. */
export function documentFromProps(
  props: PatternProps,
  readEntry?: (options: ReadOptions) => Pattern,
): LoadedDocument {
  const doc = documentFromPattern(props, readEntry);
  return props.task === undefined ? doc : { ...unanswered(doc), task: unwrap(parseTask(props.task)) };
}

export const sameTask = (a?: Task, b?: Task): boolean =>
  a === b || JSON.stringify(parseTask(a)) === JSON.stringify(parseTask(b));

/** By content, because a host may build an equal value on every render, even a bad one. */
function sameProp(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (isWorld(a)) return isWorld(b) && sameWorld(a, b);
  if (isRule(a)) return isRule(b) && sameRule(a, b);
  if (isBytes(a)) return isBytes(b) && a.length === b.length && a.every((byte, i) => byte === b[i]);
  return Object(a) === a && Object(b) === b && !isWorld(b) && !isRule(b) && !isBytes(b);
}

const PATTERN_PROPS = [
  'pattern',
  'rule',
  'topology',
  'width',
  'height',
  'cellSize',
  'seed',
  'density',
  'task',
] as const;

/** Null counts as absent, as it does for React's own props. */
export const patternPropsOf = (props: PatternProps): PatternProps =>
  Object.fromEntries(PATTERN_PROPS.map((name) => [name, props[name] ?? undefined]));

export const samePatternProps = (a: PatternProps, b: PatternProps): boolean =>
  PATTERN_PROPS.every((name) => sameProp(a[name], b[name])) && sameTask(a.task, b.task);
