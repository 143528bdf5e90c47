import type { FindRule } from '../../rules/files/finder.ts';
import { parseGeneration } from '../../world/generation.ts';
import { ruleAndTopologyOf } from '../../world/topology.ts';
import { excerpt, msg } from '../../text/message.ts';
import { problem, refuse } from '../../text/problem.ts';
import { contentsOfText } from '../unpack.ts';
import { readContents } from '../read.ts';
import { CUT_OFF } from '../reading/input.ts';
import type { Link } from './board.ts';

const SOURCES = ['pattern', 'rle', 'apgcode'];
const REPEATABLE = ['hint', 'goal', 'piece', 'lock', 'within'];
const TASK_KEYS = ['task', 'hide', 'success', 'add', 'remove', 'change', ...REPEATABLE];
const KEYS = [...SOURCES, 'rule', 'generation', ...TASK_KEYS];
/** RLE of an empty board. Without a header, a reader could not tell it from a comment or a stray sign. */
const NO_CELLS = /^[\db$\s]*!$/;

/** Undoes percent-encoding, also where a program has applied it twice. A stray % stays as it is. */
export function unescaped(text: string): string {
  return text
    .replace(/%25(?=[\da-f]{2})/gi, '%')
    .replace(/(?:%[\da-f]{2}){1,9999}/gi, (run) =>
      new TextDecoder().decode(Uint8Array.from(run.slice(1).split('%'), (hex) => parseInt(hex, 16))),
    );
}

/** Not URLSearchParams, which would split “Day & Night” and lose the + of a MAP rule or of N+. */
function fieldsOf(fragment: string): [string, string][] {
  const fields = (fragment.includes('=') ? fragment : unescaped(fragment)).split(
    /&(?:amp;)?(?=[\w-]{1,40}=|$)/,
  );
  return fields.filter(Boolean).map((field) => {
    const [key = ''] = field.split('=', 1);
    const value = field.slice(key.length + 1);
    return [
      key.toLowerCase(),
      unescaped(/MAP|(?:,|%2C)[Nn]\+/.test(value) ? value : value.replaceAll('+', ' ')).trim(),
    ];
  });
}

/** Reads a link such as `rle=bo$2bo$3o!&rule=B36/S23`. */
export function readTypedLink(fragment: string, findRule?: FindRule): Link {
  const pairs = fieldsOf(fragment);
  if (!/=|%3D/i.test(fragment) || !pairs.some(([key]) => KEYS.includes(key))) return { kind: 'none' };
  const fields = new Map<string, string>();
  for (const [key, value] of pairs) {
    if (!KEYS.includes(key) || (fields.has(key) && !REPEATABLE.includes(key))) {
      refuse(
        msg(
          '“{key}” does not belong in this link. It may have one of pattern, rle and apgcode, with a rule, a generation and a task.',
          {
            key: excerpt(key),
          },
        ),
      );
    }
    fields.set(key, value);
  }
  const taskKeys = pairs.filter(([key]) => TASK_KEYS.includes(key));
  const task = taskKeys.length > 0 && { taskKeys };
  // A task may begin with an empty board.
  if (fields.has('task') && !SOURCES.some((key) => fields.has(key))) fields.set('rle', '!');
  const sources = SOURCES.filter((key) => fields.get(key));
  if (sources.length !== 1)
    refuse(msg('A link needs exactly one of pattern, rle and apgcode, as in #pattern=glider.'));
  const text = fields.get(sources[0]!)!;
  const setting = fields.has('rule') ? ruleAndTopologyOf(fields.get('rule')!, findRule) : {};
  const goal = fields.has('generation') ? parseGeneration(fields.get('generation')!) : undefined;
  if (sources[0] === 'pattern')
    return {
      kind: 'named',
      name: text,
      ...setting,
      ...task,
      ...(goal !== undefined && { generation: goal }),
    };

  const { world, name, author, comments, notices, format } = readContents(
    contentsOfText(NO_CELLS.test(text) ? `x = 0, y = 0\n${text}` : text),
    {
      ...setting,
      findRule,
    },
  );
  const generation = goal ?? world.generation;
  if (generation < world.generation) {
    refuse(
      msg('The link asks for generation {generation}, but its pattern starts at generation {start}.', {
        generation,
        start: world.generation,
      }),
    );
  }
  // With no checksum, a missing ! is the only sign that a typed link was cut off.
  const unfinished = format === 'rle' && !text.includes('!') && notices.length === 0;
  return {
    kind: 'board',
    board: { initial: world, generation, texts: { name, author, comments: comments.join('\n') } },
    notices: unfinished ? [problem(CUT_OFF)] : notices,
    ...task,
  };
}
