import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

/** Values and types alike, each with the text of the file that declares it. */
function exportsOf(index) {
  const lines = readFileSync(index, 'utf8').matchAll(/export (?:type )?\{([^}]*)\} from '(.*)'/g);
  return [...lines].flatMap(([, names, file]) =>
    names.match(/\b(?!type\b)\w+/g).map((name) => ({ name, file: join(dirname(index), file) })),
  );
}

function isDocumented({ name, file }) {
  const text = readFileSync(file, 'utf8');
  const passedOn = new RegExp(`export (?:type )?\\{[^}]*\\b${name}\\b[^}]*\\} from '(.*)'`).exec(text);
  if (passedOn) return isDocumented({ name, file: join(dirname(file), passedOn[1]) });
  return new RegExp(`\\*/\\nexport (const|function|class|interface|type) ${name}\\b`).test(text);
}

// A name may be added to these lists, and never taken away.
const PROMISED = {
  'components/index.ts': `Answer Board BoardProps BoardView Cell CellArea CellColours Controls Fate LifeControls LifeProvider LifeProviderProps LifeSnapshot
    Loop Mark    PatternLibrary PatternLibraryProps Problem Speed StatsPanel Task TaskPanel TaskPanelProps Velocity World setBoardsCacheLimit
    useCellPixels useFate useLifeControls useLifeState`,
  'domain/index.ts': `ArrayOptions Cell CellArray CellState Census CensusRow Collision Fate FateOptions Haul Identity
    LIFE Pattern Problem ReadOptions Rect Refusal Result Rule RuleFunction RuleOptions SearchOptions Soup SweepOptions
    SweepRow Topology Verdict World WritableFormat advance boundingBox cellAt collisions combine crop describe
    emptyWorld fateOf flip fromArray identify liveCells mergeHauls nextState parseRule population populations
    randomWorld readHaul readPattern rotate ruleFromFunction sameCells searchSoups setCacheLimit setCells soupOf sweep
    toArray toJSON translate withRule withTopology writeHaul writePattern`,
};

test.each(Object.keys(PROMISED))('%s exports just what is promised', (index) => {
  const names = exportsOf(index).map(({ name }) => name);
  expect(names.sort()).toEqual(PROMISED[index].split(/\s+/));
});

test.each(Object.keys(PROMISED))('every name in %s has a doc comment', (index) => {
  expect(exportsOf(index).filter((named) => !isDocumented(named))).toEqual([]);
});
