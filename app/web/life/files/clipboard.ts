import { aboutOf, startingAt } from '../../../../domain/document/index.ts';
import { RLE_IN_GOLLY, writeRle } from '../../../../domain/formats/index.ts';
import { attempt, msg, refuse, type Result } from '../../../../domain/text/index.ts';
import { occupiedCount } from '../../../../domain/world/index.ts';
import {
  announce,
  clear,
  deleteSelection,
  pause,
  selectedWorld,
  showProblem,
  type LifeState,
  type LifeStore,
} from '../../../../hooks/store/index.ts';
import { isTyping, showDialog } from '../common/dialogs.ts';
import { writeClipboard } from '../../shell/files.ts';
import { openFiles } from './opening.ts';
import { paste } from './pasting.ts';

/** A copy is written while the page waits, because the clipboard is open only during the user's gesture. */
const MAX_COPIED_CELLS = 5_000_000;

let lastCopied: string | undefined;

/** Systems change line ends on the way. */
export const wasJustCopied = (text: string): boolean => text.replaceAll('\r', '').trim() === lastCopied;

/** The selection as RLE, or else the board. */
export const textToCopy = (state: LifeState): Result<string> =>
  attempt(() => {
    const world = selectedWorld(state);
    if (occupiedCount(world) === 0n) refuse(msg('There are no live cells to copy.'));
    if (occupiedCount(world) > MAX_COPIED_CELLS) {
      refuse(
        msg('The clipboard takes at most {limit} cells. Download the board instead.', {
          limit: MAX_COPIED_CELLS,
        }),
      );
    }
    const doc = state.selection ? { start: world } : startingAt(state.doc, world);
    const text = writeRle(doc.start, aboutOf(doc));
    lastCopied = text.trim();
    return text;
  });

function finishCopy(store: LifeStore, copied: LifeState, text: string, cut: boolean) {
  const { world, selection } = store.getState();
  let first = copied.selection ? msg('Copied the selection as RLE.') : msg('Copied the board as RLE.');
  // Only the very cells that reached the clipboard may go.
  if (cut && world === copied.world && selection === copied.selection) {
    if (selection) deleteSelection(store);
    else clear(store);
    first = msg('Cut to the clipboard as RLE.');
  }
  const [second] = RLE_IN_GOLLY(selectedWorld(copied), text);
  announce(store, second ? msg('{first} {second}', { first, second }) : first);
}

export async function copyToClipboard(store: LifeStore, cut = false): Promise<void> {
  const state = store.getState();
  const text = textToCopy(state);
  if (!text.ok) showProblem(store, text.error);
  else if (await writeClipboard(text.value)) finishCopy(store, state, text.value, cut);
  else showDialog('copy');
}

export function cutToClipboard(store: LifeStore): Promise<void> {
  pause(store);
  return copyToClipboard(store, true);
}

async function pasteText(store: LifeStore, text: string): Promise<void> {
  const problem = await paste(store, text, wasJustCopied(text));
  if (problem) showProblem(store, problem);
}

/** For a Paste button. Where the browser keeps the clipboard to itself, a dialog offers a field to paste into. */
export async function pasteFromClipboard(store: LifeStore): Promise<void> {
  const text = await navigator.clipboard?.readText().catch(() => '');
  if (text) await pasteText(store, text);
  else showDialog('paste');
}

/** Takes what was pasted or dropped. Its contents can be read only during the event. */
export function receiveTransfer(store: LifeStore, data: DataTransfer): void {
  const files = [...data.files];
  const text = data.getData('text/plain');
  // A spreadsheet offers a picture of the cells along with their text, but other programs add only a picture's name.
  const hasOwnText = text !== '' && !/\.(png|jpe?g|gif|webp|avif|bmp|svg|hei[cf])$/i.test(text.trim());
  const hasFile = files.length > 0 && !(hasOwnText && files[0]!.type.startsWith('image/'));
  if (hasFile) void openFiles(store, files);
  else void pasteText(store, text);
}

export function listenToClipboard(store: LifeStore, signal: AbortSignal): void {
  const isOurs = (event: Event) => !event.defaultPrevented && !isTyping(event);
  function onCopy(event: ClipboardEvent) {
    if (!isOurs(event) || !event.clipboardData) return;
    const state = store.getState();
    if (!state.selection && String(getSelection() ?? '')) return;
    event.preventDefault();
    const text = textToCopy(state);
    if (!text.ok) return showProblem(store, text.error);
    event.clipboardData.setData('text/plain', text.value);
    finishCopy(store, state, text.value, event.type === 'cut');
  }
  function onPaste(event: ClipboardEvent) {
    if (!isOurs(event) || !event.clipboardData) return;
    event.preventDefault();
    receiveTransfer(store, event.clipboardData);
  }
  addEventListener('copy', onCopy, { signal });
  addEventListener('cut', onCopy, { signal });
  addEventListener('paste', onPaste, { signal });
}
