export default {
  Trail: 'Estela',
  'Marked, alive': 'Marcada, viva',
  'Marked, dead': 'Marcada, muerta',
  'Alive from the start': 'Viva desde el inicio',
  Wall: 'Pared',
  'Alive, no trail {number}': 'Viva, sin estela {number}',
  'Trail stop, alive': 'Fin de estela, viva',
  'Trail stop, dead': 'Fin de estela, muerta',
  'Alive, trail {number}': 'Viva, estela {number}',
  'Trail {number}': 'Estela {number}',
  'Vanishing label': 'Etiqueta fugaz',
  'Removable label': 'Etiqueta borrable',
  'Cycling label {number}': 'Etiqueta cíclica {number}',
  'Hidden label': 'Etiqueta oculta',
  'Killer, on': 'Letal, encendida',
  'Killer, off': 'Letal, apagada',
  'Always on': 'Siempre encendida',
  'Always off': 'Siempre apagada',
  'Blinking killer, on': 'Letal intermitente, encendida',
  'Blinking killer, off': 'Letal intermitente, apagada',
  'Egg, on': 'Huevo, encendido',
  'Egg, off': 'Huevo, apagado',
  'Blinking, on': 'Intermitente, encendida',
  'Blinking, off': 'Intermitente, apagada',
  'Blinking egg, on': 'Huevo intermitente, encendido',
  'Blinking egg, off': 'Huevo intermitente, apagado',
  Inverter: 'Inversor',
  Catalyst: 'Catalizador',
  'Catalyst and killer': 'Catalizador letal',
  'On for births': 'Encendida para nacer',
  'On for survival': 'Encendida para sobrevivir',
  'Blinking, on for births': 'Intermitente, encendida para nacer',
  'Blinking, on for survival': 'Intermitente, encendida para sobrevivir',
  'The rule “{rule}” has dying states, but {marking} needs a rule of two states.':
    'La regla «{rule}» tiene estados moribundos, pero {marking} necesita una regla de dos estados.',
  '{format} holds only two states, so every live cell is written alike. RLE keeps them all.':
    '{format} solo admite dos estados, así que todas las células vivas se escriben igual. RLE los conserva todos.',
  'State to draw': 'Estado con el que dibujar',
  'This cell stays “{state}”.': 'Esta célula sigue en «{state}».',
  'This cell turns from “{state}” to “{next}”.': 'Esta célula pasa de «{state}» a «{next}».',
  'A wall never changes, and kills the live cells that touch it.':
    'Una pared nunca cambia, y mata a las células vivas que la tocan.',
  'It touches a wall, which kills it.': 'Toca una pared, que la mata.',
  'Its neighbours make no difference to it.': 'Sus vecinas no influyen en ella.',
  'It touches a cell that kills its neighbours.': 'Toca una célula que mata a sus vecinas.',
  'It touches a cell that brings its neighbours to life.': 'Toca una célula que da vida a sus vecinas.',
  'Beside a catalyst, a birth needs an ordinary live neighbour.':
    'Junto a un catalizador, para nacer hace falta una vecina viva normal.',
  'Its neighbours’ weights add up to {count}. A birth needs {allowed}.':
    'Los pesos de sus vecinas suman {count}. Para nacer hace falta {allowed}.',
  'Its neighbours’ weights add up to {count}. Survival needs {allowed}.':
    'Los pesos de sus vecinas suman {count}. Para sobrevivir hace falta {allowed}.',
  'It touches {count} electron {count|head|heads}. A wire carries the signal on from 1 or 2.':
    'Toca {count} {count|cabeza|cabezas} de electrón. Un cable transmite la señal con 1 o 2.',
  'The rule says so for a cell with nothing beside it.':
    'Así lo dicta la regla para una célula sin nada al lado.',
  'The rule says so for these neighbours: {neighbours}.':
    'Así lo dicta la regla con estas vecinas: {neighbours}.',
  'The rule says so for these neighbours.': 'Así lo dicta la regla con estas vecinas.',
  'Life-like': 'Parecidas a Life',
  'With dying states': 'Con estados moribundos',
  'With trails and marks': 'Con estelas y marcas',
  'Circuits and machines': 'Circuitos y máquinas',
  'Larger than Life': 'Larger than Life',
  'Hexagons and triangles': 'Hexágonos y triángulos',
  'No rule has that name. Type its rule string below.':
    'Ninguna regla se llama así. Escribe su notación abajo.',
  'Rules found': 'Reglas encontradas',
  'My rules': 'Mis reglas',
  'Find a rule': 'Buscar una regla',
  'Trails and marks': 'Estelas y marcas',
  'Live cells only': 'Solo células vivas',
  'One electron circles a loop of ten cells, and sends another down the wire on every lap.':
    'Un electrón recorre un bucle de diez células y envía otro por el cable en cada vuelta.',
  'The upper diode lets every electron through. The lower one faces the other way, and stops them all.':
    'El diodo de arriba deja pasar todos los electrones. El de abajo mira al otro lado y los detiene todos.',
  'The two loops feed it 0+0, 1+0, 0+1 and 1+1 in turn. The lower wire carries the ones of each sum, and the upper wire the twos.':
    'Los dos bucles le dan por turno 0+0, 1+0, 0+1 y 1+1. El cable de abajo lleva las unidades de cada suma, y el de arriba, el acarreo.',
  'It turns right on an empty square and left on a marked one, and flips each. After about 10,000 steps of wandering, it builds a highway.':
    'Gira a la derecha en una casilla vacía y a la izquierda en una marcada, y las invierte. Tras vagar unos 10 000 pasos, construye una autopista.',
  'Each cell counts 120 neighbours. This blob sets off like a ship, bursts, and comes back the way it went.':
    'Cada célula cuenta 120 vecinas. Esta mancha parte como una nave, estalla y vuelve por donde vino.',
  'The top and bottom edges are joined with a twist, so the glider comes back as its mirror image. It needs two laps to get home.':
    'Los bordes de arriba y de abajo se unen con un giro, así que el planeador vuelve reflejado. Necesita dos vueltas para llegar a casa.',
};
