export default {
  'Shapes in perfect balance, where nothing dies and nothing is born.':
    'Formas en perfecto equilibrio, donde nada muere y nada nace.',
  'Hold still': 'Sin moverse',
  'A pattern that never changes is called a still life. Draw one with four cells.':
    'Un patrón que nunca cambia se llama vida estática. Dibuja una con cuatro células.',
  'Each cell needs two or three neighbours, and no empty square may have three.':
    'Cada célula necesita dos o tres vecinas, y ninguna casilla vacía puede tener tres.',
  'Try a square, two cells by two.': 'Prueba con un cuadrado de dos por dos.',
  'There are just two still lifes of four cells: the square block and the diamond-shaped tub.':
    'Solo hay dos vidas estáticas de cuatro células: el bloque, que es cuadrado, y la bañera, con forma de rombo.',
  'Mend the beehive': 'Repara la colmena',
  'This still life has lost a cell. Put it back.':
    'Esta vida estática ha perdido una célula. Vuelve a ponerla.',
  'Two cells have only one neighbour each. One new cell can help them both.':
    'Hay dos células con una sola vecina. Una célula nueva puede ayudar a las dos.',
  'This is the beehive. Among still lifes, only the block turns up more often.':
    'Esta es la colmena. Entre las vidas estáticas, solo el bloque aparece más a menudo.',
  'One too many': 'Sobra una',
  'Every cell here survives, yet the pattern changes. Remove one cell to make it still.':
    'Aquí sobreviven todas las células, y aun así el patrón cambia. Quita una para que se quede quieto.',
  'Find the empty square that has exactly three neighbours.':
    'Busca la casilla vacía que tiene exactamente tres vecinas.',
  'Three cells in a straight line cause a birth beside them. Look at the bottom right corner.':
    'Tres células en línea recta provocan un nacimiento a su lado. Mira la esquina inferior derecha.',
  'This is the loaf. A still life must prevent births as well as deaths.':
    'Este es el pan. Una vida estática debe evitar tanto las muertes como los nacimientos.',
  'Still, but fragile': 'Quieto, pero frágil',
  'A block would last for ever if nothing touched it. Add one cell, so that everything dies out.':
    'Un bloque duraría para siempre si nada lo tocara. Añade una célula para que todo se extinga.',
  'A cell too far away just dies by itself.': 'Una célula demasiado alejada se muere sola, sin más.',
  'Put it right against one side of the block.': 'Ponla pegada a un lado del bloque.',
  'One extra cell, and nothing is left. In Life, more can be less.':
    'Una célula de más, y no queda nada. En el juego de la vida, más puede ser menos.',
};
