export default {
  'Other edges, other rules': 'Otros bordes, otras reglas',
  'Conway’s world is one of many. See what happens when you change it.':
    'El mundo de Conway es uno entre muchos. Mira qué pasa cuando lo cambias.',
  'Up against the wall': 'Contra la pared',
  'So far the board has had no end. This one has walls, and nothing can be born beyond them. How will the glider end?':
    'Hasta ahora el tablero no tenía fin. Este tiene paredes, y más allá no puede nacer nada. ¿Cómo acabará el planeador?',
  'A glider moves by growing new cells in front. Here it cannot, but what is left may be stable.':
    'Un planeador avanza creando células por delante. Aquí no puede, pero lo que quede quizá sea estable.',
  'The glider crumples into a block. The edges are part of the rules.':
    'El planeador se aplasta y queda hecho un bloque. Los bordes son parte de las reglas.',
  'The long way round': 'Dando un rodeo',
  'Here the edges are joined: what leaves at the bottom comes back at the top. This glider can only fly down and to the right. Make it reach the target.':
    'Aquí los bordes están unidos: lo que sale por abajo vuelve por arriba. Este planeador solo puede volar hacia abajo y a la derecha. Haz que llegue al objetivo.',
  'Trace the diagonal backwards from the target, up and to the left, and on through the top edge.':
    'Recorre la diagonal hacia atrás desde el objetivo, hacia arriba y a la izquierda, y sigue a través del borde superior.',
  'Start it near the left edge, about two thirds of the way down.':
    'Ponlo cerca del borde izquierdo, a unos dos tercios de la altura contando desde arriba.',
  'A board that is joined both ways is called a torus. It is the surface of a doughnut.':
    'Un tablero unido en ambos sentidos se llama toro. Es la superficie de una rosquilla.',
  'One more way to be born': 'Otra forma de nacer',
  'Life’s rule is written B3/S23: born with 3, survives with 2 or 3. This board has the rule B36/S23, so six neighbours also give a birth. Where will cells be born?':
    'La regla de Conway se escribe B3/S23: se nace con 3 y se sobrevive con 2 o 3. Este tablero tiene la regla B36/S23, así que también se nace con seis vecinas. ¿Dónde nacerán células?',
  'Two births are the same as in Life. For the third, count round the very middle.':
    'Dos nacimientos son los de siempre. Para el tercero, cuenta alrededor del centro.',
  'This rule is called HighLife. It looks much like Life, but it has a trick of its own.':
    'Esta regla se llama HighLife. Se parece mucho a la de Conway, pero guarda un truco propio.',
  'A pattern that copies itself': 'Un patrón que se copia',
  'Under one of these rules, this pattern becomes two copies of itself in 12 generations. Choose that rule.':
    'Con una de estas reglas, este patrón se convierte en dos copias de sí mismo en 12 generaciones. Elige esa regla.',
  'Choose a rule and play the board, to see what it does.':
    'Elige una regla y pon el tablero en marcha para ver qué hace.',
  'This is HighLife’s replicator. Play on, and its copies make copies.':
    'Este es el replicador de HighLife. Déjalo seguir, y sus copias harán más copias.',
  'Nobody survives': 'Nadie sobrevive',
  'Under B2/S, two neighbours give a birth and no cell ever survives. Even so, there are spaceships. Add one cell to make one.':
    'Con B2/S se nace con dos vecinas, y ninguna célula sobrevive jamás. Aun así, hay naves. Añade una célula para hacer una.',
  'Make the bottom half a mirror image of the top half.':
    'Haz que la mitad de abajo sea el reflejo de la de arriba.',
  'It flies a square in every generation, which is as fast as anything can. There are 262,144 rules like these, and most are still unexplored.':
    'Avanza una casilla por generación, y nada puede ir más rápido. Hay 262 144 reglas como estas, y la mayoría sigue sin explorar.',
};
