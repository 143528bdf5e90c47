import { spawnSync } from 'node:child_process';
import manifest from '../../package.json' with { type: 'json' };
import { expect, test } from './support/host.ts';

/** Loaded before the program: reports each kernel that starts. */
const SPY = `const { Instance } = WebAssembly;
WebAssembly.Instance = function (...given) {
  const instance = new Instance(...given);
  if (instance.exports.leap) console.error('kernel');
  return instance;
};`;

const PROGRAMS = {
  package: [
    '--input-type=module',
    '--eval',
    `import { advance, population, readPattern } from 'petri-life/engine';
    console.log(population(advance(readPattern('b2o$2o$bo!').value.world, 2000)));`,
  ],
  command: [`node_modules/petri-life/${manifest.bin.petri}`, 'fate', '-'],
};

for (const [name, program] of Object.entries(PROGRAMS)) {
  test(`the ${name} runs the kernel`, ({ host }) => {
    const spy = `--import=data:text/javascript,${encodeURIComponent(SPY)}`;
    const options = { cwd: host, input: 'b2o$2o$bo!', encoding: 'utf8' };
    const { stdout, stderr } = spawnSync(process.execPath, [spy, ...program], options);
    expect(stdout).toContain('116');
    expect(stderr).toMatch(/^(kernel\n)+$/);
  });
}
