import {
  boardArea,
  isPlane,
  occupiedBox,
  occupiedCount,
  stamp,
  treeOf,
  treeUnderRule,
} from '../../../../domain/world/index.ts';
import type { Problem } from '../../../../components/index.ts';
import { atOrigin } from '../../../../domain/cells/index.ts';
import { findLink, requireInputSize, type Pattern } from '../../../../domain/formats/index.ts';
import { attempt, excerpt, msg, problem, type Message, type Result } from '../../../../domain/text/index.ts';
import { visibleArea } from '../../../../domain/view/index.ts';
import { begin, fit, float, showProblem, type LifeStore, type Start } from '../../../../hooks/store/index.ts';
import { reportFailedPart } from '../../shell/offline.ts';
import { replaceBoard } from '../saving/session.ts';
import { showBoard, showNotices } from '../sharing/show-board.ts';
import { fileWorker } from '../worker/file-worker.ts';
import { pasteModeOf } from './paste-mode.ts';
import { useReading } from './reading.ts';

/** A read that is over sooner shows no progress. */
const QUIET_MS = 200;

const failure = (text: Message) => ({ ok: false, error: problem(text) }) as const;

let reading: AbortController | undefined;

export function cancelReading(): void {
  reading?.abort();
}

async function contentsOf(source: File | string): Promise<Result<string | Uint8Array>> {
  if (typeof source === 'string') return { ok: true, value: source };
  const allowed = attempt(() => requireInputSize(source.size));
  if (!allowed.ok) return allowed;
  return source.arrayBuffer().then(
    (buffer) => ({ ok: true, value: new Uint8Array(buffer) }),
    () => failure(msg('The browser could not read it. It may be a folder, or have been moved.')),
  );
}

/** Reads in the worker. A read that is cancelled, or overtaken by another, never settles. */
async function read(source: File | string): Promise<Result<Pattern>> {
  cancelReading();
  const { signal } = (reading = new AbortController());
  const name = typeof source === 'string' ? undefined : source.name;
  const timer = setTimeout(() => useReading.setState({ name, cancel: cancelReading }, true), QUIET_MS);
  const finish = () => {
    clearTimeout(timer);
    useReading.setState(null, true);
  };
  signal.addEventListener('abort', finish);
  const onProgress = (progress: number) =>
    useReading.setState((shown) => shown && { ...shown, progress }, true);
  const contents = await contentsOf(source);
  const result = contents.ok
    ? await fileWorker.run('read', contents.value, { signal, onProgress })
    : contents;
  if (!signal.aborted) finish();
  return result;
}

const startOf = ({ world, name, author, comments }: Pattern): Start => ({
  world,
  about: { name, author, comments },
});

function openAlone(store: LifeStore, pattern: Pattern) {
  const { world } = pattern;
  const notices = occupiedCount(world)
    ? pattern.notices
    : [...pattern.notices, problem(msg('The pattern has no live cells.'))];
  return replaceBoard(store, () =>
    showBoard(store, { start: startOf(pattern), follow: isPlane(world), notices }),
  );
}

/** Opens the first file alone. An error leaves the board as it was. */
export async function openFiles(store: LifeStore, [file, ...others]: readonly File[]): Promise<void> {
  if (!file) return;
  if (/\.json$/i.test(file.name)) {
    return import('../saving/exchange.ts').then(
      async ({ importPatterns }) => store.setState({ notice: await importPatterns(file) }),
      reportFailedPart,
    );
  }
  const result = await read(file);
  const name = excerpt(file.name);
  if (!result.ok) {
    return showProblem(
      store,
      problem(msg('{name} was not opened. {cause}', { name, cause: result.error.text })),
    );
  }
  const pattern = result.value;
  const onlyOne =
    others.length > 0 ? [problem(msg('A board holds one file, so only {name} was opened.', { name }))] : [];
  await openAlone(store, {
    ...pattern,
    name: pattern.name || file.name.replace(/(?<=.)\.\w+(\.gz)?$/i, ''),
    notices: [...onlyOne, ...pattern.notices],
  });
}

async function openLink(store: LifeStore, fragment: string): Promise<Problem | undefined> {
  const link = await import('../sharing/read-link.ts')
    .then(({ readLink }) => readLink(fragment))
    .catch(reportFailedPart);
  if (!link?.ok) return link?.error;
  const { value } = link;
  if (!value)
    return problem(
      msg('This address holds no board. Download the pattern that it leads to, and open the file.'),
    );
  await replaceBoard(store, () => showBoard(store, value));
  return undefined;
}

function pasteCentred(store: LifeStore, pattern: Pattern) {
  const state = store.getState();
  const [size, room] = [occupiedBox(pattern.world)!, boardArea(state.world) ?? visibleArea(state)];
  const at = { x: room.x + (room.width - size.width) / 2n, y: room.y + (room.height - size.height) / 2n };
  const world = { ...stamp(state.world, atOrigin(treeOf(pattern.world)), at), generation: 0n };
  begin(store, { ...startOf(pattern), world }, { selection: null });
  if (size.width > room.width || size.height > room.height) fit(store);
}

/** Puts a pattern or a link on the board. A problem is returned, to be shown where the text came from. */
export async function paste(
  store: LifeStore,
  text: string,
  justCopied = false,
): Promise<Problem | undefined> {
  if (!text.trim()) return problem(msg('There is no text to paste. Copy a pattern, such as an RLE, first.'));
  const fragment = findLink(text);
  if (fragment) return openLink(store, fragment);
  const result = await read(text);
  if (!result.ok) return result.error;
  const pattern = result.value;
  const mode = pasteModeOf(pattern, store.getState(), justCopied);
  if (mode === 'replace') return openAlone(store, pattern).then(() => undefined);
  if (mode === 'centre') pasteCentred(store, pattern);
  else
    float(
      store,
      treeUnderRule(treeOf(pattern.world), pattern.world.rule, store.getState().world.rule),
      pattern.name,
      startOf(pattern),
    );
  showNotices(store, pattern.notices);
  return undefined;
}
