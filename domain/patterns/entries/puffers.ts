import { msg } from '../../text/message.ts';
import type { WrittenEntry } from '../entry.ts';

export const PUFFERS: readonly WrittenEntry[] = [
  {
    id: 'puffer-1',
    name: 'Puffer 1',
    cells:
      'b3o6bo5bo6b3o$o2bo5b3o3b3o5bo2bo$3bo4b2obo3bob2o4bo$3bo19bo$3bo2bo13bo2bo$3bo2b2o11b2o2bo$2bo3b2o11b2o3bo!',
    claim: { kind: 'grows', cells: 26, period: 128 },
    about: msg('The first pattern found that travels like a spaceship but leaves a trail.'),
    discoverer: 'Bill Gosper',
    year: 1971,
  },
  {
    id: 'puffer-2',
    name: 'Puffer 2',
    aliases: ['Puffer train'],
    cells: 'b3o11b3o$o2bo10bo2bo$3bo4b3o6bo$3bo4bo2bo5bo$2bo4bo8bo!',
    claim: { kind: 'grows', cells: 660, period: 210 },
    about: msg(
      'Two lightweight ships escort an engine whose smoke takes thousands of generations to fall into a rhythm.',
    ),
    discoverer: 'Bill Gosper',
  },
  {
    id: 'blinker-puffer-1',
    name: 'Blinker puffer 1',
    aliases: ['Blinker puffer'],
    cells: '3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o!',
    claim: { kind: 'grows', cells: 3, period: 8 },
    about: msg('It lays a tidy row of blinkers as it flies.'),
    discoverer: 'Robert Wainwright',
    year: 1984,
  },
  {
    id: 'pufferfish',
    name: 'Pufferfish',
    cells:
      '3bo7bo$2b3o5b3o$b2o2bo3bo2b2o$3b3o3b3o2$4bo5bo$2bo2bo3bo2bo$o5bobo5bo$2o4bobo4b2o$6bobo$3bobo3bobo$4bo5bo!',
    claim: { kind: 'grows', cells: 8, period: 12 },
    about: msg('It swam out of a symmetric random soup, and it leaves nothing but blocks.'),
    discoverer: 'Richard Schank',
    year: 2014,
  },
  {
    id: 'bi-block-puffer',
    name: 'Bi-block puffer',
    cells:
      '11bobo$10bo2bo$9b2o7bo4b6o$8bo6b2obo4bo5bo$7b6o2bo7bo$4b2o7bo3b4o3bo4bo$3bo3b3obo4bo9b2o$2bo3bo3b2obo2b2obo2bo$2bo5b2o3bo5bo3bobo$2b3o3b4obo7bo4bo$11bo9bo4bo5bo$2b3o6bobo7b2o2b2o6bo$bo5bo5bo9b2o6b3o3b2o2b2o2b2o2b2o2b2o2b2o$o3b2obo3b2o24b2o2b2o2b2o2b2o2b2o2b2o$o3bo6b3o$o3b2obo3b2o24b2o2b2o2b2o2b2o2b2o2b2o$bo5bo5bo9b2o6b3o3b2o2b2o2b2o2b2o2b2o2b2o$2b3o6bobo7b2o2b2o6bo$11bo9bo4bo5bo$2b3o3b4obo7bo4bo$2bo5b2o3bo5bo3bobo$2bo3bo3b2obo2b2obo2bo$3bo3b3obo4bo9b2o$4b2o7bo3b4o3bo4bo$7b6o2bo7bo$8bo6b2obo4bo5bo$9b2o7bo4b6o$10bo2bo$11bobo!',
    claim: { kind: 'grows', cells: 8, period: 8 },
    about: msg('A fleet of ships that paves its path with pairs of blocks.'),
  },
  {
    id: 'slow-puffer-2',
    name: 'Slow puffer 2',
    cells:
      '3bo9b2o$bo3bo6b2ob3o$o12b5o$o4bo8b3o$5o3$20bo$b2o10b2obo2bobo$2ob3o6bobob4obo$b4o3b3obo$2b2o8bobob4obo$13b2obo2bobo$5b2o13bo$3bo4bo$2bo$2bo5bo$2b6o6b3o$13b5o$12b2ob3o$13b2o!',
    claim: { kind: 'grows', cells: 8, period: 240 },
    about: msg('It flies at full speed, but drops something only once in a long while.'),
    discoverer: 'David Bell',
  },
  {
    id: 'frothing-puffer',
    name: 'Frothing puffer',
    cells:
      '7bo17bo$6b3o15b3o$5b2o4b3o5b3o4b2o$3b2obo2b3o2bo3bo2b3o2bob2o$4bobo2bobo3bobo3bobo2bobo$b2obobobobo4bobo4bobobobob2o$b2o3bobo4bo5bo4bobo3b2o$b3obo3bo4bobobo4bo3bob3o$2o9b2obobobob2o9b2o$12bo7bo$9b2obo7bob2o$10bo11bo$7b2obo11bob2o$7b2o15b2o$7bobobob3ob3obobobo$6b2o3bo3bobo3bo3b2o$6bo2bo3bobobobo3bo2bo$9b2o4bobo4b2o$5b2o4bo3bobo3bo4b2o$9bob2obo3bob2obo$10bobobobobobobo$12bo2bobo2bo$11bobo5bobo!',
    claim: { kind: 'grows', cells: 38, period: 78 },
    about: msg('Its tail always seems about to tear it apart, and never does.'),
    discoverer: 'Paul Tooke',
    year: 2001,
  },
  {
    id: 'block-laying-switch-engine',
    name: 'Block-laying switch engine',
    cells:
      '18bo$b3o8bo5bo$o3bo6bo7bo$b2o9b4o2b2o$3b2ob2o9b3o$5b2o11bobo$19bo7b2o$19bo7b2o11$7b2o$7b2o7$15b2o$15b2o!',
    claim: { kind: 'grows', cells: 16, period: 144 },
    about: msg('One of the very few endless growers that arise from random soups by themselves.'),
    discoverer: 'Charles Corderman',
    year: 1971,
  },
  {
    id: 'glider-producing-switch-engine',
    name: 'Glider-producing switch engine',
    cells:
      'bo$bo$bo$5bo$b3o2bo$o4bo$o3bo$b3o$15b2o$13b2o2bo$obo10b2o3bo$obo10b2o$obo$obo17bo$b2o14bo3$22bo2bo$26bo$22bo10b2o$26bo6b2o$22b4o$21bo$22b2o$23bo3$41b2o$41b2o3$13b2o$13b2o5$36b2o$36b3o9b2o$37bo10bobo$49bo$33bo$27bo5bo$26bobo11b3o$26bo2bo9bob2o$16b2o9b2o10b2o$15bo2bo$15b2ob2o$18bobo$20b2o$17bo3bo$17bo2bo44b2o$18b3o44b2o3$54bo$53bobo$40bo12b2o$39bobo$39b2o!',
    claim: { kind: 'grows', cells: 59, period: 384 },
    about: msg('It crawls along the diagonal and fires gliders that run on ahead of it.'),
    discoverer: 'Charles Corderman',
    year: 1971,
  },
  {
    id: 'space-rake',
    name: 'Space rake',
    cells:
      '11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!',
    claim: { kind: 'grows', cells: 5, period: 20 },
    about: msg('A rake is a gun that flies; this one sends its gliders forwards.'),
  },
  {
    id: 'backward-space-rake',
    name: 'Backward space rake',
    cells:
      '12b2o5b4o$10b2ob2o3bo3bo$10b4o8bo$11b2o5bo2bo2$9bo$8b2o8b2o$7bo9bo2bo$8b5o4bo2bo$9b4o3b2ob2o$12bo4b2o4$19b4o$18bo3bo$b4o17bo$o3bo13bo2bo$4bo$o2bo!',
    claim: { kind: 'grows', cells: 5, period: 20 },
    about: msg('The space rake with its escort moved, so that the gliders leave backwards.'),
  },
  {
    id: 'backrake-1',
    name: 'Backrake 1',
    cells:
      '5b3o11b3o$4bo3bo9bo3bo$3b2o4bo7bo4b2o$2bobob2ob2o5b2ob2obobo$b2obo4bob2ob2obo4bob2o$o4bo3bo2bobo2bo3bo4bo$12bobo$2o7b2obobob2o7b2o$12bobo$6b3o9b3o$6bo3bo9bo$6bobo4b3o$12bo2bo4b2o$15bo$11bo3bo$11bo3bo$15bo$12bobo!',
    claim: { kind: 'grows', cells: 5, period: 8 },
    about: msg('It sheds a glider every eight generations, in a dense line behind it.'),
    discoverer: 'Jason Summers',
  },
  {
    id: 'backrake-2',
    name: 'Backrake 2',
    cells:
      '3bo$2b3o$b2obo5bo$b3o5b3o$2b2o4bo2b2o3b3o$8b3o4bo2bo$18bo$18bo$18bo$2b3o12bo$2bo2bo$2bo$2bo$3bo7$3o$o2bo11bo$o13b3o$o12b2obo$o12b3o$bo12b2o!',
    claim: { kind: 'grows', cells: 5, period: 12 },
    about: msg('A small convoy that turns its own exhaust into gliders.'),
    discoverer: 'Dave Buckingham',
  },
];
