import { msg } from '../../text/message.ts';
import type { WrittenEntry } from '../entry.ts';

export const GUNS: readonly WrittenEntry[] = [
  {
    id: 'gosper-glider-gun',
    name: 'Gosper glider gun',
    aliases: ['Gosper gun', 'Glider gun'],
    cells:
      '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!',
    claim: { kind: 'grows', cells: 5, period: 30 },
    about: msg(
      'Two queen bees collide to make a stream of gliders: the first proof that a pattern can grow for ever.',
    ),
    discoverer: 'Bill Gosper',
    year: 1970,
  },
  {
    id: 'simkin-glider-gun',
    name: 'Simkin glider gun',
    aliases: ['Simkin gun'],
    cells: '2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!',
    claim: { kind: 'grows', cells: 5, period: 120 },
    about: msg('A handful of blocks pass a Herschel back and forth, and a glider escapes on every lap.'),
    discoverer: 'Michael Simkin',
    year: 2015,
  },
  {
    id: 'new-gun',
    name: 'New gun',
    cells:
      '25b2o5b2o$25b2o5b2o12$27b2ob2o$26bo5bo2$25bo7bo$25bo2bobo2bo$25b3o3b3o5$17bo$2o15b2o$2o16b2o$13b2o2b2o4$13b2o2b2o$2o16b2o7b2o$2o15b2o8b2o$17bo!',
    claim: { kind: 'grows', cells: 5, period: 46 },
    about: msg('The second kind of gun ever found, made from two twin bees shuttles.'),
    discoverer: 'Bill Gosper',
    year: 1971,
  },
  {
    id: 'bi-gun',
    name: 'Bi-gun',
    cells:
      '11bo$10b2o$9b2o$10b2o2b2o$38bo$38b2o8b2o$39b2o7b2o$10b2o2b2o18b2o2b2o$2o7b2o$2o8b2o$11bo$34b2o2b2o$39b2o$38b2o$38bo!',
    claim: { kind: 'grows', cells: 10, period: 46 },
    about: msg('Two pairs of twin bees meet head on and fire in two directions at once.'),
    discoverer: 'Bill Gosper',
  },
  {
    id: 'period-22-gun',
    name: 'Period-22 gun',
    cells:
      '18b2o$19bo7bo$19bobo14b2o$20b2o12b2o2bo$24b3o7b2ob2o$24b2ob2o7b3o$24bo2b2o12b2o$25b2o14bobo$35bo7bo$43b2o2$2o$bo$bobo13b3o$2b2o3bo8bo3bo$6bob2o6bo4bo$5bo4bo6b2obo$6bo3bo8bo3b2o$7b3o13bobo$25bo$25b2o!',
    claim: { kind: 'grows', cells: 5, period: 22 },
    about: msg(
      'Two copies of one oscillator strike sparks off each other, and fire faster than Gosper’s gun.',
    ),
    discoverer: 'David Eppstein',
    year: 2000,
  },
  {
    id: 'period-44-gun',
    name: 'Period-44 gun',
    cells:
      '17b2o6b2o$17b2o6b2o7$b2o38b2o$obo38bobo$obob2o32b2obobo$bobobo32bobobo$3bo36bo$2bo2bo13bo4bo13bo2bo$2bo15b2o4b2o15bo$2bo3bo10bo8bo10bo3bo$2bo3bo11b2o4b2o11bo3bo$2bo16bo4bo16bo$2bo2bo32bo2bo$3bo36bo$bobobo32bobobo$obob2o32b2obobo$obo38bobo$b2o38b2o4$15b2o$16bo$13b3o$13bo20b2o$18b2o14bobo$18b2o16bo$36b2o4$20b2o$19bobo$19bo$18b2o!',
    claim: { kind: 'grows', cells: 5, period: 44 },
    about: msg('A large oscillator, with extra parts that shape its spare sparks into gliders.'),
    discoverer: 'Dave Buckingham',
  },
  {
    id: 'period-45-gun',
    name: 'Period-45 gun',
    cells:
      '15bo2bo2bo$15b7o2$15b7o$15bo2bo2bo6$16bo2bo$12b2o2bo2bo$12b2o2bo2bo7b2o$27b2o4b2o3bo2bo3b2o$33b5o4b5o$33b2o3bo2bo3b2o$27b3o2$2ob2o$bobo23b3o$bobo6b3o$2ob2o29bobo$bobo31b2o$bobo6b3o22bo$2ob2o2$11b2o$11b2o7bo2bo2b2o$20bo2bo2b2o$20bo2bo3$47bo$45bobo$46b2o$18bo2bo2bo$18b7o2$18b7o$18bo2bo2bo!',
    claim: { kind: 'grows', cells: 5, period: 45 },
    about: msg('A rarity among small guns, because its period is an odd number.'),
    discoverer: 'Matthias Merzenich',
    year: 2010,
  },
  {
    id: 'period-60-gun',
    name: 'Period-60 gun',
    cells:
      '27bo$27b4o$11bo16b4o$10bobo5b2o8bo2bo5b2o$3b2o3b2o3bo14b4o5b2o$3b2o3b2o3bo4bobob2o3b4o$8b2o3bo5b2o3bo2bo$10bobo10bo$11bo8bo2bo2$26bobo$28bo$24bo$26bo$25bo2$11b2o$11b2o4bo$2o6b2o6b5ob2o$2o5b3o5bo2b2o4bo$8b2o5b2o8bo12bo$11b2o4bo7bo10bobo$11b2o12bo11b2o$24bo8b2o$22b2o9bobo$35bo$35b2o!',
    claim: { kind: 'grows', cells: 5, period: 60 },
    about: msg('It fires half as often as Gosper’s first gun, which leaves more room between the gliders.'),
    discoverer: 'Bill Gosper',
  },
  {
    id: 'vacuum-gun',
    name: 'Vacuum gun',
    cells:
      'b2o23b2o$b2o23bo$24bobo$15b2o7b2o$2o13bobo$2o13bob2o$16b2o$16bo$44b2o$16bo27b2o$16b2o$2o13bob2o13bo3bo$2o13bobo13bo5bo7b2o$15b2o14bo13b2o$31b2o3bo$b2o30b3o$b2o$33b3o$31b2o3bo$31bo13b2o$31bo5bo7b2o$32bo3bo2$44b2o$44b2o5$37b2o$37bobo7b2o$39bo7b2o$37b3o$22bobo$21b3o$21b3o$21bo15b3o$25bobo11bo$21b2o4bo9bobo$16b2o4bo3b2o9b2o$15bobo6bo$15bo$14b2o!',
    claim: { kind: 'grows', cells: 10, period: 46 },
    about: msg('Twin bees shuttles drive it, and it fires two gliders in every cycle.'),
    discoverer: 'Dieter Leithner',
    year: 1997,
  },
  {
    id: 'ak-94',
    name: 'AK-94',
    cells:
      '7bo7bo7b2o$7b3o5b3o5b2o$10bo7bo$9b2o6b2o16b2o$30b2o2bo2bo$30bobo2b2o$33b2o$5bo28bo$5b3o26bob2o$8bo22b2obo2bo$7b2o22b2ob2o3$17bo$2b2ob2o9bobo10b2o$o2bob2o8bo3bo9bo$2obo11bo3bo10b3o$3bo11bo3bo12bo$3b2o11bobo$b2o2bobo9bo$o2bo2b2o$b2o16b2o$19bo$13b2o5b3o$13b2o7bo!',
    claim: { kind: 'grows', cells: 5, period: 94 },
    about: msg('A honey farm tries to form again and again, and the still lifes round it never let it.'),
    discoverer: 'Mike Playle',
    year: 2013,
  },
  {
    id: 'b-52-bomber',
    name: 'B-52 bomber',
    cells:
      'b2o$b2o17bo$19bobo12bobo$20bo12bo$2o7b2o23bo2bo$2obo5b2o23bobobo$3bo23bo7bo2bo$3bo23b2o7b2o$o2bo17b2o5bo$b2o18bo$21b3o$36b2o$36b2o$b2o$o2bo$obobo16bobo4b2o5b2o$bo2bo17b2o4b2o5b2obo$5bo12bo3bo15bo$2bobo12bobo18bo$18bo16bo2bo$36b2o!',
    claim: { kind: 'grows', cells: 5, period: 52 },
    about: msg('A B-heptomino shuttles to and fro and drops a glider every 52 generations.'),
    discoverer: 'Noam Elkies',
    year: 1996,
  },
];
