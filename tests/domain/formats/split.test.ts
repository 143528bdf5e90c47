import { expect, test } from 'vitest';
import { readPattern } from '../../../domain/formats/read.ts';
import { splitPatterns } from '../../../domain/formats/split.ts';
import { unwrap } from '../../../domain/text/problem.ts';
import { population } from '../../../domain/world/world.ts';

const GLIDER = 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!';
const BLOCK = 'x = 2, y = 2, rule = B36/S23\n2o$2o!';
const MACROCELL = '[M2] (golly 3.3)\n#R B3/S23\n.*$..*$***$\n4 1 0 0 0';

const patternsIn = (text) => splitPatterns(text).map((section) => unwrap(readPattern(section.text)));
const populationsIn = (text) => patternsIn(text).map(({ world }) => Number(population(world)));

const POST = `Re: Small things
Here is a ship:
[code]#N Glider
#O Richard Guy
${GLIDER}

#C [[ ZOOM 8 ]][/code]
And this one stays put!
[code]#C [[ GRID ]]
${BLOCK}
[/code]
Enjoy.`;

test.each([
  ['as typed', POST],
  ['with Windows line ends', POST.replaceAll('\n', '\r\n')],
  ['quoted in mail', POST.replace(/^/gm, '> ')],
  ['in Markdown', POST.replaceAll('[code]', '```rle\n').replace(/\n?\[\/code\]/g, '\n```')],
  ['copied from the screen', POST.replaceAll('[code]', 'Code: Select all\n').replaceAll('[/code]', '')],
])('each pattern of a post keeps its own name, rule and script: %s', (_, text) => {
  const summaries = patternsIn(text).map(({ name, author, world, comments }) => [
    name,
    author,
    world.rule.notation,
    comments.filter((comment) => comment.includes('[[')),
  ]);
  expect(summaries).toEqual([
    ['Glider', 'Richard Guy', 'B3/S23', ['[[ ZOOM 8 ]]']],
    [undefined, undefined, 'B36/S23', ['[[ GRID ]]']],
  ]);
});

test.each([
  ['above', `#C one\n${GLIDER}\n#C two\n${BLOCK}`, [['one'], ['two']]],
  ['on both sides of a gap', `${GLIDER}\n#C one\n\n#C two\n${BLOCK}`, [['one'], ['two']]],
  ['before the next name', `${GLIDER} one\n#C more\n#N Block\n#C two\n${BLOCK}`, [['one', 'more'], ['two']]],
  ['as scripts below', `${GLIDER}\n#C [[ A ]]\n${BLOCK}\n#C [[ B ]]`, [['[[ A ]]'], ['[[ B ]]']]],
  ['as scripts above', `#C [[ A ]]\n${GLIDER}\n#C [[ B ]]\n${BLOCK}`, [['[[ A ]]'], ['[[ B ]]']]],
])('comments %s stay with their pattern', (_, text, comments) => {
  expect(patternsIn(text).map((pattern) => pattern.comments)).toEqual(comments);
});

test.each([
  ['RLE without headers', 'Try bo$2bo$3o! or 2o$2o!\n3o!', [5, 4, 3]],
  ['RLE without its end', `${GLIDER.slice(0, -1)}\n${BLOCK}`, [5, 4]],
  ['code blocks on one line', `[code]${GLIDER}[/code] or [code]${BLOCK}[/code]`, [5, 4]],
  ['plaintext files', '!Name: Glider\n.O.\n..O\nOOO\n!Name: Block\nOO\nOO', [5, 4]],
  ['pictures among words', 'A ship:\n\n.O.\n..O\nOOO\n\nA still life:\n\nOO\nOO', [5, 4]],
  ['Life 1.06 files', '#Life 1.06\n0 0\n1 1\n#Life 1.06\n9 9', [2, 1]],
  ['MCell files', '#MCell 4.20\n#L 3A\n#MCell 4.20\n#L 2A$2A', [3, 4]],
  ['mixed formats', `${MACROCELL}\n${BLOCK}\n!Name: Blinker\nOOO\n${MACROCELL}`, [5, 4, 3, 5]],
  ['apgcodes', 'xq4_153, xs4_33\nxp2_7 and again xs4_33', [5, 4, 3]],
  ['frames from petri play', '010\n001\n111\n\n000\n101\n011\n\n', [5, 4]],
])('%s are told apart', (_, text, populations) => {
  expect(populationsIn(text)).toEqual(populations);
});

test.each([
  ['an RLE that a comment quotes', `#C From x = 2, y = 2\n#C 2o$2o!\n${GLIDER}`],
  ['a sentence with coordinates', `Put it at x = 5, y = 7 and run it.\n${GLIDER}`],
  ['an apgcode as a title', `xq4_153, not xs4_33\n${GLIDER}`],
  ['a picture with dead rows', 'OO\nOO\n\n\nOO\nOO'],
  ['a picture with a slip', 'OO.\nOO.\noops\n.OO\n.OO'],
  ['the blocks of Life 1.05', '#Life 1.05\n#P 0 0\n**\n**\n\n#P 9 9\n**\n**'],
  ['a stray signature', `#Life 1.05\n#D Old\n${GLIDER}`],
  ['no pattern', 'Hello'],
])('%s is left whole', (_, text) => {
  expect(splitPatterns(text)).toEqual([{ text, linesAbove: 0 }]);
});

test('a damaged pattern hides no other, and its place in the whole text is known', () => {
  const sections = splitPatterns(`${GLIDER}\n\nx = 1, y = 1\no%o!\n\n${BLOCK}`);
  const results = sections.map(({ text }) => readPattern(text));
  expect(results.map(({ ok }) => ok)).toEqual([true, false, true]);
  expect(sections[1].linesAbove + results[1].error.place.line).toBe(5);
});
