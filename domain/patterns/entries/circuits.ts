import { msg } from '../../text/message.ts';
import type { WrittenEntry } from '../entry.ts';

/** Each is shown with its input in place. */
export const CIRCUITS: readonly WrittenEntry[] = [
  {
    id: 'snark',
    name: 'Snark',
    cells:
      '9b2o3b2o$9b2o2bob3o$13bo4bo$9b4ob2o2bo$9bo2bobobob2o$12bobobobo$13b2obobo$17bo2$3b2o$4bo7b2o$4bobo5b2o$5b2o7$15b2o$15bo$16b3o$18bo3$b2o$obo$2bo!',
    claim: {
      kind: 'circuit',
      input: { name: 'glider', x: 0, y: 25, width: 3, height: 3 },
      output: { name: 'glider', x: 23, y: 18, width: 3, height: 3 },
      after: 93,
    },
    about: msg('A small, quick reflector made of still lifes. It turns a glider through a right angle.'),
    discoverer: 'Mike Playle',
    year: 2013,
  },
  {
    id: 'boojum-reflector',
    name: 'Boojum reflector',
    aliases: ['Boojum'],
    cells:
      '2bobo$3b2o$3bo9b2o$13b2o8$40bo$39bobo$39bobo$20b2o16b2ob2o$20b2o$38b2ob2o$2b2o34b2obo$bobo39bo$bo40b2o$2o2$34b2o$34b2o4b2o$11b2o27bobo$10bobo29bo$10bo31b2o$9b2o23b2o$34b2o3$29bo$28bobo$29bo!',
    claim: {
      kind: 'circuit',
      input: { name: 'glider', x: 2, y: 0, width: 3, height: 3 },
      output: { name: 'glider', x: -21, y: -15, width: 3, height: 3 },
      after: 234,
    },
    about: msg('It sends a glider back the way that it came, on another lane.'),
    discoverer: 'Dave Greene',
    year: 2001,
  },
  {
    id: 'rectifier',
    name: 'Rectifier',
    cells:
      'obo$b2o$bo10bo$11bobo$11bobo$12bo12$21b2o$21b2o2$3b2o$2bobo$2bo$b2o$32b2o$31bo2bo2b2o$31bobo4bo$12b2o18bo5bob2o$11bobo21b2obobo$11bo23bo2bo2bo$10b2o20bo4bo2b2o$32b5o2$34b2obo$34bob2o!',
    claim: {
      kind: 'circuit',
      input: { name: 'glider', x: 0, y: 0, width: 3, height: 3 },
      output: { name: 'glider', x: -3, y: 6, width: 3, height: 3 },
      after: 175,
    },
    about: msg('It turns a glider back as the boojum reflector does, and is ready for the next one sooner.'),
    discoverer: 'Adam P. Goucher',
    year: 2009,
  },
  {
    id: 'syringe',
    name: 'Syringe',
    cells:
      '2bo$obo$b2o10$25bo$23b3o$22bo$22b2o$7b2o$8bo$8bob2o$9bo2bo$10b2o$25b2o$25b2o4$34bo3b2o$33bobo3bo$32bobo3bo$28b2obobo3bo$28b2obo2b4obo$32bobo3bobo$28b2ob2o2bo2bobo$29bobo2b2o3bo$17b2o10bobo$17b2o11bo!',
    claim: {
      kind: 'circuit',
      input: { name: 'glider', x: 0, y: 0, width: 3, height: 3 },
      output: { name: 'Herschel', x: 36, y: 19, width: 3, height: 4 },
      after: 165,
    },
    about: msg('It turns a glider into a Herschel, the seven-cell signal that conduits carry.'),
    discoverer: 'Tanner Jacobi',
    year: 2015,
  },
  {
    id: 'eater-1-with-glider',
    name: 'Eater 1 with glider',
    cells: 'bo$2bo$3o5$6b2o$6bo$7b3o$9bo!',
    claim: {
      kind: 'circuit',
      input: { name: 'glider', x: 0, y: 0, width: 3, height: 3 },
      after: 16,
    },
    about: msg('The usual way to stop a glider: seven cells, which mend within four generations.'),
    discoverer: 'Bill Gosper',
    year: 1971,
  },
  {
    id: 'eater-2-with-glider',
    name: 'Eater 2 with glider',
    cells: 'bo$2bo$3o5$5b2obo$5b2ob3o$11bo$5b2ob3o$6bobo$6bobo$7bo!',
    claim: {
      kind: 'circuit',
      input: { name: 'glider', x: 0, y: 0, width: 3, height: 3 },
      after: 15,
    },
    about: msg('Its block takes the blow, and the rest of the eater rebuilds it.'),
    discoverer: 'Dave Buckingham',
  },
  {
    id: 'eater-3',
    name: 'Eater 3',
    cells: 'bo$2bo$3o5$7b2o$6bo2bo2b2o$6bobo4bo2bo$7bo5bobobo$10b2obo2bo$10bo2bo$7bo4bo$7b5o2$9bo$8bobo$9bo!',
    claim: {
      kind: 'circuit',
      input: { name: 'glider', x: 0, y: 0, width: 3, height: 3 },
      after: 23,
    },
    about: msg('A large eater whose working part is a loaf.'),
    discoverer: 'Dave Buckingham',
  },
  {
    id: 'eater-5',
    name: 'Eater 5',
    aliases: ['Tub with tail eater'],
    cells: '2bo$3bo$b3o5$2o$2o3bo$4bobo$5bobo$7bo$7b2o!',
    claim: {
      kind: 'circuit',
      input: { name: 'glider', x: 1, y: 0, width: 3, height: 3 },
      after: 20,
    },
    about: msg('Two still lifes that work as one eater, and take gliders from two directions.'),
  },
  {
    id: 'seven-by-nine-eater',
    name: '7×9 eater',
    cells: '3bo$4bo$2b3o5$2o3bo$o3bobo$bo3b2o$2bo$ob5o$2o4bo$3b3o$2obo$obo!',
    claim: {
      kind: 'circuit',
      input: { name: 'glider', x: 2, y: 0, width: 3, height: 3 },
      after: 16,
    },
    about: msg('It fits some tight places where the smaller eaters would be in the way.'),
  },
  {
    id: 'b60',
    name: 'B60',
    cells: '6b2o5b2o$6b2o5b2o2$9b2o$9b2o5$o$obo$3o$2bo!',
    claim: {
      kind: 'circuit',
      input: { name: 'Herschel', x: 0, y: 9, width: 3, height: 4 },
      output: { name: 'Herschel', x: -6, y: 0, width: 3, height: 4 },
      after: 60,
    },
    about: msg('A conduit that sends a Herschel back.'),
    discoverer: 'Michael Simkin',
    year: 2015,
  },
  {
    id: 'r64',
    name: 'R64',
    cells:
      '10b2o$10b2o5b2o$17b2o3$15b2o$15b2o$21b2o$21b2o4$bo$bobo$b3o$3bo4$3b2ob2o$2bobobobo$2bobo2bo$b2obo$o3b2o$bobo2bobo$2ob2o2b2o!',
    claim: {
      kind: 'circuit',
      input: { name: 'Herschel', x: 1, y: 12, width: 3, height: 4 },
      output: { name: 'Herschel', x: 12, y: 22, width: 4, height: 3 },
      after: 64,
    },
    about: msg('A conduit that turns a Herschel to the right.'),
    discoverer: 'Dave Buckingham',
    year: 1995,
  },
  {
    id: 'fx77',
    name: 'Fx77',
    cells: 'o$3o$3bo$2b2o11b2o$15b2o6$bo$bobo$b3o$3bo6$16b2o$16bobo$18bo$18b2o!',
    claim: {
      kind: 'circuit',
      input: { name: 'Herschel', x: 1, y: 10, width: 3, height: 4 },
      output: { name: 'Herschel', x: 26, y: 3, width: 3, height: 4 },
      after: 77,
    },
    about: msg('A conduit that carries a Herschel straight on and mirrors it.'),
    discoverer: 'Dave Buckingham',
    year: 1996,
  },
  {
    id: 'l112',
    name: 'L112',
    cells:
      '13b2o$13b2o$4b2o$4bo2bo$2o4b2o$bo20b2o$bobo18bo$2b2o16bobo$20b2o6$2bo$2bobo$2b3o$4bo2$14b2o$14b2o2b2o$18bobo$20bo$20b2o!',
    claim: {
      kind: 'circuit',
      input: { name: 'Herschel', x: 2, y: 14, width: 3, height: 4 },
      output: { name: 'Herschel', x: 13, y: -18, width: 4, height: 3 },
      after: 112,
    },
    about: msg('A conduit that turns a Herschel to the left.'),
    discoverer: 'Dave Buckingham',
    year: 1996,
  },
  {
    id: 'f116',
    name: 'F116',
    cells: '8bo$8b3o$11bo$10b2o11$o$obo$3o$2bo6$25b2o$19b2o5bo$19bobob3o$12b2o7bobo$12b2o7b2o!',
    claim: {
      kind: 'circuit',
      input: { name: 'Herschel', x: 0, y: 14, width: 3, height: 4 },
      output: { name: 'Herschel', x: 32, y: 15, width: 3, height: 4 },
      after: 116,
    },
    about: msg('A conduit that carries a Herschel straight on.'),
    discoverer: 'Paul Callahan',
    year: 1997,
  },
  {
    id: 'f117',
    name: 'F117',
    cells:
      '22b2o$23bo$10bo11bo$10b3o9b2o$13bo$2o10b2o$bo$bobo$2b2o$25b2o$25b2o5$2bo$2bobo$2b3o$4bo11b2o$16bo$17b3o$19bo!',
    claim: {
      kind: 'circuit',
      input: { name: 'Herschel', x: 2, y: 15, width: 3, height: 4 },
      output: { name: 'Herschel', x: 42, y: 9, width: 3, height: 4 },
      after: 117,
    },
    about: msg('A conduit that carries a Herschel straight on.'),
    discoverer: 'Dave Buckingham',
    year: 1996,
  },
  {
    id: 'fx119',
    name: 'Fx119',
    cells: 'o$obo$3o$2bo12$9b2o$4b2o3b2o$4b2o3$3b2o$4bo4b2o$b3o5b2o$bo!',
    claim: {
      kind: 'circuit',
      input: { name: 'Herschel', x: 0, y: 0, width: 3, height: 4 },
      output: { name: 'Herschel', x: 20, y: 15, width: 3, height: 4 },
      after: 119,
    },
    about: msg('A conduit that carries a Herschel straight on and mirrors it.'),
    discoverer: 'Dave Buckingham',
    year: 1996,
  },
  {
    id: 'l156',
    name: 'L156',
    cells:
      '17b2o$17b2o2$8b2obo$8bob2o$26b2o$26bo$24bobo$24b2o2$9bo$9b3o$o11bo$3o8b2o14bo$3bo22bobo$2b2o23bo7$bo20b2o$bobo18bobo$b3o20bo$3bo11b2o7b2o$15bo$16b3o$18bo!',
    claim: {
      kind: 'circuit',
      input: { name: 'Herschel', x: 1, y: 22, width: 3, height: 4 },
      output: { name: 'Herschel', x: 17, y: -18, width: 4, height: 3 },
      after: 156,
    },
    about: msg('A conduit that turns a Herschel to the left.'),
    discoverer: 'Dave Buckingham',
    year: 1996,
  },
  {
    id: 'fx158',
    name: 'Fx158',
    cells:
      '9bo4b2o$8bobo2bobo7b2o$7bo2b4o9bo$7bobo4bo6bobo$5b3ob2o2b2o6b2o$4bo$bo2b4ob2o$b3o3bob2o$4bo$3b2o11$o$obo$3o$2bo2$15b2o$9b2o4bobo$10bo6bo$7b3o7b2o$7bo!',
    claim: {
      kind: 'circuit',
      input: { name: 'Herschel', x: 0, y: 20, width: 3, height: 4 },
      output: { name: 'Herschel', x: 27, y: 16, width: 3, height: 4 },
      after: 158,
    },
    about: msg('A conduit that carries a Herschel straight on and mirrors it.'),
    discoverer: 'Dave Buckingham',
    year: 1996,
  },
  {
    id: 'fx176',
    name: 'Fx176',
    cells:
      '30b2o$30b2o2$17b2o$18bo$18bobo$19b2o3$14b2o$6bo7b2o$6b3o$9bo$8b2o2$2o$bo$bobo37b2o$2b2o38bo$42bobo$43bobo$44bo3b2o$48b2o3$2bo$2bobo31b2o$2b3o31b2o$4bo2$14b2o8b2o$14b2o2b2o5bo$18bobob3o$20bobo$20b2o4b2o$25bobo4b2o$25bo6b2o$24b2o!',
    claim: {
      kind: 'circuit',
      input: { name: 'Herschel', x: 2, y: 25, width: 3, height: 4 },
      output: { name: 'Herschel', x: 47, y: 26, width: 3, height: 4 },
      after: 176,
    },
    about: msg('A conduit that carries a Herschel straight on and mirrors it.'),
    discoverer: 'Paul Callahan',
    year: 1997,
  },
  {
    id: 'r190',
    name: 'R190',
    cells:
      '10b2o$7b2o2bo$5b3ob2o$4bo$bo2b4ob2o$b3o3bob2o$4bo$3b2o26b2o$31bo$29bobo$29b2o5$33b2obo$33bob2o2$o25b2o$obo23b2o$3o$2bo3$9b2o3b2o$10bo3bo$7b3o5b3o$7bo9bo$17bobo$18b2o!',
    claim: {
      kind: 'circuit',
      input: { name: 'Herschel', x: 0, y: 18, width: 3, height: 4 },
      output: { name: 'Herschel', x: 24, y: 35, width: 4, height: 3 },
      after: 190,
    },
    about: msg('A conduit that turns a Herschel to the right.'),
    discoverer: 'Dave Buckingham',
    year: 1996,
  },
  {
    id: 'rx202',
    name: 'Rx202',
    cells:
      '14b2o$11b2o2bo$9b3ob2o6bo$8bo10b3o$9b3ob2o3bo$11bob2o3b2o5$23b2o$23bo$21bobo$21b2o6$3bo$3bobo$3b3o$5bo$22b2o$22b2o8$ob2o$2obo$21b2o$9b2o9bo2bo2b2o$9b2o9bobo4bo$21bo5bob2o$24b2obobo$24bo2bo2bo$21bo4bo2b2o$21b5o2$19b7o$19bo2bo2bo$17bobo$17b2o!',
    claim: {
      kind: 'circuit',
      input: { name: 'Herschel', x: 3, y: 19, width: 3, height: 4 },
      output: { name: 'Herschel', x: 9, y: 52, width: 4, height: 3 },
      after: 202,
    },
    about: msg('A conduit that turns a Herschel to the right and mirrors it.'),
    discoverer: 'Dave Buckingham',
    year: 1997,
  },
];
