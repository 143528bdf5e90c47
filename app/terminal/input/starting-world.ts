import { randomInt } from 'node:crypto';
import { readContents } from '../../../domain/formats/index.ts';
import { LIFE, type Rule } from '../../../domain/rules/index.ts';
import { attempt } from '../../../domain/text/index.ts';
import {
  boardSide,
  checkBoardSize,
  DEFAULT_DENSITY,
  emptyWorld,
  finiteTopology,
  PLANE,
  randomWorld,
  setCells,
  topologySuffix,
  validTopology,
  withTopology,
  type FiniteTopology,
  type Topology,
} from '../../../domain/world/index.ts';
import type { World } from '../../../components/index.ts';
import { causeOf, logLine, UsageError } from '../console/output.ts';
import { Questions } from '../console/questions.ts';
import { contentsIn, patternIn } from './files.ts';
import { densityOf, labelErrors, positionsOf, ruleOption, SEEDS, wholeNumber } from './flags.ts';

export interface StartOptions {
  readonly width?: string;
  readonly height?: string;
  readonly cells?: string;
  readonly random?: string | true;
  readonly seed?: string;
  readonly rule?: string;
  readonly edges?: FiniteTopology['kind'];
}

/** What `petri run` and `petri fate` take. They can also set a soup down on the plane. */
export interface SoupOptions extends Omit<StartOptions, 'cells' | 'edges'> {
  readonly edges?: Topology['kind'];
}

/** Flags come first, then a board that the rule or the file names, then questions. */
async function chooseBoard(options: StartOptions, named: Topology | undefined, questions: Questions) {
  const known = named?.kind === 'plane' ? undefined : named;
  const knownSide = (side: 'width' | 'height') =>
    options[side] === undefined ? known?.[side] : boardSide(side, options[side]);
  const ask = (side: 'width' | 'height', prompt: string) =>
    questions.ask(side, prompt, (text) => boardSide(side, text));
  const [width, height] = [knownSide('width'), knownSide('height')];
  const board = finiteTopology(
    options.edges ?? known?.kind ?? 'torus',
    width ?? (await ask('width', 'Width: ')),
    height ?? (await ask('height', 'Height: ')),
  );
  return options.edges ? board : validTopology({ ...board, surface: known?.surface });
}

function newSeed(): number {
  const seed = randomInt(SEEDS);
  logLine(`Add --seed ${seed} to play these cells again.`);
  return seed;
}

const soupOn = (rule: Rule, board: FiniteTopology, density: number, seed = newSeed()): World =>
  randomWorld(rule, board, { seed, density, width: board.width, height: board.height });

const seedOf = ({ seed }: SoupOptions) =>
  seed === undefined ? undefined : wholeNumber('--seed', seed, 0, SEEDS - 1);

const densityIn = ({ random }: SoupOptions) =>
  typeof random === 'string' ? densityOf(random) : DEFAULT_DENSITY;

async function fromFile(
  file: string,
  options: StartOptions,
  chosen: { rule?: Rule; topology?: Topology },
  questions: Questions,
) {
  if (options.cells !== undefined || options.random !== undefined) {
    throw new UsageError(
      /^\d+,/.test(file)
        ? 'A list of cells needs quotes round it: --cells "1,1 2,1 3,1".'
        : 'The cells come from a file, from --cells or from --random. Give only one.',
    );
  }
  const contents = await contentsIn(file).catch((error: unknown) => {
    throw new UsageError(`${file}: ${causeOf(error)}`);
  });
  let { topology } = chosen;
  if ((options.width ?? options.height ?? options.edges) !== undefined) {
    // Read once only to learn the file's own board. A failure is ignored here, and reported by the read below.
    const own = topology ? undefined : attempt(() => readContents(contents, { rule: LIFE }));
    topology = await chooseBoard(options, own?.ok ? own.value.world.topology : topology, questions);
  }
  return labelErrors(file, () => patternIn(file, contents, { ...chosen, topology }).world);
}

/** The world that `petri play` starts from. */
export async function startingWorld(
  file: string | undefined,
  options: StartOptions,
  questions: Questions,
): Promise<World> {
  const { cells, random } = options;
  const chosen = ruleOption(options.rule);
  const seed = seedOf(options);
  if (file !== undefined) return fromFile(file, options, chosen, questions);

  const density = densityIn(options);
  const rule = chosen.rule ?? LIFE;
  const board = await chooseBoard(options, chosen.topology, questions);
  checkBoardSize(rule, board);
  const filled = (answer: string) => {
    const soup = /^random\b(.*)/i.exec(answer.trim());
    if (!soup) return setCells(emptyWorld(rule, board), positionsOf(answer));
    return soupOn(rule, board, soup[1] ? densityOf(soup[1].trim()) : density, seed);
  };
  if (random !== undefined) return soupOn(rule, board, density, seed);
  if (cells !== undefined) return filled(cells);
  return questions.ask('cells', 'Live cells, as x,y pairs from 0,0 at the top left, or “random”: ', filled);
}

/** The cells that `petri play` makes from the same flags, and all that it takes to make them again. */
export async function randomStart({ edges, ...options }: SoupOptions) {
  const { rule = LIFE, topology } = ruleOption(options.rule);
  const [density, chosenSeed] = [densityIn(options), seedOf(options)];
  const questions = new Questions();
  const board = await chooseBoard(
    { ...options, edges: edges === 'plane' ? 'walls' : edges },
    topology,
    questions,
  ).finally(() => questions.close());
  checkBoardSize(rule, board);
  const seed = chosenSeed ?? newSeed();
  const world = soupOn(rule, board, density, seed);
  const { width, height, kind, surface } = board;
  const notation = rule.notation + (surface ? topologySuffix(board) : '');
  return {
    world: edges === 'plane' ? withTopology(world, PLANE) : world,
    soup: { rule: notation, width, height, edges: edges ?? kind, density, seed },
  };
}
