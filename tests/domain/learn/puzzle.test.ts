import { expect, test } from 'vitest';
import { fateOf } from '../../../domain/fate/fate.ts';
import { advance } from '../../../domain/engine/index.ts';
import { puzzleOf, puzzleTask, scoreOf } from '../../../domain/learn/index.ts';
import { checkAnswer, pictureOf, withAnswer } from '../../../domain/tasks/index.ts';
import { render } from '../../../domain/text/index.ts';
import { cellAt, sameCells } from '../../../domain/world/index.ts';
import released from './fixtures/puzzles-v1.json';

const spotsIn = ({ x, y, width, height }) =>
  Array.from({ length: width * height }, (_, i) => [x + (i % width), y + Math.floor(i / width)]);

test.each(Object.entries(released))('the seed %s gives the puzzle that it always has', (seed, expected) => {
  const { kind, start, best } = puzzleOf(seed);
  expect({ kind, ...pictureOf(start), best }).toEqual(expected);
});

test.each(Array.from({ length: 12 }, (_, day) => `2027-02-${day + 10}`))(
  'the puzzle of %s is unsolved as given, and no answer beats its solution',
  (seed) => {
    const puzzle = puzzleOf(seed);
    const { start, task } = puzzleTask(puzzle, render);
    const passes = (answer) => checkAnswer(start, task, answer).result === 'pass';
    expect(passes({})).toBe(false);
    expect(passes(puzzle.solution)).toBe(true);
    expect(scoreOf(puzzle, puzzle.solution)).toBe(puzzle.best);

    if (puzzle.kind === 'mend') {
      const empty = spotsIn(puzzle.area).filter(([x, y]) => !cellAt(start, x, y).state);
      const shorter = empty.flatMap((a, i) => [[a], ...empty.slice(0, i).map((b) => [a, b])]);
      const worlds = shorter
        .filter(({ length }) => length < puzzle.best)
        .map((added) => withAnswer(start, task, { added }));
      return expect(worlds.filter((world) => sameCells(world, advance(world)))).toEqual([]);
    }
    const solutions = spotsIn(puzzle.area)
      .flatMap((spot) => [{ added: [spot] }, { removed: [spot] }])
      .filter(passes);
    const ends = solutions.map((answer) => Number(fateOf(withAnswer(start, task, answer)).verdict.since));
    expect(solutions.map((answer) => scoreOf(puzzle, answer))).toEqual(ends);
    expect(puzzle.best).toBe(puzzle.kind === 'prolong' ? Math.max(...ends) : Math.min(...ends));
  },
);
