// Oxlint rules for imports between folders. `import/no-cycle` sees only loops of files, and skips types.
import { readdirSync, readFileSync } from 'node:fs';
import { posix, relative, sep } from 'node:path';

const RELATIVE_IMPORT = /\b(?:from|import)\s*\(?\s*['"](\.[^'"?]*)/g;

const withSlashes = (path) => path.replaceAll(sep, '/');

/** The two folders that stand side by side where two files' paths part. Null if one folder holds the other. */
function siblingsOf(file, target) {
  const from = posix.dirname(file).split('/');
  const to = posix.dirname(target).split('/');
  const depth = from.findIndex((name, i) => name !== to[i]) + 1;
  if (depth === 0 || depth > to.length) return null;
  return { user: from.slice(0, depth).join('/'), used: to.slice(0, depth).join('/') };
}

function importsOf(file, text) {
  return [...text.matchAll(RELATIVE_IMPORT)].flatMap((match) => {
    const siblings = siblingsOf(file, posix.join(posix.dirname(file), match[1]));
    return siblings ? [{ ...siblings, index: match.index }] : [];
  });
}

/** For each folder, the siblings that it imports. */
function readGraph(root, layers) {
  const graph = new Map();
  for (const layer of layers) {
    const names = readdirSync(`${root}/${layer}`, { recursive: true });
    for (const name of names.filter((path) => /\.tsx?$/.test(path))) {
      const file = `${layer}/${withSlashes(name)}`;
      for (const { user, used } of importsOf(file, readFileSync(`${root}/${file}`, 'utf8'))) {
        if (!graph.has(user)) graph.set(user, new Set());
        graph.get(user).add(used);
      }
    }
  }
  return graph;
}

/** The shortest chain of imports from one folder to another, if there is one. */
function chainBetween(graph, from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [folder, chain] of chains) {
    for (const next of graph.get(folder) ?? []) {
      if (!chains.has(next)) chains.set(next, [...chain, next]);
    }
  }
  return chains.get(to);
}

function faultOf({ user, used }, graph, orders) {
  const order = orders[posix.dirname(user)] ?? [];
  const userRank = order.indexOf(posix.basename(user));
  const usedRank = order.indexOf(posix.basename(used));
  if (userRank >= 0 && usedRank >= 0) {
    return (
      usedRank > userRank &&
      `${user} may not import ${used}: each of ${order.join(', ')} uses only those before it.`
    );
  }
  const wayBack = chainBetween(graph, used, user);
  return wayBack && `These folders import each other: ${[user, ...wayBack].join(' → ')}.`;
}

let graph;

/** Its option gives, by parent, the folders whose order is fixed, lowest first. Any other folder must only avoid loops. */
const imports = {
  meta: { schema: [{ type: 'object' }] },
  create: (context) => ({
    Program() {
      const { cwd, filename, options, sourceCode } = context;
      const [orders] = options;
      graph ??= readGraph(cwd, orders['.']);
      for (const found of importsOf(withSlashes(relative(cwd, filename)), sourceCode.text)) {
        const message = faultOf(found, graph, orders);
        if (message) context.report({ message, loc: sourceCode.getLocFromIndex(found.index) });
      }
    },
  }),
};

const SURFACE = /^[^/]+\/([^/]+\/)?index\.ts$/;

/** Another layer is imported through an index.ts. `import()` is free to name a file, as that file starts a chunk. */
const surfaces = {
  create(context) {
    const file = withSlashes(relative(context.cwd, context.filename));
    const check = ({ source }) => {
      if (!source || !/^\..*\.tsx?$/.test(source.value)) return;
      const target = posix.join(posix.dirname(file), source.value);
      const [layer, folder] = target.split('/');
      if (file.startsWith(`${layer}/`) || SURFACE.test(target)) return;
      context.report({ node: source, message: `Import this from ${layer}/${folder}/index.ts.` });
    };
    return { ImportDeclaration: check, ExportNamedDeclaration: check, ExportAllDeclaration: check };
  },
};

export default { meta: { name: 'folders' }, rules: { imports, surfaces } };
