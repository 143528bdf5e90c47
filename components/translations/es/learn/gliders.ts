export default {
  'Gliders and surprises': 'Planeadores y sorpresas',
  'No cell ever moves, yet some patterns fly. Others take ages to make up their minds.':
    'Ninguna célula se mueve, pero hay patrones que vuelan. Otros tardan una eternidad en decidirse.',
  'It moves!': '¡Se mueve!',
  'One more cell will make this pattern crawl across the board. Find the place for it.':
    'Con una célula más, este patrón avanzará por el tablero. Encuentra su sitio.',
  'It goes in the empty row between the others.': 'Va en la fila vacía que queda entre las demás.',
  'Put it just above either end of the row of three.':
    'Ponla justo encima de cualquiera de los extremos de la fila de tres.',
  'This is the glider. Every four generations it rebuilds itself, one square further along a diagonal.':
    'Este es el planeador. Cada cuatro generaciones se reconstruye una casilla más allá, en diagonal.',
  'Take aim': 'Apunta',
  'As it is given, this glider flies down and to the right. Turn it and place it so that it reaches the target.':
    'Tal como viene, este planeador vuela hacia abajo y a la derecha. Gíralo y colócalo para que llegue al objetivo.',
  'A glider flies towards the corner where its two straight sides meet.':
    'Un planeador vuela hacia la esquina donde se juntan sus dos lados rectos.',
  'That corner must point up and to the right, along a diagonal through the target.':
    'Esa esquina debe apuntar hacia arriba y a la derecha, por una diagonal que pase por el objetivo.',
  'A glider can carry a signal as far as you like. Remember that for later.':
    'Un planeador puede llevar una señal tan lejos como quieras. Recuérdalo para más adelante.',
  'A faster ship': 'Una nave más rápida',
  'Any pattern that travels is called a spaceship. This one has a hole in its hull: mend it with one cell.':
    'Todo patrón que viaja se llama nave. Esta tiene un agujero en el casco: repáralo con una célula.',
  'Its bottom edge should be one unbroken row.': 'Su borde inferior debe ser una fila continua.',
  'This is the lightweight spaceship. It flies straight, and covers two squares while a glider covers one.':
    'Esta es la nave ligera. Vuela en línea recta y avanza dos casillas mientras un planeador avanza una.',
  'Seven cells': 'Siete células',
  'These seven cells stay busy for over a hundred generations. How do you think they will end?':
    'Estas siete células no paran durante más de cien generaciones. ¿Cómo crees que acabarán?',
  'Nobody can tell by looking. This pattern is called diehard.':
    'Nadie lo sabe a simple vista. Este patrón se llama diehard, «duro de matar».',
  'After 130 generations, not a trace is left. In general, the only way to learn a pattern’s fate is to run it.':
    'Tras 130 generaciones no queda ni rastro. En general, la única forma de conocer el destino de un patrón es ponerlo en marcha.',
  'A thousand generations': 'Mil generaciones',
  'These four cells settle within ten generations. Add one, so that they keep changing for more than a thousand.':
    'Estas cuatro células se estabilizan en menos de diez generaciones. Añade una para que sigan cambiando durante más de mil.',
  'Break the symmetry: a lopsided pattern has more ways to go.':
    'Rompe la simetría: un patrón desigual tiene más caminos por delante.',
  'Put it just to the right of the top cell.': 'Ponla justo a la derecha de la célula de arriba.',
  'This is the R-pentomino, which takes 1,103 generations to settle. The very first glider was spotted escaping from it.':
    'Este es el R-pentominó, que tarda 1103 generaciones en estabilizarse. El primer planeador de la historia se descubrió escapando de él.',
};
