import { aboutOf, documentOfEntry } from '../../../domain/document/index.ts';
import {
  readPattern,
  readPatternText,
  type Pattern,
  type ReadOptions,
} from '../../../domain/formats/index.ts';
import type { Entry } from '../../../domain/patterns/index.ts';
import { ruleOf } from '../../../domain/rules/index.ts';
import { excerpt, msg, problem, Refusal, unwrap, type Problem } from '../../../domain/text/index.ts';
import { isPlane, sameWorld } from '../../../domain/world/index.ts';
import { open } from '../editing/opening.ts';
import { announce, isAtStart, showLoadFailure, type LifeStore } from '../state.ts';
import { documentFromProps, type LoadedDocument, type PatternProps } from './document.ts';

/** A library pattern, with its top-left corner at the origin. `unread` says why the id is no pattern itself. */
function readEntry(entry: Entry | undefined, id: string, unread: Problem, options: ReadOptions): Pattern {
  if (!entry) {
    const text = msg('The library has no pattern called “{name}”, nor can it be read as one. {cause}', {
      name: excerpt(id),
      cause: unread.text,
    });
    throw new Refusal({ ...unread, ...problem(text) });
  }
  const rule = options.rule ?? (entry.rule ? ruleOf(entry.rule) : undefined);
  const pattern = unwrap(readPatternText(entry.cells, { ...options, rule }));
  return { ...pattern, ...aboutOf(documentOfEntry(entry, pattern.world)) };
}

const LIBRARY_ID = /^\s*[a-z\d][a-z\d-]{0,60}\s*$/i;

/** For each store that waits for the library to be fetched: the commands that it has been given meanwhile. */
const waiting = new WeakMap<LifeStore, (() => void)[]>();
const opening = new WeakSet<LifeStore>();

/** Whether the change that the store is announcing comes from props, and not from the user. */
export const isOpeningFromProps = (store: LifeStore): boolean => opening.has(store);

/** Runs a command now or, if a library pattern is being fetched, once that is on the board. */
export function onceLoaded(store: LifeStore, command: () => void): void {
  const commands = waiting.get(store);
  if (commands) commands.push(command);
  else command();
}

type Load = () => LoadedDocument;

function openFromProps(store: LifeStore, load: Load, opened: () => void) {
  try {
    const { notices, ...doc } = load();
    const state = store.getState();
    // A host that hands back what `onChange` gave it, as text, must not interrupt the user's stroke.
    if (state.past.length > 0 && isAtStart(state) && !state.notice && sameWorld(doc.start, state.world))
      return;
    opening.add(store);
    open(store, doc, { follow: isPlane(doc.start) }, 'load');
    store.setState({ past: [] });
    if (notices?.[0]) announce(store, notices[0].text);
    opened();
  } catch (error) {
    showLoadFailure(store, error);
  } finally {
    opening.delete(store);
  }
}

/** Puts what the props describe on the board, or shows why not. A later call overtakes one that is still waiting. */
export function loadFromProps(store: LifeStore, patternProps: PatternProps, opened: () => void): void {
  const commands: (() => void)[] = [];
  const finish = (load: Load) => {
    if (waiting.get(store) !== commands) return;
    waiting.delete(store);
    openFromProps(store, load, opened);
    for (const command of commands) command();
  };
  const fail = (error: unknown) =>
    finish(() => {
      throw error;
    });
  waiting.set(store, commands);

  const { pattern } = patternProps;
  // Text that can be read as a pattern is never a library id, so that a new entry cannot change its meaning.
  const read = typeof pattern === 'string' && LIBRARY_ID.test(pattern) && readPattern(pattern);
  if (!read || read.ok) return finish(() => documentFromProps(patternProps));
  import('../../../domain/patterns/catalogue.ts').then(
    ({ findEntry }) =>
      finish(() =>
        documentFromProps(patternProps, (options) =>
          readEntry(findEntry(pattern), pattern, read.error, options),
        ),
      ),
    fail,
  );
}
