import type { BoardProps, Problem } from '../../../components/index.ts';
import { moved, unanswered } from '../../../domain/document/index.ts';
import { attempt, excerpt, msg, problem, type Result } from '../../../domain/text/index.ts';
import { documentFromProps } from '../../../hooks/store/index.ts';
import { ATTRIBUTES, readAttributes } from '../../element/attributes.ts';
import { readLink } from '../life/sharing/read-link.ts';
import type { LoadedBoard } from '../life/sharing/show-board.ts';

export interface Embed {
  /** The fragment's board, if there is one. */
  readonly board?: LoadedBoard;
  readonly props: BoardProps;
  /** What is wrong with an option. The others still count. */
  readonly problem?: Problem;
}

/** The query holds the element's attributes. Sites add keys of their own, such as `utm_source`, which are left alone. */
function readOptions(query: string) {
  const options = new Map([...new URLSearchParams(query)].map(([name, text]) => [name.toLowerCase(), text]));
  const read = readAttributes((name) => options.get(name));
  const stray = [...options.keys()].find(
    (name) => /^[a-z]+$/.test(name) && !name.endsWith('clid') && !ATTRIBUTES.includes(name),
  );
  const unknown =
    stray &&
    msg('“{name}” is not one of {allowed}.', { name: excerpt(stray), allowed: ATTRIBUTES.join(', ') });
  return { props: read.props, problem: read.problem ?? (unknown ? problem(unknown) : undefined) };
}

/** What an iframe's address asks for. Its options win over its link. */
export async function readEmbed(query: string, fragment: string): Promise<Result<Embed>> {
  const options = readOptions(query);
  const link = await readLink(fragment, { language: options.props.language });
  if (!link.ok) return link;
  const linked = link.value;
  if (!linked) return { ok: true, value: options };
  return attempt(() => {
    const { rule, topology, width, height, ...props } = options.props;
    const { start } = documentFromProps({ pattern: linked.doc.start, rule, topology, width, height });
    // The link's view suits only its own board.
    const view = (topology ?? width ?? height) ? undefined : linked.view;
    const doc = moved(linked.doc, start);
    return {
      ...options,
      props,
      board: { ...linked, view, doc: props.task ? { ...unanswered(doc), task: props.task } : doc },
    };
  });
}
