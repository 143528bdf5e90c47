export default {
  'Patterns that come back to where they began, again and again.':
    'Patrones que vuelven a su punto de partida, una y otra vez.',
  'There and back': 'Ida y vuelta',
  'An oscillator returns to its first shape, and the number of generations that this takes is its period. Draw one of period 2 with three cells.':
    'Un oscilador recupera su forma inicial, y el número de generaciones que tarda es su periodo. Dibuja uno de periodo 2 con tres células.',
  'You met it in the first chapter: a row that becomes a column.':
    'Ya lo viste en el primer capítulo: una fila que se convierte en columna.',
  'This is the blinker, the smallest oscillator and by far the commonest.':
    'Este es el parpadeador, el oscilador más pequeño y, con mucho, el más común.',
  'Two blocks': 'Dos bloques',
  'One block stands still, but two can flash. Place a second block so that the pair has period 2.':
    'Un bloque se queda quieto, pero dos pueden destellar. Coloca un segundo bloque para que la pareja tenga periodo 2.',
  'Let the blocks touch, but only just.': 'Deja que los bloques se toquen, pero por muy poco.',
  'Put them corner to corner.': 'Ponlos esquina con esquina.',
  'This is the beacon. Its two inner cells die of overcrowding, and are then born again.':
    'Este es el faro. Sus dos células interiores mueren por hacinamiento y luego vuelven a nacer.',
  'Make a guess': 'Haz tu apuesta',
  'Most patterns change for a while before they settle. How do you think these four cells will end?':
    'Casi todos los patrones cambian un tiempo antes de estabilizarse. ¿Cómo crees que acabarán estas cuatro células?',
  'A guess is fine. The title of this chapter may help.':
    'Vale adivinar. El título de este capítulo puede ayudarte.',
  'Four blinkers, known together as the traffic light. You will see it on many a random board.':
    'Cuatro parpadeadores, que juntos se conocen como el semáforo. Lo verás en muchos tableros al azar.',
  'Mend the pulsar': 'Repara el púlsar',
  'This oscillator of period 3 has lost one cell, and will fall apart without it. Put it back.':
    'Este oscilador de periodo 3 ha perdido una célula, y sin ella se desmoronará. Vuelve a ponerla.',
  'The four quarters should be mirror images of each other.':
    'Cada uno de los cuatro cuadrantes debe ser el reflejo de sus vecinos.',
  'Look at the bottom right quarter.': 'Mira el cuadrante inferior derecho.',
  'The rules treat every direction alike, so a symmetrical pattern stays symmetrical for ever.':
    'Las reglas tratan igual todas las direcciones, así que un patrón simétrico lo será para siempre.',
  'How long a row?': '¿Cuánto mide la fila?',
  'A row of six cells dies out, but each length has its own fate. Lengthen the row until it ends as an oscillator of period 15.':
    'Una fila de seis células se extingue, pero cada longitud tiene su propio destino. Alarga la fila hasta que acabe como un oscilador de periodo 15.',
  'Add a cell, and check. Then add another.': 'Añade una célula y comprueba. Luego añade otra.',
  'The row needs ten cells in all.': 'La fila necesita diez células en total.',
  'This is the pentadecathlon. Conway’s group found it just as you did, by trying one row after another.':
    'Este es el pentadecatlón. El grupo de Conway lo encontró igual que tú, probando una fila tras otra.',
};
