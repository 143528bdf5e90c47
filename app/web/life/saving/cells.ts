import { ruleFileOf } from '../../../../domain/rules/index.ts';
import type { World } from '../../../../components/index.ts';
import { writeRle } from '../../../../domain/formats/index.ts';
import { msg, Refusal, refuse, type Message } from '../../../../domain/text/index.ts';
import { occupiedCount, sizeInBytes } from '../../../../domain/world/index.ts';
import { storageTrouble } from '../../shell/stored.ts';
import type { CellLocation, StoredCells } from './record.ts';

// Small boards are stored as RLE, whose writer the page has at hand, so they are saved without a wait.
// Larger ones, and those with a long rule file, are stored as share links, whose code is loaded only for them.

/** Local storage holds about five million characters, for all the boards together. */
export const INLINE_LENGTH = 40_000;
const SMALL_BYTES = 2 ** 18;

export const isSmall = (world: World): boolean =>
  (ruleFileOf(world.rule)?.length ?? 0) <= INLINE_LENGTH / 2 &&
  sizeInBytes(world) <= SMALL_BYTES &&
  occupiedCount(world) <= INLINE_LENGTH / 4;

/** Undefined for a world that is too large to be stored as RLE. */
export function smallCells(world: World): string | undefined {
  if (!isSmall(world)) return undefined;
  const text = writeRle(world);
  return text.length <= INLINE_LENGTH ? text : undefined;
}

/** As RLE, more cells than this would not fit into local storage. */
const MOST_RLE_CELLS = 1_000_000;

/** For a page that closes before the code for links has arrived. Undefined if there are too many cells. */
export const cellsAsRle = (world: World): string | undefined =>
  occupiedCount(world) <= MOST_RLE_CELLS ? writeRle(world) : undefined;

/** Explains an exception from writing cells, or from storing them. */
export const savingTrouble = (error: unknown): Message =>
  error instanceof Refusal ? error.problem.text : storageTrouble(error);

const isLink = (cells: string) => /^v\d+\./.test(cells);

/** A slot's world, and where its cells can stay. Throws a refusal if they are damaged. */
export async function loadCells({ held = [], cells, changes }: CellLocation): Promise<StoredCells> {
  for (const key of held) {
    const { holdsCells, loadLink } = await import('./large.ts');
    const isOldest = !cells && key === held.at(-1);
    if (await holdsCells(key)) return loadLink({ held: [key], changes: isOldest ? changes : undefined });
  }
  if (!cells) refuse(msg('The saved cells are missing.'));
  // Long text, or a large board's RLE, was left by a closing page, and the next save stores it properly.
  const isLong = cells.length > INLINE_LENGTH;
  if (isLink(cells)) {
    const { loadLink } = await import('./large.ts');
    return { ...(await loadLink({ cells, changes })), provisional: isLong };
  }
  const world = await worldOfCells(cells);
  return { world, cells, provisional: isLong || !isSmall(world) };
}

/** Throws a refusal if the text is damaged. */
export async function worldOfCells(cells: string): Promise<World> {
  if (isLink(cells)) return (await import('./large.ts')).worldOfLink(cells);
  // The reader forgives a missing end, but Petri never writes RLE without one.
  const [rle = ''] = cells.split('\n\n@RULE ', 1);
  if (!rle.trimEnd().endsWith('!')) refuse(msg('The saved cells are missing.'));
  // Most boards are plain RLE, and reopening one should not fetch every reader.
  const { isPlainRle, readPlainRle } = await import('../../../../domain/formats/plain-rle.ts');
  const plain = isPlainRle(cells) ? readPlainRle(cells) : undefined;
  if (plain?.ok) return plain.value.world;
  const { contentsOfText, readContents } = await import('../../../../domain/formats/contents.ts');
  return readContents(contentsOfText(cells)).world;
}
