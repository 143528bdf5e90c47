export default {
  'The rules': 'Las reglas',
  'Cells live and die by counting their neighbours. That is the whole game.':
    'Las células viven y mueren según cuántas vecinas tienen. Ese es todo el juego.',
  'Which cells survive?': '¿Qué células sobreviven?',
  'The coloured squares are live cells, and each square touches eight neighbours. A live cell survives only if two or three of its neighbours are alive. Which of these four will?':
    'Las casillas de color son células vivas, y cada casilla toca a ocho vecinas. Una célula viva solo sobrevive si dos o tres de sus vecinas están vivas. ¿Cuáles de estas cuatro lo harán?',
  'Squares that touch at a corner are neighbours too.':
    'Las casillas que se tocan por una esquina también son vecinas.',
  'Each end of the line has only one live neighbour.': 'Cada extremo de la línea tiene una sola vecina viva.',
  'The two ends were too lonely, and died. One such tick of the clock is called a generation.':
    'Los dos extremos estaban demasiado solos y han muerto. Cada paso del reloj como este se llama generación.',
  'Too crowded': 'Demasiada gente',
  'A cell with four or more live neighbours dies too, of overcrowding. Which of these five will survive?':
    'Una célula con cuatro o más vecinas vivas también muere, por hacinamiento. ¿Cuáles de estas cinco sobrevivirán?',
  'Start with the cell in the middle.': 'Empieza por la célula del centro.',
  'Four of the five cells have two neighbours each.':
    'Cuatro de las cinco células tienen dos vecinas cada una.',
  'The middle cell had four neighbours. Two or three is just right, and any other number is fatal.':
    'La célula del centro tenía cuatro vecinas. Dos o tres es lo justo, y cualquier otro número es mortal.',
  'A cell is born': 'Nace una célula',
  'An empty square with exactly three live neighbours comes alive. Where will that happen here?':
    'En una casilla vacía con exactamente tres vecinas vivas nace una célula. ¿Dónde ocurrirá aquí?',
  'Only one empty square touches all three cells.': 'Solo una casilla vacía toca las tres células.',
  'Now you know every rule: survive with two or three, be born with three.':
    'Ya conoces todas las reglas: se sobrevive con dos o tres, y se nace con tres.',
  'All at once': 'Todas a la vez',
  'All the cells count first, and then all change together. Which will be alive next? Remember both the survivors and the newborn.':
    'Primero cuentan todas las células, y luego cambian todas a la vez. ¿Cuáles estarán vivas después? Piensa en las que sobreviven y en las que nacen.',
  'A cell that is about to die still counts as a neighbour.':
    'Una célula que está a punto de morir sigue contando como vecina.',
  'Look at the squares just above and below the middle cell.':
    'Mira las casillas que están justo encima y debajo de la célula del centro.',
  'The row has become a column. Guess what the column will do, then play the board and see.':
    'La fila se ha convertido en columna. Adivina qué hará la columna, y pon el tablero en marcha para verlo.',
  'To the rescue': 'Al rescate',
  'Left alone, these two cells die at once. Add one cell, so that life goes on.':
    'Si se quedan solas, estas dos células mueren enseguida. Añade una para que la vida continúe.',
  'Try a square that touches both cells, or make a row of three.':
    'Prueba con una casilla que toque las dos células, o forma una fila de tres.',
  'This is how Life is played: you set up the start, and the rules do the rest.':
    'Así se juega al juego de la vida: tú preparas el comienzo, y las reglas hacen el resto.',
};
