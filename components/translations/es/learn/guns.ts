export default {
  'The streams cross wherever the gun stands, but the gliders must meet at just the right moment.':
    'Los chorros se cruzan dondequiera que esté el cañón, pero los planeadores deben encontrarse en el momento justo.',
  'Put the gun in any corner of the free area.': 'Pon el cañón en cualquier esquina de la zona libre.',
  'A NOT gate': 'Una puerta NOT',
  'A signal is coming from the top left: 1, 0, 1. Place the gun so that each glider of the signal knocks one out of its stream. Then the output gets the opposite: 0, 1, 0.':
    'Llega una señal desde arriba a la izquierda: 1, 0, 1. Coloca el cañón para que cada planeador de la señal derribe uno de su chorro. Así, a la salida llegará lo contrario: 0, 1, 0.',
  'A glider came out just when none went in. You have built a NOT gate.':
    'Ha salido un planeador justo cuando no entraba ninguno. Has construido una puerta NOT.',
  'An AND gate': 'Una puerta AND',
  'Now there are two signals. Place the gun so that its stream shoots down the gliders of B, unless a glider of A has made a gap first. Only the last pair, 1 and 1, should get a glider to the output.':
    'Ahora hay dos señales. Coloca el cañón para que su chorro derribe los planeadores de B, salvo que antes uno de A haya abierto un hueco. Solo la última pareja, 1 y 1, debe llevar un planeador a la salida.',
  'A glider gets through only when A and B are both 1. From NOT and AND you can build any computer, and people have built whole computers in Life.':
    'Solo pasa un planeador cuando A y B valen 1. Con puertas NOT y AND se puede hacer cualquier ordenador, y hay quien ha construido ordenadores enteros en el juego de la vida.',
  'Guns and logic': 'Cañones y lógica',
  'Make an endless stream of gliders, and teach it to compute.':
    'Crea un chorro infinito de planeadores y enséñale a calcular.',
  'The queen bee': 'La abeja reina',
  'The queen bee flies to and fro, and at each turn she leaves a beehive that would later wreck her. The block on the left clears one away. Place a block for the other, so that she repeats with period 30.':
    'La abeja reina va y viene, y en cada giro deja una colmena que después la destrozaría. El bloque de la izquierda elimina una. Coloca un bloque para la otra, de modo que todo se repita con periodo 30.',
  'Play the board first, and watch where the beehive appears on the right.':
    'Pon antes el tablero en marcha y fíjate en dónde aparece la colmena de la derecha.',
  'Put it level with the first block, with eighteen empty columns between them.':
    'Ponlo a la altura del primer bloque, con dieciocho columnas vacías entre los dos.',
  'This is the queen bee shuttle. In 1970, Bill Gosper’s team tried letting two of them meet.':
    'Esta es la lanzadera de la abeja reina. En 1970, el equipo de Bill Gosper probó a hacer que dos se encontraran.',
  'The fifty-dollar gun': 'El cañón de cincuenta dólares',
  'Conway offered fifty dollars for a pattern that grows for ever, and these two queen bees won it. They lack the block on the left. Put it back.':
    'Conway ofreció cincuenta dólares por un patrón que creciera sin fin, y estas dos abejas reinas los ganaron. Les falta el bloque de la izquierda. Vuelve a ponerlo.',
  'It goes two rows lower than the block on the right.':
    'Va dos filas más abajo que el bloque de la derecha.',
  'Leave eight empty columns between it and the nearest bee.':
    'Deja ocho columnas vacías entre él y la abeja más cercana.',
  'This is Gosper’s glider gun. Every 30 generations the bees meet, and a new glider flies out.':
    'Este es el cañón de planeadores de Gosper. Cada 30 generaciones las abejas se encuentran y sale un planeador nuevo.',
  'Stop the stream': 'Detén el chorro',
  'A block would stop only one glider. Place an eater so that it swallows them all.':
    'Un bloque solo detendría un planeador. Coloca un devorador para que se los trague todos.',
  'Play the board first, to see where the gliders pass.':
    'Pon antes el tablero en marcha para ver por dónde pasan los planeadores.',
  'Put the eater against the left edge of the free area, one row below its top.':
    'Pega el devorador al borde izquierdo de la zona libre, una fila por debajo del borde superior.',
  'Gun and eater together are an oscillator of period 30. The stream between them is like a wire.':
    'Juntos, cañón y devorador forman un oscilador de periodo 30. El chorro que los une es como un cable.',
  'Ones and zeros': 'Unos y ceros',
  'Read the stream as a message: a glider is a 1, and a gap is a 0. Write a 0 into it, by placing a glider that destroys just one of the stream’s and vanishes with it.':
    'Lee el chorro como un mensaje: un planeador es un 1 y un hueco es un 0. Escribe un 0 en él: coloca un planeador que destruya solo uno de los del chorro y desaparezca con él.',
  'The two must meet cleanly. If they leave a mess, move yours by one square.':
    'El choque debe ser limpio. Si quedan restos, mueve el tuyo una casilla.',
  'Put it in the bottom left corner of the free area.':
    'Ponlo en la esquina inferior izquierda de la zona libre.',
  'Two gliders can cancel each other and leave nothing. That is all that a logic gate needs.':
    'Dos planeadores pueden anularse sin dejar nada. Es todo lo que necesita una puerta lógica.',
};
