import {
  boardArea,
  isPlane,
  nudgedOnto,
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
import { useAwaitedRule } from '../rules/awaited.ts';
import { keepRule, myRules } from '../rules/my-rules.ts';
import { askForMissingRule, receiveRules } from '../rules/receive-rules.ts';
import { replaceBoard } from '../saving/session.ts';
import { showBoard, showNotices } from '../sharing/show-board.ts';
import { fileWorker } from '../worker/file-worker.ts';
import type { Found } from '../worker/read-job.ts';
import { offerChoice } from './choice.ts';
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
async function read(source: File | string, chosen?: number): Promise<Result<Found>> {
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
    ? await fileWorker.run(
        'read',
        { input: contents.value, known: await myRules(), chosen },
        { signal, onProgress },
      )
    : contents;
  if (!signal.aborted) finish();
  if (result.ok && result.value.kind !== 'rules') {
    useAwaitedRule.setState(null, true);
    for (const file of result.value.ruleFiles) await keepRule(file, false);
  }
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

function showUnopened(store: LifeStore, file: File, { text: cause }: Problem): void {
  showProblem(store, problem(msg('{name} was not opened. {cause}', { name: excerpt(file.name), cause })));
}

/** `chosen` says which of several patterns. */
async function openFile(
  store: LifeStore,
  file: File,
  notices: readonly Problem[],
  chosen?: number,
): Promise<void> {
  const result = await read(file, chosen);
  if (!result.ok) {
    const isAsking = askForMissingRule(result.error, () => openFile(store, file, notices, chosen));
    return isAsking ? undefined : showUnopened(store, file, result.error);
  }
  const found = result.value;
  if (found.kind === 'rules') return receiveRules(store, found.ruleFiles, found.rule);
  if (found.kind === 'choice') {
    return offerChoice({ choices: found.choices, take: (index) => openFile(store, file, notices, index) });
  }
  const { pattern, path } = found;
  await openAlone(store, {
    ...pattern,
    name: pattern.name || (path ?? file.name).replace(/^.*\/|(?<=.)\.\w+(\.gz)?$/gi, ''),
    notices: [...notices, ...pattern.notices],
  });
}

/** Keeps the rule files in a file or a text, and leaves any pattern in it unopened. A problem is returned. */
export async function addRules(store: LifeStore, source: File | string): Promise<Problem | undefined> {
  const awaited = useAwaitedRule.getState();
  const result = await read(source);
  useAwaitedRule.setState(awaited, true);
  if (!result.ok) return result.error;
  const found = result.value;
  if (found.ruleFiles.length === 0) {
    return problem(msg('A rule file must have a line that starts with @RULE and its name.'));
  }
  await receiveRules(store, found.ruleFiles, found.kind === 'rules' ? found.rule : undefined);
  return undefined;
}

/** Keeps any rule files, and opens the first of the other files alone. An error leaves the board as it was. */
export async function openFiles(store: LifeStore, files: readonly File[]): Promise<void> {
  const ruleFiles = files.length > 1 ? files.filter(({ name }) => /\.rule$/i.test(name)) : [];
  const [file, ...others] = files.filter((other) => !ruleFiles.includes(other));
  for (const ruleFile of ruleFiles) {
    const result = await read(ruleFile);
    if (!result.ok) return showUnopened(store, ruleFile, result.error);
    await receiveRules(store, result.value.ruleFiles);
  }
  if (!file) return;
  if (/\.json$/i.test(file.name)) {
    return import('../saving/exchange.ts').then(
      async ({ importPatterns }) => store.setState({ notice: await importPatterns(file) }),
      reportFailedPart,
    );
  }
  const onlyOne = msg('A board holds one file, so only {name} was opened.', { name: excerpt(file.name) });
  await openFile(store, file, others.length > 0 ? [problem(onlyOne)] : []);
}

async function openLink(store: LifeStore, fragment: string): Promise<Problem | undefined> {
  const link = await import('../rules/links.ts')
    .then(({ readLinkWithMyRules }) => readLinkWithMyRules(fragment))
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
  const centre = { x: room.x + (room.width - size.width) / 2n, y: room.y + (room.height - size.height) / 2n };
  const at = nudgedOnto(state.world, { ...size, ...centre });
  const world = { ...stamp(state.world, atOrigin(treeOf(pattern.world)), at), generation: 0n };
  begin(store, { ...startOf(pattern), world }, { selection: null });
  if (size.width > room.width || size.height > room.height) fit(store);
}

/** Puts a pattern or a link on the board. A problem is returned, to be shown where the text came from. */
export async function paste(
  store: LifeStore,
  text: string,
  justCopied = false,
  chosen?: number,
): Promise<Problem | undefined> {
  if (!text.trim()) return problem(msg('There is no text to paste. Copy a pattern, such as an RLE, first.'));
  const fragment = findLink(text);
  if (fragment) return openLink(store, fragment);
  const result = await read(text, chosen);
  const pasteAgain = (index = chosen) =>
    paste(store, text, false, index).then((refused) => refused && showProblem(store, refused));
  if (!result.ok) return askForMissingRule(result.error, pasteAgain) ? undefined : result.error;
  const found = result.value;
  if (found.kind === 'choice') {
    offerChoice({ choices: found.choices, take: pasteAgain });
    return undefined;
  }
  if (found.kind === 'rules') {
    await receiveRules(store, found.ruleFiles, found.rule);
    return undefined;
  }
  const { pattern } = found;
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
