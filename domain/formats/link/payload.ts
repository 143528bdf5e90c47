import { ruleFileIn } from '../../rules/files/embedded.ts';
import { finderAmong } from '../../rules/files/finder.ts';
import { fromReleasedFile } from '../../rules/files/rule-file.ts';
import { behaviourOf, ruleFileOf } from '../../rules/rule.ts';
import { generationCount } from '../../world/generation.ts';
import type { BlockRule } from '../../rules/block/block.ts';
import { blockRule } from '../../rules/block/notation.ts';
import { finiteTopology, PLANE, ruleAndTopologyOf, topologySuffix } from '../../world/topology.ts';
import { fromReleasedRuleString } from '../released.ts';
import type { SharedBoard } from './board.ts';
import { ByteReader, ByteWriter, refuseAltered } from './bytes.ts';
import { packContents, unpackContents } from './contents.ts';
import { hasSections, packSections, unpackSections, type Sections } from './sections.ts';

/** The flags in the first byte. Its two lowest bits are an index into `TOPOLOGIES`. */
const TOPOLOGIES = ['plane', 'torus', 'walls'] as const;
const [RULE_TABLE, VIEW, NAME, SECTIONS, FOLLOWS, UNUSED] = [4, 8, 16, 32, 64, 128];
const TABLE_BYTES = 64;

function packTable({ table }: BlockRule): Uint8Array {
  const packed = new Uint8Array(TABLE_BYTES);
  table.forEach((alive, index) => (packed[index >> 3]! |= alive << (index & 7)));
  return packed;
}

function unpackTable(packed: Uint8Array): BlockRule {
  const table = Uint8Array.from(
    { length: 8 * TABLE_BYTES },
    (_, index) => (packed[index >> 3]! >> (index & 7)) & 1,
  );
  return blockRule({ table, states: 2 });
}

/** The bytes as docs/links.md states them. */
export function packBoard(board: SharedBoard): Uint8Array {
  const { initial, generation, view, texts } = board;
  const { rule, topology } = initial;
  const { name, ...sections } = { ...texts, ruleFile: ruleFileOf(rule) };
  const block = behaviourOf(rule).asBlockRule;
  const asTable = block && !topology.surface && rule.states === 2 && rule.notation.length >= TABLE_BYTES;
  const writer = new ByteWriter();
  writer.whole(
    TOPOLOGIES.indexOf(topology.kind) |
      (asTable ? RULE_TABLE : 0) |
      (view ? VIEW : 0) |
      (name ? NAME : 0) |
      (board.follows ? FOLLOWS : 0) |
      (hasSections(sections) ? SECTIONS : 0),
  );
  if (hasSections(sections)) packSections(writer, sections);
  if (asTable) writer.bytes(packTable(block));
  else writer.text(rule.notation + (topology.surface ? topologySuffix(topology) : ''));
  if (topology.kind !== 'plane') writer.whole(topology.width, topology.height);
  writer.whole(initial.generation, generation);
  if (view) writer.signed(view.x, view.y, view.width, view.height);
  if (name) writer.text(name);
  writer.bytes(packContents(initial, board.soup));
  return writer.written;
}

/** Each version adds to the one before, so one reader serves them all. Only the spelling of some rules has changed. */
export function unpackBoard(bytes: Uint8Array, version: number): SharedBoard {
  const isReleased = version < 3;
  const reader = new ByteReader(bytes);
  const flags = reader.number();
  const kind = (flags < UNUSED && TOPOLOGIES[flags & 3]) || refuseAltered();
  const { ruleFile, ...sections }: Sections = flags & SECTIONS ? unpackSections(reader) : {};
  const findRule = finderAmong(
    ruleFile ? [ruleFileIn(isReleased ? fromReleasedFile(ruleFile) : ruleFile)] : [],
  );
  const { rule, topology: withSurface } =
    flags & RULE_TABLE
      ? { rule: unpackTable(reader.bytes(TABLE_BYTES)) }
      : ruleAndTopologyOf(isReleased ? fromReleasedRuleString(reader.text()) : reader.text(), findRule);
  const plain = kind === 'plane' ? PLANE : finiteTopology(kind, reader.number(), reader.number());
  const topology = withSurface ?? plain;
  const start = generationCount(reader.whole());
  const generation = generationCount(reader.whole());
  const view =
    flags & VIEW
      ? { x: reader.signed(), y: reader.signed(), width: reader.signed(), height: reader.signed() }
      : undefined;
  const name = flags & NAME ? reader.text() : undefined;
  const { world, soup } = unpackContents(reader, rule, topology);
  return {
    initial: { ...world, generation: start },
    generation,
    ...(soup && { soup }),
    // A view of nothing is no reason to refuse the cells.
    ...(view && view.width > 0n && view.height > 0n && { view }),
    ...(flags & FOLLOWS && { follows: true }),
    texts: { ...sections, ...(name && { name }) },
  };
}
