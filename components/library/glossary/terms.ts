/** An example that the library lacks: an RLE body and, unless it is on the plane, its board. */
export interface OwnExample {
  readonly cells: string;
  readonly board?: string;
}

const SOUP: OwnExample = {
  cells:
    '2obo4b2obo4b$2obo3bo8b$2o4b2ob2o2bobo$obob5ob2o2bob$2ob3obo5b3o$2ob2obo2b2ob2obo$2o3b2o3bo2b3o$o3b2o3bo2b2o2b$2obob8o2bo$b2o2b3obob5o$2o2b12o$b3o3b3obob3o$3bo4bo5bob$o2b4o3bob4o$bobob4ob4o2b$2o3bobobob4ob!',
};

const AGAR: OwnExample = { cells: '16o$16o3$16o$16o3$16o$16o3$16o$16o!', board: 'T16,16' };

/** The terms of each topic, with the example of each: the id of a library pattern, or its own cells. */
export const TOPICS = {
  game: {
    cell: 'blinker',
    neighbourhood: 'toad',
    generation: 'pulsar',
    rule: 'highlife-bomber',
    birth: 'pre-block',
    overcrowding: 'beacon',
    loneliness: 'blinker',
    population: 'r-pentomino',
    'bounding-box': 'pentadecathlon',
    plane: 'acorn',
    torus: 'glider',
    'klein-bottle': 'klein-bottle-glider',
    polyomino: 'pi-heptomino',
    rle: 'glider',
    hashlife: 'breeder-1',
  },
  stationary: {
    'still-life': 'beehive',
    'pseudo-still-life': 'bi-block',
    'induction-coil': 'block-on-table',
    constellation: 'honey-farm',
    oscillator: 'pulsar',
    period: 'pentadecathlon',
    phase: 'figure-eight',
    mod: 'clock',
    rotor: 'pinwheel',
    stator: 'hertz-oscillator',
    heat: 'koks-galaxy',
    volatility: 'statorless-p3',
    phoenix: 'phoenix-1',
    'billiard-table': 'burloaferimeter',
    shuttle: 'queen-bee-shuttle',
    hassler: 'p18-honey-farm-hassler',
    spark: 'middleweight-emulator',
    sparker: 'middleweight-volcano',
    agar: AGAR,
  },
  moving: {
    spaceship: 'lightweight-spaceship',
    glider: 'glider',
    'speed-of-light': 'seeds-moon',
    speed: 'weekender',
    orthogonal: 'copperhead',
    knightship: 'sir-robin',
    xwss: 'middleweight-spaceship',
    'glide-symmetry': 'lightweight-spaceship',
    tagalong: 'sidecar',
    flotilla: 'lwss-on-hwss',
    'switch-engine': 'block-laying-switch-engine',
    cordership: 'two-engine-cordership',
    greyship: 'c-3-greyship',
    wick: 'ants',
    fuse: 'blinker-fuse',
    crawler: 'pi-climber',
  },
  growing: {
    'linear-growth': 'ten-cell-growth',
    gun: 'gosper-glider-gun',
    'true-period': 'period-22-gun',
    puffer: 'puffer-1',
    rake: 'space-rake',
    wickstretcher: 'wickstretcher-1',
    'quadratic-growth': 'max',
    breeder: 'rileys-breeder',
    spacefiller: 'spacefiller-1',
    sawtooth: 'sawtooth-177',
    'logarithmic-growth': 'caber-tosser-1',
    replicator: 'highlife-replicator',
    'explosive-rule': 'seeds-explosion',
  },
  endings: {
    soup: SOUP,
    ash: 'pi-heptomino',
    census: 'b-heptomino',
    natural: 'pulsar',
    apgcode: 'glider',
    haul: SOUP,
    methuselah: 'acorn',
    lifespan: 'r-pentomino',
    extinction: 'diehard',
    parent: 'pre-beehive',
    'garden-of-eden': 'garden-of-eden-5',
    undecidability: 'primer',
  },
  machines: {
    signal: 'p43-glider-loop',
    stream: 'period-60-gun',
    lane: 'boojum-reflector',
    'glider-colour': 'snark',
    eater: 'eater-1-with-glider',
    catalyst: 'buckaroo',
    transparent: 'transparent-block-reaction',
    reflector: 'snark',
    herschel: 'herschel',
    conduit: 'r64',
    converter: 'syringe',
    'repeat-time': 'p43-glider-loop',
    'glider-loop': 'p53-glider-loop',
    duplicator: 'glider-duplicator-1',
    inverter: 'inline-inverter',
    kickback: 'kickback-reaction',
    heisenburp: 'natural-heisenburp',
    synthesis: 'pentadecathlon-synthesis',
    'slow-salvo': '2-engine-cordership-slow-salvo',
    seed: '2-engine-cordership-seed',
    'unit-cell': 'p5760-unit-life-cell',
  },
  rules: {
    'life-like': 'day-and-night-runner',
    isotropic: 'tlife-t-ship',
    generations: 'brians-brain-ship',
    'larger-than-life': 'bosco',
    wireworld: 'wireworld-clock',
    turmite: 'langtons-ant',
  },
} satisfies Record<string, Record<string, string | OwnExample>>;

export type Topic = keyof typeof TOPICS;
export type Term = { [T in Topic]: keyof (typeof TOPICS)[T] }[Topic];

/** The glossary in one language. It is too long for the dictionaries, which every page loads whole. */
export interface Wording {
  readonly topics: Readonly<Record<Topic, string>>;
  readonly terms: Readonly<Record<Term, readonly [name: string, meaning: string]>>;
}
