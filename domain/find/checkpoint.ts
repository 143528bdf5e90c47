import * as v from 'valibot';
import { ruleOf } from '../rules/notation.ts';
import { msg } from '../text/message.ts';
import { refuse } from '../text/problem.ts';
import { isAnswer } from './answer.ts';
import { refuseDamaged } from './method.ts';
import { METHODS } from './methods.ts';
import { FIND_LIMITS, findableRule, requireProblem, type FindProblem } from './problem.ts';
import { spaceOf, swappedFor } from './spaces.ts';
import type { FindState } from './state.ts';
import { BOX_SYMMETRIES } from './symmetry.ts';

const FORMAT = 'petri-find';
const VERSION = 1;

const WHOLE = v.pipe(v.number(), v.safeInteger());
const SYMMETRY = v.optional(v.picklist(BOX_SYMMETRIES));
const HEADER = v.object({ format: v.literal(FORMAT), version: WHOLE });
export const PROBLEM = v.object({
  rule: v.string(),
  period: WHOLE,
  dx: WHOLE,
  dy: WHOLE,
  width: v.optional(WHOLE),
  height: v.optional(WHOLE),
  symmetry: SYMMETRY,
  maxCells: v.optional(WHOLE),
  known: v.optional(v.array(v.object({ x: WHOLE, y: WHOLE, generation: WHOLE, alive: v.boolean() }))),
  count: v.optional(WHOLE),
  smallest: v.optional(v.boolean()),
  seed: v.optional(WHOLE),
});
const BODY = v.object({
  problem: PROBLEM,
  box: v.object({ width: WHOLE, height: v.optional(WHOLE), symmetry: SYMMETRY }),
  parts: v.array(v.object({ method: v.string(), part: v.unknown(), left: v.number() })),
  answers: v.array(v.array(v.tuple([WHOLE, WHOLE]))),
  work: v.number(),
  end: v.optional(v.picklist(['enough', 'exhausted', 'full'])),
});

/** With its fields in one order, and without those that say nothing. */
export function problemAsData(problem: FindProblem): object {
  const { rule, period, dx, dy, width, height, symmetry, maxCells, known, count, smallest, seed } = problem;
  return {
    rule: findableRule(rule).notation,
    period,
    dx,
    dy,
    width,
    height,
    symmetry,
    maxCells,
    known: known?.length
      ? known.map(({ x, y, generation, alive }) => ({ x, y, generation, alive }))
      : undefined,
    count: count === 1 ? undefined : count,
    smallest: smallest || undefined,
    seed,
  };
}

/** One line of JSON. */
export function writeCheckpoint({ problem, box, parts, answers, work, end }: FindState): string {
  const pairs = answers.map((cells) => cells.map(({ x, y }) => [x, y]));
  const data = {
    format: FORMAT,
    version: VERSION,
    problem: problemAsData(problem),
    box,
    parts,
    answers: pairs,
    work,
    end,
  };
  return `${JSON.stringify(data)}\n`;
}

/** Throws its refusal. The answers are run forward again. */
export function readCheckpoint(text: string): FindState {
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text).output;
  if (!v.is(HEADER, json)) refuse(msg('This is not a whole checkpoint of a search for a pattern.'));
  if (json.version > VERSION) refuse(msg('This checkpoint is from a later version of Petri.'));
  const parsed = v.safeParse(BODY, json, { abortEarly: true });
  if (!parsed.success) refuseDamaged(v.getDotPath(parsed.issues[0]) ?? 'problem');
  const { box, parts, end } = parsed.output;
  const problem = { ...parsed.output.problem, rule: ruleOf(parsed.output.problem.rule) };
  requireProblem(problem);
  requireProblem({ ...problem, ...box });

  const widens = problem.width === undefined;
  const isAsked =
    box.width === problem.width && box.height === problem.height && box.symmetry === problem.symmetry;
  if (!widens && !isAsked) refuseDamaged('box');
  const suits = (name: string) =>
    METHODS.some((method) => method.name === name && method.fitness(spaceOf(problem, box)) > 0);
  if ((!end && parts.length === 0) || !parts.every(({ method }) => suits(method))) refuseDamaged('parts');
  const answers = parsed.output.answers.map((cells) => cells.map(([x, y]) => ({ x, y })));
  const space = spaceOf(problem, widens ? { width: FIND_LIMITS.width } : box);
  if (!answers.every((cells) => isAnswer(space, swappedFor(problem, cells)))) refuseDamaged('answers');
  return { ...parsed.output, problem, answers, partial: null };
}

/** Reads a checkpoint, and refuses one of another problem. */
export function resumed(problem: FindProblem, text: string): FindState {
  const earlier = readCheckpoint(text);
  if (JSON.stringify(problemAsData(earlier.problem)) === JSON.stringify(problemAsData(problem)))
    return earlier;
  return refuse(msg('This checkpoint is of another problem. Ask the same one, or start afresh.'));
}
