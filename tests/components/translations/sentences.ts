import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseSync, Visitor } from 'vite';

const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
const FOLDERS = ['app/element', 'app/web', 'components', 'hooks', 'domain'];

const isText = (node) => node?.type === 'Literal' && typeof node.value === 'string';
const branches = (node) =>
  node.type === 'ConditionalExpression' ? [node.consequent, node.alternate].flatMap(branches) : [node];

/** A file's sentences, and its templates that are put together at run time. */
export function scan(file, source) {
  const sentences = [];
  const computed = [];
  new Visitor({
    CallExpression({ callee: { name }, arguments: [first, second] }) {
      if (name !== 't' && name !== 'msg') return;
      for (const node of branches(first)) {
        // Given alone to `t`, an expression may be a Message.
        const mayBeMessage = name === 't' && !second && !/^(Template|Binary)/.test(node.type);
        if (isText(node)) sentences.push(node.value);
        else if (!mayBeMessage) computed.push(`${file}: ${source.slice(node.start, node.end)}`);
      }
    },
  }).visit(parseSync(file, source).program);
  return { sentences, computed };
}

export const FILES = new Map(
  FOLDERS.flatMap((folder) =>
    readdirSync(ROOT + folder, { recursive: true, encoding: 'utf8' }).map((path) =>
      `${folder}/${path}`.replaceAll('\\', '/'),
    ),
  )
    .filter((file) => /\.tsx?$/.test(file))
    .sort()
    .map((file) => [file, scan(file, readFileSync(ROOT + file, 'utf8'))]),
);

/** Every use of a sentence. */
export const USES = [...FILES].flatMap(([file, { sentences }]) => sentences.map((text) => ({ file, text })));
