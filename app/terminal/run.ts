import type { World } from '../../components/index.ts';
import { advanceWhile, mayUseThreads } from '../../domain/engine/index.ts';
import { boundingBox, parseGeneration, population, topologySuffix } from '../../domain/world/index.ts';
import { forEachFile, type Answer } from './files.ts';
import { grouped, UsageError } from './output.ts';
import { withProgress } from './progress.ts';
import { labelErrors, ruleOption, threadCount } from './values.ts';

interface RunOptions {
  readonly generations: string;
  readonly rule?: string;
  readonly out?: string;
  readonly json?: boolean;
  readonly threads?: string;
}

function summaryOf(world: World): Answer {
  const { width = 0n, height = 0n } = boundingBox(world) ?? {};
  const rule = world.rule.notation + topologySuffix(world.topology);
  const { generation } = world;
  const cells = population(world);
  return {
    fields: { rule, generation, population: cells, width, height },
    lines: [
      `generation ${grouped(generation)}, population ${grouped(cells)}, size ${grouped(width)} x ${grouped(height)}, rule ${rule}`,
    ],
  };
}

function advanced(world: World, generations: bigint, file: string): World {
  return withProgress((report) =>
    advanceWhile(world, generations, (done) => {
      report(
        () =>
          `${(done * 100n) / generations}%, ${grouped(done)} of ${grouped(generations)} generations: ${file}`,
      );
      return true;
    }),
  );
}

export async function run(files: readonly string[], options: RunOptions): Promise<void> {
  const { rule, out, json } = options;
  const generations = labelErrors('--generations', () => parseGeneration(options.generations));
  const override = ruleOption(rule);
  const threads = options.threads === undefined ? undefined : threadCount(options.threads);

  if (out !== undefined && files.length > 1) {
    throw new UsageError(`--out saves one pattern, but ${files.length} files were given.`);
  }
  if (out === '-' && json) throw new UsageError('--out - and --json cannot share standard output.');
  const save = out === undefined ? undefined : await (await import('./save.ts')).saverFor(out);

  await forEachFile(files, { ...override, json }, async (pattern, file) => {
    if (mayUseThreads(pattern.world)) (await import('./band-threads.ts')).allowThreads(threads);
    const world = advanced(pattern.world, generations, file);
    await save?.(world, pattern);
    return out === '-' ? { fields: {}, lines: [] } : summaryOf(world);
  });
}
