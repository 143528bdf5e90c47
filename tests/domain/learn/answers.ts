const marks = (...next) => ({ next });
const add = (...added) => ({ added });
const remove = (...removed) => ({ removed });
const place = (x, y, more = {}) => ({ placed: [{ piece: 0, x, y, ...more }] });
const row = (from, to) => add(...Array.from({ length: to - from + 1 }, (_, i) => [from + i, 0]));

/** For each task of the course: the solution that its last hint leads to, and a mistake that a learner might make. */
export const ANSWERS = {
  survivors: [marks([1, 1], [2, 2]), marks([0, 0], [3, 3])],
  crowding: [marks([2, 0], [0, 1], [2, 1], [0, 2]), marks([2, 0], [0, 1], [1, 1], [2, 1], [0, 2])],
  birth: [marks([1, 1]), marks([-1, 0])],
  'all-at-once': [marks([1, -1], [1, 0], [1, 1]), marks([1, 0])],
  rescue: [add([0, 1]), add([2, 1])],
  block: [add([0, 0], [1, 0], [0, 1], [1, 1]), row(0, 3)],
  beehive: [add([2, 2]), add([3, 2])],
  loaf: [remove([3, 3]), remove([0, 1])],
  fragile: [add([2, 0]), add([4, 0])],
  blinker: [row(0, 2), add([0, 0], [1, 1], [2, 2])],
  beacon: [place(2, 2), place(3, 0)],
  'traffic-light': [{ ending: 'oscillates' }, { ending: 'still' }],
  pulsar: [add([7, 9]), add([6, 9])],
  pentadecathlon: [row(6, 9), row(6, 8)],
  glider: [add([2, 1]), add([1, 1])],
  aim: [place(3, 13, { turns: 3 }), place(3, 13)],
  spaceship: [add([3, 3]), add([0, 3])],
  diehard: [{ ending: 'dies' }, { ending: 'oscillates' }],
  'r-pentomino': [add([2, 0]), add([2, 1])],
  crash: [place(8, 8), place(12, 8)],
  eater: [place(8, 8), place(9, 8)],
  synthesis: [place(9, -3), place(10, -3)],
  turn: [place(6, 8), place(8, 8)],
  'queen-bee': [place(20, 3), place(21, 3)],
  gun: [place(0, 4), place(1, 4)],
  stream: [place(34, 20), place(35, 20)],
  gap: [place(45, 4), place(46, 4)],
  'not-gate': [place(-2, -3), place(0, -1)],
  'and-gate': [place(-2, -3), place(-1, -3)],
  walls: [{ ending: 'still' }, { ending: 'travels' }],
  torus: [place(1, 9), place(5, 7)],
  highlife: [marks([1, -1], [1, 1], [1, 3]), marks([1, -1], [1, 3])],
  replicator: [{ choice: 2 }, { choice: 3 }],
  seeds: [add([0, 3]), add([1, 3])],
};
