import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseSync, Visitor } from 'vite';

const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
const FOLDERS = ['app/web', 'components', 'hooks', 'domain'];

/** The areas that are there when each entry first renders. */
const ENTRIES = {
  'components/index.ts': ['common'],
  'app/web/embed/main.tsx': ['common'],
  'app/web/life/main.tsx': ['common', 'workbench'],
  'app/web/arena/main.tsx': ['common', 'arena'],
};

/** Files that are imported early for their data, and the area of the only part that shows their words. */
const SHOWN_WITH = {
  'domain/fate/': 'workbench',
  'domain/patterns/': 'library',
  'app/web/life/shortcuts.ts': 'dialogs',
};

const isText = (node) => node?.type === 'Literal' && typeof node.value === 'string';
const branches = (node) =>
  node.type === 'ConditionalExpression' ? [node.consequent, node.alternate].flatMap(branches) : [node];

/** A file's sentences, its templates that are put together at run time, its imports, and the areas it asks for. */
export function scan(file, source) {
  const [sentences, computed, imports, asked] = [[], [], [], []];
  const areaOfImport = new Map();
  const follow = (node) => {
    if (!node.source?.value?.startsWith('.') || [node.importKind, node.exportKind].includes('type')) return;
    const path = posix.join(posix.dirname(file), node.source.value.split('?')[0]);
    imports.push({ path, area: areaOfImport.get(node.start) });
  };
  new Visitor({
    CallExpression({ callee: { name }, arguments: [first, second] }) {
      if (name === 'useArea') asked.push(first.value);
      if (name === 'withArea') areaOfImport.set(second.start, first.value);
      if (name !== 't' && name !== 'msg') return;
      for (const node of branches(first)) {
        // Given alone to `t`, an expression may be a Message.
        const mayBeMessage = name === 't' && !second && !/^(Template|Binary)/.test(node.type);
        if (isText(node)) sentences.push({ text: node.value, caller: name });
        else if (!mayBeMessage) computed.push(`${file}: ${source.slice(node.start, node.end)}`);
      }
    },
    ImportDeclaration: follow,
    ImportExpression: follow,
    ExportNamedDeclaration: follow,
    ExportAllDeclaration: follow,
  }).visit(parseSync(file, source).program);
  return { sentences, computed, imports, asked };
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

/** For each file, the areas that are loaded by every way of reaching it. */
const loadedIn = new Map();

function reach(file, inherited) {
  const areas = [...new Set([...inherited, ...(FILES.get(file)?.asked ?? [])])];
  const before = loadedIn.get(file);
  const shared = before?.filter((area) => areas.includes(area)) ?? areas;
  if (shared.length === before?.length) return;
  loadedIn.set(file, shared);
  for (const { path, area } of FILES.get(file)?.imports ?? []) reach(path, area ? [...shared, area] : shared);
}

for (const [entry, areas] of Object.entries(ENTRIES)) reach(entry, areas);

/** Every use of a sentence, with the areas that it may stand in. Only a Message can wait for `messages`. */
export const USES = [...FILES].flatMap(([file, { sentences }]) => {
  const shownWith = Object.keys(SHOWN_WITH).find((start) => file.startsWith(start));
  const loaded = [...(loadedIn.get(file) ?? ['common']), ...(shownWith ? [SHOWN_WITH[shownWith]] : [])];
  return sentences.map(({ text, caller }) => ({
    file,
    text,
    areas: [...new Set(caller === 'msg' ? [...loaded, 'messages'] : loaded)],
  }));
});
