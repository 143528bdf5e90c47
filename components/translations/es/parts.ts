export default {
  'What is it made of?': '¿De qué está hecho?',
  'Looking for known parts…': 'Buscando piezas conocidas…',
  'None of the library’s patterns is here.': 'Aquí no hay ningún patrón de la biblioteca.',
  'Let it run for a while and pause, or open a machine from the library.':
    'Déjalo correr un rato y haz una pausa, o abre una máquina de la biblioteca.',
  '{count} known {count|part|parts}, and nothing else.':
    '{count} {count|pieza conocida|piezas conocidas}, y nada más.',
  '{count} known {count|part|parts}, and {rest} other {rest|cell|cells}.':
    '{count} {count|pieza conocida|piezas conocidas} y {rest} {rest|célula|células} más.',
  'At generation {generation}. Choose a row to find it on the board.':
    'En la generación {generation}. Elige una fila para verla en el tablero.',
  Parts: 'Piezas',
  Streams: 'Corrientes',
  Circuit: 'Circuito',
  'Circuit, period {period}': 'Circuito, periodo {period}',
  Conduit: 'Conducto',
  'Gun, period {period}': 'Cañón, periodo {period}',
  'Stream, period {period}': 'Corriente, periodo {period}',
  'Irregular stream': 'Corriente irregular',
  'One by one': 'De uno en uno',
  '{number} of {count}': '{number} de {count}',
  'The previous one': 'El anterior',
  'The next one': 'El siguiente',
  'Only up to {limit} cells can be taken apart, and this has {cells}. Try a piece of it.':
    'Solo se pueden analizar hasta {limit} células, y aquí hay {cells}. Prueba con un trozo.',
  'This pattern is in too many far-flung pieces to be taken apart.':
    'Este patrón tiene demasiados trozos muy alejados entre sí para poder analizarlo.',
  'Where did this come from?': '¿De dónde salió esto?',
  'Show it again': 'Verlo otra vez',
  'Looking back…': 'Mirando atrás…',
  'It forms at generation {formed}. The cells that it comes from are picked out.':
    'Se forma en la generación {formed}. Se resaltan las células de las que procede.',
  'It is there from the start.': 'Está ahí desde el principio.',
};
