import type { Wording } from './terms.ts';

export default {
  topics: {
    game: 'The game',
    stationary: 'What stays in place',
    moving: 'What travels',
    growing: 'What grows',
    endings: 'Beginnings and endings',
    machines: 'Machines',
    rules: 'Other rules',
  },
  terms: {
    cell: [
      'Cell',
      'One square of the board, either alive or dead. Everything in Life is made of cells switching between the two.',
    ],
    neighbourhood: [
      'Neighbourhood',
      'The cells whose states decide what a cell becomes. In Life they are the eight that touch it, which is called the Moore neighbourhood.',
    ],
    generation: [
      'Generation',
      'One tick of the clock, in which every cell changes at once. The pattern that you start with is generation 0.',
    ],
    rule: [
      'Rule',
      'What a cell becomes, given its neighbours. Life is B3/S23: birth with three neighbours, and survival with two or three. This ship needs B36/S23.',
    ],
    birth: [
      'Birth',
      'A dead cell coming to life. In Life it takes exactly three live neighbours, as in the corner that completes this block.',
    ],
    overcrowding: [
      'Overcrowding',
      'Death from having four or more live neighbours. The two inner corners of the beacon die of it in every other generation.',
    ],
    loneliness: [
      'Loneliness',
      'Death from having fewer than two live neighbours, also called underpopulation. It takes both ends of the blinker.',
    ],
    population: ['Population', 'The number of live cells. The R-pentomino starts with 5 and ends with 116.'],
    'bounding-box': [
      'Bounding box',
      'The smallest rectangle that holds every live cell. For an oscillator it is usually taken round all the phases together.',
    ],
    plane: [
      'Plane',
      'A board without edges, on which a pattern can spread as far as it likes. Facts about patterns assume it, unless they say otherwise.',
    ],
    torus: [
      'Torus',
      'A finite board whose opposite edges are joined, so that what leaves on the right comes back on the left. On it every pattern must repeat in the end.',
    ],
    'klein-bottle': [
      'Klein bottle',
      'A board like a torus, but with one pair of edges joined after a twist. A ship that crosses there comes back as its mirror image.',
    ],
    polyomino: [
      'Polyomino',
      'Cells that are joined by their sides: five make a pentomino, and seven a heptomino. The first experiments in Life followed these by hand.',
    ],
    rle: [
      'RLE',
      'The usual way to write a pattern as text: b is a dead cell, o a live one, $ ends a row, and a number repeats what follows. A glider is bo$2bo$3o!',
    ],
    hashlife: [
      'HashLife',
      'A way of running a pattern that remembers what each square of it becomes, and never works that out twice. A regular pattern can then leap by trillions of generations.',
    ],
    'still-life': [
      'Still life',
      'A pattern that never changes. Each live cell has two or three neighbours, and no dead cell has exactly three.',
    ],
    'pseudo-still-life': [
      'Pseudo still life',
      'Still lifes that stand close enough to share neighbours, but would each be stable alone. A strict still life cannot be taken apart like that.',
    ],
    'induction-coil': [
      'Induction coil',
      'A piece that steadies another without touching it, by overcrowding the empty cells between them. Here a block prevents births along a table.',
    ],
    constellation: [
      'Constellation',
      'Several separate objects that count as one group, often because they are born together. The honey farm is four beehives.',
    ],
    oscillator: [
      'Oscillator',
      'A pattern that comes back to the same shape in the same place, again and again. Life has one of every period.',
    ],
    period: [
      'Period',
      'The fewest generations after which a pattern repeats. It is often written with a p, so this one is p15.',
    ],
    phase: [
      'Phase',
      'One of the shapes that an oscillator or a ship passes through. There are as many as its period.',
    ],
    mod: [
      'Mod',
      'The generations that an object needs to become itself again, if a rotation or a reflection counts. The clock has period 2, but mod 1.',
    ],
    rotor: [
      'Rotor',
      'The cells of an oscillator that change. Oscillators with the same rotor are usually counted as variants of one.',
    ],
    stator: [
      'Stator',
      'The cells of an oscillator that are alive in every phase. They hold the rotor in, and can often be rearranged to save room.',
    ],
    heat: [
      'Heat',
      'How many cells are born or die in a generation, on average. A still life has none, and a glider has 4.',
    ],
    volatility: [
      'Volatility',
      'The share of an oscillator’s cells that belong to its rotor. It is 1 if no cell stays alive throughout.',
    ],
    phoenix: [
      'Phoenix',
      'A pattern whose live cells all die in every generation, and which lives on through new births.',
    ],
    'billiard-table': [
      'Billiard table',
      'An oscillator whose rotor is shut inside its stator, like balls between cushions.',
    ],
    shuttle: [
      'Shuttle',
      'An oscillator in which something active travels to and fro, and is turned back or tidied up at each end.',
    ],
    hassler: [
      'Hassler',
      'An oscillator whose outer parts keep pushing a small object about, so that it must start afresh each time.',
    ],
    spark: [
      'Spark',
      'A few cells that an oscillator or a ship throws off, and that would die by themselves. They can touch something else without harming their maker.',
    ],
    sparker: [
      'Sparker',
      'An oscillator that is valued for its sparks. A volcano throws them well clear of its body.',
    ],
    agar: [
      'Agar',
      'A pattern that covers the whole plane like wallpaper, and repeats in time as well. On a torus one tile of it is enough.',
    ],
    spaceship: [
      'Spaceship',
      'A pattern that comes back to the same shape in a new place. No cell moves: new ones are born in front, and old ones die behind.',
    ],
    glider: [
      'Glider',
      'The smallest and commonest ship: five cells that move one step diagonally in four generations. Most machines in Life use it as their signal.',
    ],
    'speed-of-light': [
      'Speed of light',
      'One cell a generation, written c. Nothing can have an effect faster. No ship in Life reaches it, but this one does under the rule Seeds.',
    ],
    speed: [
      'Speed',
      'How far a ship goes in one period, as a share of c. This one moves 2 cells in 7 generations, which is 2c/7. Life’s limits are c/2 straight and c/4 diagonally.',
    ],
    orthogonal: [
      'Orthogonal',
      'Along a row or a column, and not diagonally. Petri’s cards call it straight.',
    ],
    knightship: [
      'Knightship',
      'A ship that moves two cells along for each one across, like a knight in chess. Any ship that is neither orthogonal nor diagonal is called oblique.',
    ],
    xwss: [
      'LWSS, MWSS and HWSS',
      'The lightweight, middleweight and heavyweight spaceships. All three go at c/2, and after the glider they are the ships that soups make most often.',
    ],
    'glide-symmetry': [
      'Glide symmetry',
      'A ship has it if, halfway through its period, it is its own mirror image, a little further on.',
    ],
    tagalong: [
      'Tagalong',
      'Something that cannot travel alone, but is drawn along by a ship’s sparks. If it rides in front, it is a pushalong.',
    ],
    flotilla: [
      'Flotilla',
      'Ships that fly so close together that they affect one another, and travel on as one.',
    ],
    'switch-engine': [
      'Switch engine',
      'A small reaction that copies itself diagonally every 48 generations. Its own exhaust soon stops it, unless the debris happens to fall just right, as here.',
    ],
    cordership: [
      'Cordership',
      'A ship made of switch engines that clear away each other’s debris. It goes diagonally at c/12.',
    ],
    greyship: [
      'Greyship',
      'A ship whose body is a patch of stripes, half alive and half dead. It can be made as large as you like.',
    ],
    wick: [
      'Wick',
      'A row of the same piece over and over, which would be stable or oscillate if it had no ends.',
    ],
    fuse: ['Fuse', 'A wick that burns from one end. It is clean if it leaves nothing behind.'],
    crawler: [
      'Crawler',
      'A reaction that travels along a track of other objects and leaves the track usable. Giant ships are built from crawlers that lay their own track.',
    ],
    'linear-growth': [
      'Linear growth',
      'A population that gains the same number of cells in every period, for ever. Guns, puffers and rakes all grow like this.',
    ],
    gun: [
      'Gun',
      'An oscillator that sends out ships for ever. Bill Gosper’s, in 1970, was the first proof that a pattern can grow without limit.',
    ],
    'true-period': [
      'True-period gun',
      'A gun whose own period is that of its stream. A pseudo-period gun has a longer one, and weaves several slower streams into one.',
    ],
    puffer: ['Puffer', 'A pattern that travels like a ship, but leaves debris behind it.'],
    rake: [
      'Rake',
      'A puffer whose debris is ships, so that it is a gun on the move. A backrake fires them behind it.',
    ],
    wickstretcher: ['Wickstretcher', 'A ship-like front that pulls an ever longer wick out behind it.'],
    'quadratic-growth': [
      'Quadratic growth',
      'A population that is about four times as large after twice the time. Nothing on the plane can keep up a faster rate.',
    ],
    breeder: [
      'Breeder',
      'A pattern that keeps making things which themselves grow, such as guns or puffers. Its growth is quadratic.',
    ],
    spacefiller: [
      'Spacefiller',
      'A pattern that spreads in all directions, and fills the plane behind it with an agar.',
    ],
    sawtooth: [
      'Sawtooth',
      'A pattern whose population climbs to ever higher peaks, but falls back to the same low level between them.',
    ],
    'logarithmic-growth': [
      'Logarithmic growth',
      'Growth that takes ever longer over each gain. Here a glider bounces off a departing ship, and each return, which adds a glider, takes twice as long.',
    ],
    replicator: [
      'Replicator',
      'A pattern that makes copies of itself, which then do the same. HighLife has this tiny one; those known in Life are huge machines.',
    ],
    'explosive-rule': [
      'Explosive rule',
      'A rule under which most random patterns grow chaotically for ever. Life is close to that, but its soups burn out.',
    ],
    soup: [
      'Soup',
      'A random pattern. Searches run billions of small ones, usually 16 cells by 16, to see what turns up by itself.',
    ],
    ash: [
      'Ash',
      'What is left when a pattern has settled: still lifes, oscillators, and perhaps ships that fly away.',
    ],
    census: [
      'Census',
      'A count of the objects in the ash, kind by kind. The B-heptomino leaves three blocks, a ship and two gliders.',
    ],
    natural: [
      'Natural',
      'Said of an object that has come out of a random soup, and was not only designed or found by a search program.',
    ],
    apgcode: [
      'apgcode',
      'A code for an object that is the same in every phase and orientation. xs starts a still life, xp an oscillator and xq a ship: the glider is xq4_153.',
    ],
    haul: [
      'Haul',
      'The result of a search of many soups: their census added up, with a sample soup for each object.',
    ],
    methuselah: [
      'Methuselah',
      'A small pattern that takes very long to settle. The acorn’s seven cells need 5,206 generations.',
    ],
    lifespan: [
      'Lifespan',
      'The generations that a pattern takes to settle. Gliders that escape for ever do not count as activity, so the R-pentomino’s is 1,103.',
    ],
    extinction: [
      'Dying out',
      'The end in which no live cell is left. A pattern that holds out for long before it vanishes is called a diehard.',
    ],
    parent: [
      'Parent',
      'A pattern that becomes a given one in a single generation; one from further back is a predecessor. Most patterns have many, so Life cannot be run backwards.',
    ],
    'garden-of-eden': [
      'Garden of Eden',
      'A pattern that has no parent, and so can only ever be generation 0. A patch that makes any pattern round it one is called an orphan.',
    ],
    undecidability: [
      'Undecidability',
      'Life can run any program, so no method can tell the end of every pattern. When Petri has no verdict it says how far it looked.',
    ],
    signal: [
      'Signal',
      'Anything that carries news from one place to another, such as a glider or a Herschel. Its presence or absence is one bit.',
    ],
    stream: [
      'Stream',
      'Ships that follow one another along one path at equal intervals. That interval is its period.',
    ],
    lane: [
      'Lane',
      'The line along which a ship travels. Moving a glider over by one lane can change a collision completely.',
    ],
    'glider-colour': [
      'Glider colour',
      'Think of the board as a chessboard: a glider’s leading cell, in a given phase, is always on the same colour. Some reflectors keep that colour, and others change it.',
    ],
    eater: ['Eater', 'A still life that destroys something which runs into it, and then mends itself.'],
    catalyst: [
      'Catalyst',
      'An object that changes the course of a reaction and is left as it was. Circuits are built almost wholly of them.',
    ],
    transparent: [
      'Transparent object',
      'An object that a reaction destroys, and then happens to make again in the very same place.',
    ],
    reflector: [
      'Reflector',
      'Something that turns a ship onto a new course and survives. A stable one is made of still lifes, and takes a glider at any time once it has recovered.',
    ],
    herschel: [
      'Herschel',
      'A lively shape of seven cells that often turns up in soups and soon sends out a glider. Catalysts can steer it, which makes it a good signal.',
    ],
    conduit: [
      'Conduit',
      'Catalysts that carry an active signal to a new place. Its name tells the turn and the time: R64 turns a Herschel to the right in 64 generations.',
    ],
    converter: [
      'Converter',
      'A circuit that takes in one kind of signal and gives out another. The syringe turns a glider into a Herschel.',
    ],
    'repeat-time': [
      'Repeat time',
      'The fewest generations that a circuit needs between one signal and the next. The Snark’s is 43, so this loop could not be fuller.',
    ],
    'glider-loop': [
      'Glider loop',
      'Reflectors that pass gliders round and round. Moving them apart lengthens the trip, which gives oscillators of every large period.',
    ],
    duplicator: ['Duplicator', 'A circuit that makes two signals out of one, also called a splitter.'],
    inverter: [
      'Inverter',
      'A circuit that sends a glider for each gap in a stream, and a gap for each glider. It is the logical NOT.',
    ],
    kickback: [
      'Kickback',
      'A collision of two gliders that leaves only one, flying back the way that one of them came.',
    ],
    heisenburp: [
      'Heisenburp',
      'A reaction that notices a passing ship without disturbing it at all. The name is a joke on Heisenberg, whose principle it seems to flout.',
    ],
    synthesis: [
      'Glider synthesis',
      'Gliders that come from far away and collide to build an object. Its cost is how many it takes.',
    ],
    'slow-salvo': [
      'Slow salvo',
      'Gliders from one direction, each of which arrives after the last collision has settled. That is enough to build anything that gliders can.',
    ],
    seed: ['Seed', 'A constellation that turns into a wanted object when a single glider strikes it.'],
    'unit-cell': [
      'Unit cell',
      'A machine that behaves like one cell. A grid of them plays Life within Life, much larger and much slower.',
    ],
    'life-like': [
      'Life-like rule',
      'A rule with two states in which only the number of live cells among the eight neighbours matters. There are 262,144 of them; this is Day & Night.',
    ],
    isotropic: [
      'Isotropic rule',
      'A rule that may care how the neighbours are arranged, but treats all rotations and reflections alike. Letters after a digit name the arrangements.',
    ],
    generations: [
      'Generations rule',
      'A rule in which a cell fades through some dying states before it is gone, and cannot be born again meanwhile.',
    ],
    'larger-than-life': [
      'Larger than Life',
      'Rules in which a cell counts neighbours several cells away. Their objects look like soft blobs.',
    ],
    wireworld: [
      'WireWorld',
      'A rule with four states, in which electrons run along fixed wires. It makes logic circuits easy to draw.',
    ],
    turmite: [
      'Turmite',
      'A single walker that turns by the colour under it, and repaints that cell. The best known is Langton’s ant.',
    ],
  },
} satisfies Wording;
