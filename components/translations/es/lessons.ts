export default {
  'Open {name}': 'Abrir {name}',
  'Each cell is alive or dead, and has eight neighbours. In every generation all the cells count their live neighbours, then change at once.':
    'Cada célula está viva o muerta y tiene ocho vecinas. En cada generación, todas cuentan sus vecinas vivas y cambian a la vez.',
  'Conway’s four rules: watch the ringed cell': 'Las cuatro reglas de Conway: mira la célula marcada',
  'Play examples': 'Reproducir los ejemplos',
  'Pause examples': 'Pausar los ejemplos',
  'Three ways for a pattern to end': 'Tres finales posibles para un patrón',
  'Petri works out the ending of any board ahead of the playback, and shows it at the top of the stats.':
    'Petri calcula el final de cualquier tablero antes de que llegue la reproducción y lo muestra al principio de las estadísticas.',
  'Next: alive': 'Vivirá',
  'Next: dead': 'Morirá',
  'Next: ?': 'Luego: ?',
  Loneliness: 'Soledad',
  'A live cell with fewer than two live neighbours dies.':
    'Una célula viva con menos de dos vecinas vivas muere.',
  Survival: 'Supervivencia',
  'A live cell with two or three live neighbours lives on.':
    'Una célula viva con dos o tres vecinas vivas sigue viva.',
  Overcrowding: 'Hacinamiento',
  'A live cell with more than three live neighbours dies.':
    'Una célula viva con más de tres vecinas vivas muere.',
  Birth: 'Nacimiento',
  'A dead cell with exactly three live neighbours comes alive.':
    'Una célula muerta con exactamente tres vecinas vivas nace.',
  'It dies out': 'Se extingue',
  'Sooner or later no cell is left.': 'Tarde o temprano no queda ninguna célula.',
  'It settles': 'Se estabiliza',
  'All that is left stays still, repeats or flies away.':
    'Todo lo que queda está quieto, se repite o se aleja volando.',
  'It grows for ever': 'Crece sin fin',
  'On an open plane, the cells can multiply without limit.':
    'En un plano abierto, las células pueden multiplicarse sin límite.',
};
