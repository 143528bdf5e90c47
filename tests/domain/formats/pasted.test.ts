import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { atOrigin } from '../../../domain/cells/tree/transform.ts';
import { GLIDER, pictureOf } from '../../support/worlds.ts';
import { noticesOf, read, refusalOf } from './support.ts';

const GLIDERS = {
  rle: '#N Glider\n#C The smallest ship.\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!',
  'bare rle': 'bo$2bo$3o!',
  plaintext: '!Name: Glider\n.O\n..O\nOOO',
  'bare plaintext': '.O.\n..O\nOOO',
  life105: '#Life 1.05\n#D Name: Glider\n#N\n#P -1 -1\n.*\n..*\n***',
  life106: '#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1',
  macrocell: '[M2] (any)\n#R B3/S23\n.*$..*$***$\n4 0 0 0 1',
  mcell: '#MCell 4.20\n#GAME Life\n#RULE 23/3\n#D A glider\n#L .A$..A$3\n#L A',
  dblife: '! A glider\n1k1h@!\n.O\n2.O\n3O',
  matrix: '010\n001\n111',
  'spaced matrix': '0 1 0\n0 0 1\n1 1 1',
  'comma matrix': '0,1,0\n0,0,1\n1,1,1',
  apgcode: 'xq4_456',
};

const eachLine = (change) => (text) => text.split('\n').map(change).join('\n');
const utf16 = (text) => Buffer.from(text, 'utf16le');
const WRAPPINGS = {
  'nothing else': (text) => text,
  CRLF: (text) => `${text}\n`.replaceAll('\n', '\r\n'),
  'bare CR': (text) => text.replaceAll('\n', '\r'),
  'CR CR LF': (text) => text.replaceAll('\n', '\r\r\n'),
  'Unicode line separators': (text) => text.replaceAll('\n', '\u2028'),
  'a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16 LE': (text) => utf16(`\ufeff${text}`),
  'UTF-16 BE': (text) => utf16(`\ufeff${text}`).swap16(),
  'UTF-16 LE with no mark': utf16,
  'UTF-16 BE with no mark': (text) => utf16(text).swap16(),
  'Latin-1': (text) => Buffer.from(`Trouvé par René\n${text}`, 'latin1'),
  gzip: (text) => gzipSync(text),
  'Windows-1251': (text) => Buffer.from(`\xcf\xeb\xe0\xed\xe5\xf0\n${text}`, 'latin1'),
  'an ArrayBuffer': (text) => new TextEncoder().encode(text).buffer,
  'a DataView': (text) => new DataView(new TextEncoder().encode(`??${text}`).buffer, 2),
  'a line end after gzip': (text) => Buffer.concat([gzipSync(text), Buffer.from('\n')]),
  'empty lines after gzip': (text) => Buffer.concat([gzipSync(text), Buffer.from('\r\n \r\n\x1a')]),
  'zeros after gzip': (text) => Buffer.concat([gzipSync(text), Buffer.alloc(20_000)]),
  'gzip twice': (text) => gzipSync(gzipSync(text)),
  'two gzip members': (text) => Buffer.concat([gzipSync(text.slice(0, 5)), gzipSync(text.slice(5))]),
  indentation: eachLine((line) => `    ${line}`),
  'tab indentation': eachLine((line) => `\t${line}`),
  'trailing spaces': eachLine((line) => `${line}  `),
  'trailing tabs': eachLine((line) => `${line}\t`),
  'non-breaking spaces': (text) => eachLine((line) => ` ${line} `)(text).replaceAll(' ', '\u00a0'),
  'zero-width spaces': (text) => text.split('').join('\u200b'),
  'empty lines round it': (text) => `\n \n${text}\n\n\n`,
  'a DOS end mark': (text) => `${text}\r\n\x1a`,
  'a title': (text) => `My first glider, 2nd try\n=====\n\n${text}`,
  'a signature': (text) => `${text}\n\n-- \nRegards, Bob`,
  'mail quoting': (text) => `On 3 May, Ann wrote:\n${eachLine((line) => `> > ${line}`)(text)}\n>\nThanks!`,
  'quoting in HTML': eachLine((line) => `&gt; ${line}`),
  'a code fence': (text) => `Look at this:\n\`\`\`text\n${text}\n\`\`\`\nNice, is it not?`,
  'a tight code fence': (text) => `\`\`\`${text}\`\`\``,
  'a tilde fence': (text) => `~~~\n${text}\n~~~`,
  backticks: eachLine((line) => `\`${line}\``),
  'forum tags': (text) => `[quote="Ann"][code]${text}[/code][/quote]`,
  'a forum’s code box': (text) => `Code: Select all\n${text}\n(click above to open LifeViewer)`,
  HTML: (text) => `<pre class="life"><code>${text}</code></pre>`,
  'a span on each line': eachLine((line) => `<span class="a">${line}</span>`),
  'Markdown escapes': eachLine((line) => (/^[#!]/.test(line) ? line : line.replace(/[$*_!]/g, '\\$&'))),
  'a program’s comment marks': eachLine((line) => `// ${line}`),
  'triple quotes': (text) => `"""\n${text}\n"""`,
  'HTML line breaks': (text) => text.replaceAll('\n', '<br>'),
  'a JSON string': (text) => JSON.stringify(text),
  'quotes on each line': eachLine((line) => `"${line}"`),
  'curly quotes': (text) => `“${text}”`,
};

const shapeOf = ({ world }) =>
  `${pictureOf({ ...world, tree: atOrigin(world.tree) })} in ${world.rule.notation}`;

describe.each(Object.entries(GLIDERS))('%s', (_, text) => {
  test.each(Object.entries(WRAPPINGS))('with %s', (_, wrap) => {
    expect(shapeOf(read(wrap(text)))).toBe(`${GLIDER} in B3/S23`);
  });
});

test.each([
  'x=3,y=3,rule=B3/S23 bo$2bo$3o!',
  'x = 3, y = 3 bo$2bo$3o!',
  'x = 3, y = 3, bo$2bo$3o!',
  'x = 3, y = 3, rule = B3 / S23 b o $ 2 b o $ 3 o !',
  'x = 3, y = 3, rule = 23/3 1bo $2bo$3o!',
  '#N Glider #C joined by a chat program x = 3, y = 3, rule = B3/S23 bo$2bo$3o!',
  'Try this one: x = 3, y = 3, rule = Life bo$2bo$3o! It flies.',
  'Try this one: bo$2bo$3o! It flies.',
  'Re: x = 5, y = 7 is where it lands\n\nx = 3, y = 3\nbo$2bo$3o!',
  '这是滑翔机：bo$2bo$3o!',
  '船bo$2bo$3o!很小。',
  'これは「bo$2bo$3o!」です',
  'Вот планер—bo$2bo$3o!, он летит',
  'هذه طائرة،bo$2bo$3o!',
  'यह देखिए।bo$2bo$3o!',
  '看\nbo$2bo$3o!',
  '这是x = 3, y = 3, rule = B3/S23 bo$2bo$3o!',
  '👉 bo$2bo$3o!',
  '«bo$2bo$3o!»',
  'It costs $5,bo$2bo$3o!',
  'With letters: .A$2.A$3A! See?',
  `${'What a long sentence this is, '.repeat(9)}bo$2bo$3o!`,
  '! With counts\n.O\n2.O\nOOO',
  '#MCell 4.00\n#GAME Life\n#RULE 23/3\n#CCOLORS 9\n#L .C$..A$ABH',
  '**bo$2bo$3o!**',
  '(bo$2bo$3o!)',
  'x = 3, y\n= 3, rule =\nB3/S23\nbo$2bo$3o!',
  'x = 3,\ny = 3,\nrule = B3/S23\nbo$2bo$3o!',
  'X = 3; Y = 3; Rule = b3s23;\nbo$2bo$3o',
  'y = 3, x = 3, h = 0, rule = B3/S23, v = 0\nbo$2bo$3o!',
  'x = 3, y = 3, rule = B3/S23 # Life\nbo$\n#C halfway\n2\nbo$3\no!',
  'x = 3, y = 3\nBO$2BO$3O!',
  'x = 3, y = 3\n.A$2.A$3A!',
  '.A$2.A$3A!',
  'x = 3, y = 3\nbx$2by$\nxyx!',
  'x = 3, y = 3\n.o.\n..o\nooo',
  'bo\n$2bo$3o!',
  'b o $ 2b o $ 3o !',
  '##########\n#P 5 5\nbo$2bo$3o!',
  '.*.\n..*\n***',
  '.o\n..o\nooo',
  '.X.\n..X\nXXX',
  '.#.\n..#\n###',
  '□■□\n□□■\n■■■',
  '░█░\n░░█\n███',
  '. O .\n. . O\nO O O',
  '.O.\n    ..O\n    OOO',
  '#P 0 0\n.*\n..*\n#P 0 2\n***',
  '#Life 1.05\n#P\n.*\n\n..*\n***',
  '#Life 1.06\n+1,0\n2;1\n(0, 2)\n1\t2\n2 2\n2 2',
  '#Life 1.06\n0 −1\n1 0\n−1 1\n0 1\n1 1',
  'x,y\n1,0\n2,1\n0,2\n1,2\n2,2',
  'x,y\n1.0,0.0\n2.0,1.0\n0.0,2.0\n1.0,2.0\n2.0,2.0',
  '[M2]\n.*$..*$***$',
  '0;1;0\n0;0;1\n1;1;1',
  '0\t1\t0\n0\t0\t1\n1\t1\t1',
  '| 0 | 1 | 0 |\n| 0 | 0 | 1 |\n| 1 | 1 | 1 |',
  '| a | b | c |\n|---|---|---|\n| 0 | 1 | 0 |\n| 0 | 0 | 1 |\n| 1 | 1 | 1 |',
  '"0","1","0"\n"0","0","1"\n"1","1","1"',
  '0, 1, 0,\n0, 0, 1,\n1, 1, 1,',
  ',1,\n,,1\n1,1,1',
  '\t1\n\t\t1\n1\t1\t1',
  ',x,\n,,x\nx,x,x',
  '.,O,.\n.,.,O\nO,O,O',
  'sep=;\n0,0;1,0;0,0\n0,0;0,0;1,0\n1,0;1,0;1,0\n;;\n;;',
  'FALSE,TRUE,FALSE\nFALSE,FALSE,TRUE\nTRUE,TRUE,TRUE',
  '0.0e+00 1.0e+00 0.0e+00\n0.0e+00 0.0e+00 1.0e+00\n1.0e+00 1.0e+00 1.0e+00',
  'Glider,,\n,,\nA,B,C\n0,1,0\n0,0,1\n1,1,1',
  'col 1,col 2,col 3\n0,1,0\n0,0,1\n1,1,1',
  '0E+00,1E+00,0\n0E+00,0E+00,1\n1E+00,1E+00,1',
  '0,1,0\n,,\n0,0,1\n1,1,1',
  '1,2,3\n0,1,0\n0,0,1\n1,1,1',
  ',0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1',
  '"","V1","V2","V3"\n"1",0,1,0\n"2",0,0,1\n"3",1,1,1',
  'row,a,b,c\ntop,0,1,0\nmiddle,0,0,1\nbottom,1,1,1',
  '[[0,1,0],[0,0,1],[1,1,1]]',
  '[\n  [0, 1, 0],\n  [0, 0, 1],\n  [1, 1, 1]\n]',
  'grid = [[0,1,0],[0,0,1],[1,1,1]]',
  'g = np.array([[0, 1, 0],\n  [0, 0, 1],\n  [1, 1, 1]], dtype=np.int8)',
  'int g[3][3] = {{0,1,0},\n{0,0,1},\n{1,1,1}};',
  '[[0 1 0]\n [0 0 1]\n [1 1 1]]',
  '010\n\n001\n\n111\n',
  'XQ4_456',
  'Is it xq4_456?',
  '[xq4_456](https://catagolue.hatsya.com/object/xq4_456)',
  'I found xq4_456, at last.',
  'https://catagolue.hatsya.com/object/xq4_456/b3s23',
])('%j is a glider', (text) => {
  expect(shapeOf(read(text))).toBe(`${GLIDER} in B3/S23`);
});

test.each([
  'x = 3, y = 3, rule = HighLife bo$2bo$3o!',
  'rule = B36/S23, x = 3, y = 3\nbo$2bo$3o!',
  'rule = B36/S23\nbo$2bo$3o!',
  'B36/S23\nbo$2bo$3o!',
  '#RULE B36/S23\nbo$2bo$3o!',
  '#r 23/36\nx = 3, y = 3\nbo$2bo$3o!',
  'x = 3, y = 3\n#r 23/36\nbo$2bo$3o!',
  'x = 3, y = 3, rule = B36/S23\n```\nbo$2bo$3o!\n```',
  '!Rule: B36/S23\n.O\n..O\nOOO',
  '#Life 1.05\n#R 23/36\n#P 0 0\n.*\n..*\n***',
  '#Life 1.05\n#N\n#R 23/36\n#P 0 0\n.*\n..*\n***',
  '[M2]\n.*$..*$***$\n#R B36/S23',
  '[M2]\n#RB36/S23\n.*$..*$***$',
  'xq4_456/b36s23',
])('%j keeps its rule', (text) => {
  expect(shapeOf(read(text))).toBe(`${GLIDER} in B36/S23`);
  expect(read(text).declaresRule).toBe(true);
});

test.each([
  ['frames from petri play', '010\n001\n111\n\n000\n101\n011\n\n000\n', /^Line 5, column 1: Another pattern/],
  ['two RLE files', `${GLIDERS.rle}\n\nx = 1, y = 1\no!`, /^Line 6, column 1: Another pattern/],
  ['two plaintext files', `${GLIDERS.plaintext}\n!Name: Block\nOO\nOO`, /^Line 5, column 1: Another pattern/],
  ['two Life 1.06 files', `${GLIDERS.life106}\n#Life 1.06\n9 9`, /^Line 7, column 1: Another pattern/],
  ['a greeting after RLE with no !', 'x = 3, y = 3\nbo$2bo$3o\n\nThanks, Ann', /^Line 4.*taken as a comment/],
  ['a list of apgcodes', 'xq4_456\nxs4_33', /^Line 2, column 1: Another pattern/],
  [
    'words where a row could be',
    '.O\n..O\nOOO\nmore to come',
    /^Line 4.*“more to come” was taken as a comment/,
  ],
  [
    'a rule in a sentence',
    'In HighLife (B36/S23):\nbo$2bo$3o!',
    /^Line 1, column 14: .*mentions the rule B36/,
  ],
  ['a rule after the cells', 'bo$2bo$3o!\nrule = B36/S23', /^Line 2.*mentions the rule B36\/S23/],
  ['a rule beside an apgcode', 'xq4_456 in b36/s23', /mentions the rule b36\/s23/],
  ['a row longer than the header says', 'x = 2, y = 3\nbo$2bo$3o!', /width of 2, but a row is 3 long/],
  ['an RLE file that stops after a $', 'x = 3, y = 4\nbo$2bo$3o$', /cut off/],
  ['an RLE file with an omission', 'bo$2bo$3o$...!', /^Line 1, column 11: .*cut off/],
  ['runs after the !', 'bo$2bo$3o!\n2b2o!', /^Line 2, column 1: Another pattern/],
  ['an RLE file with no ! and rows missing', 'x = 3, y = 9\nbo$2bo$3o', /cut off/],
])('%s gives the first glider and a notice', (_, text, notice) => {
  expect(shapeOf(read(text))).toBe(`${GLIDER} in B3/S23`);
  expect(noticesOf(text)).toEqual([expect.stringMatching(notice)]);
});

test.each([
  '#C Also a glider in B36/S23.\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!',
  '!The glider of B3/S23 (Life)\n.O\n..O\nOOO',
  'x = 0, y = 0\nbo$2bo$3o!',
  'x = 3, y = 4\n.A$2.A$3A$...!',
])('%j needs no notice', (text) => expect(noticesOf(text)).toEqual([]));

test.each([
  ['x = 3, y = 3\nbo$2b?$3o!', /^Line 2, column 6: “\?”/],
  ['x = 3, y = 3\r\n> bo$2b?$3o!', /^Line 2, column 8: “\?”/],
  ['bo$2b?$3o!', /^Line 1, column 6/],
  ['b?$2bo$\n3o!', /^Line 1, column 2/],
  ['bo$2bo$30!', /^Line 1, column 8: A count/],
  ['b0$2bo$3o!', /^Line 1, column 2: A count/],
  ['x = 3, y = 3\nbo$2bo$3', /^Line 2, column 8: A count/],
  ['x = 3, y = 3\nbo$2b#$3o!', /^Line 2, column 6/],
  ['x = 3, y = 3\nbo$2bo$3B!', /^Line 2, column 9: The rule B3\/S23 has no state 2/],
  ['x = 3, y = 3, rule = B3/S23\n', /cut off/],
  ['x = three, y = 3\nbo$2bo$3o!', /^Line 1, column 5/],
  ['x = 3, y = 3, rule = B39/S23\no!', /^Line 1, column 22: .*B39/],
  ['x = 3, y = 3, rule = B3/S23bo$2bo$3o!', /rule/],
  ['1 x = 3, y = 3\n2 bo$2bo$3o!', /^Line 1, column 1/],
  ['x =3D 3, y =3D 3\nbo$2bo$3o!', /^Line 1/],
  ['#CXRLE Pos=3\nx = 1, y = 1\no!', /^Line 1, column 8/],
  ['#CXRLE Gen=-4\nx = 1, y = 1\no!', /^Line 1, column 8: .*not a generation/],
  ['.O.\n..?\nOOO', /^Line 2, column 3/],
  ['.O.\n..O\n000', /^Line 3, column 1/],
  ['.0.\n..0\n000', /^Line 1, column 2/],
  ['-O-\n--O\nOOO', /^Line 1, column 1/],
  ['OXO\nOOX\nXXX', /^Line 1, column 2/],
  [' O\n  O\nOOO', /^Line 2, column 3: .*dots/],
  ['.O.\nand then\nOOO', /^Line 2, column 1: “and then”/],
  ['.O. .O.\n..O ..O', /^Line 1, column 4/],
  ['#Life 1.05\n#P 1\n*', /^Line 2, column 1/],
  ['#Life 1.06\n0 0\n1\n2 2', /^Line 3, column 1/],
  ['#Life 1.06\n0 0\n1.5 2', /^Line 3, column 1/],
  ['#Life 1.06\n0 0\n1 two', /^Line 3, column 1/],
  ['0 0\n5 2\n-1 3', /^Line 2, column 1: .*#Life 1.06/],
  ['[M2]\n.*$..*$***$\n4 0 0 0 7', /^Line 3, column 1: .*node 7/],
  ['[M2]\n.*$..*$***$\n5 0 0 0 1', /^Line 3, column 1: .*half its size/],
  ['[M2]\n.*$..*$***$\n4 0 0 1', /^Line 3, column 1/],
  ['[M2]\n........*$', /^Line 2, column 9/],
  ['[M2]\n.*$..*$***$\n**$**$', /cut off/],
  ['[M2]\n1 0 0 1 2', /^Line 2, column 1: .*no state 2/],
  ['0,1,2\n0,0,1\n1,1,1', /^Line 1, column 5: .*“2”/],
  ['0,1,0\n1,0,1\n2,1,1', /^Line 3, column 1: .*“2”/],
  ['#DIV/0!,1,0\n0,0,1', /^Line 1, column 1: .*DIV/],
  ['x,y\nNaN,0\n1,1', /^Line 2, column 1/],
  ['x = 3, y = 3, rlue = B36/S23\n3o!', /^Line 1, column 22: “rlue = B36\/S23”/],
  ['x = 3, y = 3\nbo$\n\nsomething else\n2bo$3o!', /^Line 4, column 1/],
  ['...\nbo$2bo$3o!', /^Line 2, column 1/],
  ['#Life 1.06 0 -1 1 0', /^Line 1, column 12/],
  ['[M2] (any) #R B3/S23 .*$..*$***$ 4 0 0 0 1', /^Line 1, column 12/],
  ['!Name: Glider .O ..O OOO', /No pattern/],
  ['010\n021\n111', /^Line 2, column 2: .*“2”/],
  ['0,1,0\n0,1,l\n1,1,1', /^Line 2, column 5: .*“l”/],
  ['0,1,0\n0,1,1\n1,yes,no', /^Line 3/],
  ['0,1,0\n0,0.5,1', /^Line 2, column 3: .*“0.5”/],
  ['010\n01\n111', /^Line 2, column 1: This row is 2 long/],
  ['010\n001\n\n111', /^Line 3, column 1: This empty row/],
  ['#MCell 4.20\n#GAME Vote for Life\n#RULE 46789\n#L A', /^Line 2.*Vote for Life/],
  ['#MCell 4.20\n#L .A$..A\n$3A', /^Line 3, column 1/],
  ['#MCell 4.20\n#L .A$?', /^Line 2, column 7/],
  ['#MCell 4.20\n#L .A$3', /cut off/],
  ['#MCell 4.20\n#RULE 23/3', /cut off/],
  ['! Counts\n3O\n2.?', /^Line 3, column 3/],
  ['xs5_33', /cut off/],
  ['xp15_4r4z', /cut off/],
  ['xp15_4r4\nz4r4', /broken across lines/],
  ['xq4_15?3', /^Line 1, column 7/],
  ['yl144_1_16_afb5f3db909e60548f086e22ee3353ac', /holds no cells/],
  [' \n', /empty/],
  ['Shopping list\nmilk, eggs and bread', /No pattern/],
  ['Hello!\nIt costs $5. Bob', /No pattern/],
  ['#C Only a comment', /No pattern/],
  ['{"cells": "none"}', /No pattern/],
])('%j is refused, not misread', (text, message) => {
  expect(refusalOf(text)).toMatch(message);
});

test.each([
  '#C It behaves differently in\n#C B36/S23\nx = 3, y = 3\nbo$2bo$3o!',
  '#C B36/S23\n#C has it too.\nbo$2bo$3o!',
  '#C It also flies under the\n#C rule B36/S23\nbo$2bo$3o!',
  '#C It also flies under this\n#C rule: B36/S23\nbo$2bo$3o!',
  '!Rule: B36/S23 has it too\n.O\n..O\nOOO',
  'It also flies in\nB36/S23\n\nbo$2bo$3o!',
])('prose sets no rule in %j, and a notice says so', (text) => {
  expect(shapeOf(read(text))).toBe(`${GLIDER} in B3/S23`);
  expect(noticesOf(text)).toEqual([expect.stringMatching(/mentions the rule B36/)]);
});

test.each([
  '#Life 1.05\n#D Rule: B36/S23\n#N\n#P 0 0\n.*\n..*\n***',
  '#Life 1.05\n#N\n#D Rule: B36/S23\n#P 0 0\n.*\n..*\n***',
  '#C Rule: B36/S23\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!',
])('the declared rule wins in %j', (text) => {
  expect(shapeOf(read(text))).toBe(`${GLIDER} in B3/S23`);
});

test('bytes that are not UTF-8 get a notice in a comment, and are refused among cells', () => {
  const latin1 = (text) => Buffer.from(text, 'latin1');
  expect(noticesOf(latin1('#O René\nbo$2bo$3o!'))).toEqual([
    expect.stringMatching(/^Line 1, column 7: .*UTF-8/),
  ]);
  expect(shapeOf(read(latin1('x\xa0=\xa03,\xa0y = 3\n\xa0\xa0bo$2bo$3o!')))).toBe(`${GLIDER} in B3/S23`);
  expect(refusalOf(latin1('.O\n\x85O\nOOO'))).toMatch(/^Line 2, column 1: .*UTF-8/);
  expect(refusalOf(latin1('bo$2b\xf6$3o!'))).toMatch(/^Line 1, column 6: .*UTF-8/);
});
