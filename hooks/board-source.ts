import { readPatternText } from '../domain/formats/read-text.ts';
import type { Pattern } from '../domain/formats/pattern.ts';
import { withRuleAndTopology } from '../domain/life/edit.ts';
import type { Rule } from '../domain/life/rule.ts';
import { LIFE, ruleAndTopologyOf } from '../domain/life/rules/notation.ts';
import { finiteTopology, PLANE, sameTopology, type Topology } from '../domain/life/topology.ts';
import { sameCells, type World } from '../domain/life/world.ts';
import { msg } from '../domain/text/message.ts';
import { refuse, unwrap } from '../domain/text/problem.ts';
import { randomStart } from './store/board.ts';
import { DEFAULT_TOPOLOGY, type Start } from './store/state.ts';
import { DEFAULT_DENSITY } from '../domain/life/soup.ts';

/** What is on the board. All of these are live: a change loads the board afresh. */
export interface SourceProps {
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
}

const isWorld = (pattern: unknown): pattern is World =>
  typeof pattern === 'object' && pattern !== null && 'topology' in pattern;

function topologyFor({ topology, width, height }: SourceProps, own: Topology): Topology {
  if (topology === 'plane') return PLANE;
  if (topology === undefined && width === undefined && height === undefined) return own;
  if (own.kind !== 'plane' && own !== DEFAULT_TOPOLOGY) {
    return finiteTopology(topology ?? own.kind, width ?? own.width, height ?? own.height);
  }
  return finiteTopology(
    topology ?? 'torus',
    width ?? height ?? DEFAULT_TOPOLOGY.width,
    height ?? width ?? DEFAULT_TOPOLOGY.height,
  );
}

type Reader = (options: { rule?: Rule; topology?: Topology }) => Pattern;

/** Throws a refusal for anything wrong with the props. Bytes need `readBytes`, which is loaded only for them. */
export function startFromProps(
  props: SourceProps,
  readBytes?: Reader,
): Start & { notices?: Pattern['notices'] } {
  const { pattern } = props;
  const { rule, topology: suffix }: { rule?: Rule; topology?: Topology } =
    typeof props.rule === 'string' ? ruleAndTopologyOf(props.rule) : { rule: props.rule ?? undefined };

  if (pattern === undefined || pattern === null) {
    return randomStart(rule ?? LIFE, topologyFor(props, suffix ?? DEFAULT_TOPOLOGY), DEFAULT_DENSITY);
  }
  if (isWorld(pattern)) {
    return {
      world: withRuleAndTopology(
        pattern,
        rule ?? pattern.rule,
        topologyFor(props, suffix ?? pattern.topology),
      ),
    };
  }
  const read: Reader | undefined =
    typeof pattern === 'string' ? (options) => unwrap(readPatternText(pattern, options)) : readBytes;
  if (!read) refuse(msg('The pattern must be text, a file’s bytes or a World.'));
  const sized = props.topology !== undefined || props.width !== undefined || props.height !== undefined;
  const needsOwnSize =
    sized && !suffix && (props.width === undefined || props.height === undefined || !props.topology);
  const own = suffix ?? (needsOwnSize ? read({ rule: LIFE }).world.topology : undefined);
  const { world, name, author, comments, notices } = read({
    rule,
    topology: sized ? topologyFor(props, own ?? PLANE) : own,
  });
  return { world, about: { name, author, comments }, notices };
}

function samePattern(a: SourceProps['pattern'], b: SourceProps['pattern']): boolean {
  if (a instanceof Uint8Array && b instanceof Uint8Array)
    return a.length === b.length && a.every((byte, i) => byte === b[i]);
  if (!isWorld(a) || !isWorld(b)) return a === b;
  return (
    a.generation === b.generation &&
    a.rule.notation === b.rule.notation &&
    sameTopology(a.topology, b.topology) &&
    sameCells(a, b)
  );
}

const notationOf = (rule: SourceProps['rule']) => (typeof rule === 'string' ? rule : rule?.notation);

/** By content, because a host may build an equal world or rule on every render. */
export const sameSource = (a: SourceProps, b: SourceProps): boolean =>
  (a.pattern === b.pattern || samePattern(a.pattern, b.pattern)) &&
  notationOf(a.rule) === notationOf(b.rule) &&
  a.topology === b.topology &&
  a.width === b.width &&
  a.height === b.height;
