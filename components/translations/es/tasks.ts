export default {
  'A task has no field “{part}”.': 'Una tarea no tiene el campo «{part}».',
  'The task lacks “{part}”.': 'A la tarea le falta «{part}».',
  '“{part}” must be {expected}, not {text}.': '«{part}» debe ser {expected}, no {text}.',
  '“{part}” cannot be {text}.': '«{part}» no puede ser {text}.',
  'A task can deal with at most {limit} cells at once.':
    'Una tarea admite como máximo {limit} células a la vez.',
  'This answer does not belong to this task.': 'Esta respuesta no corresponde a esta tarea.',
  'You can add only {count} {count|cell|cells}. Take one back first.':
    'Solo puedes añadir {count} {count|célula|células}. Antes quita una de las tuyas.',
  'Choose a piece, and put it on empty cells.': 'Elige una pieza y ponla sobre casillas vacías.',
  'This task lets you add no cells.': 'En esta tarea no se pueden añadir células.',
  'You can remove only {count} {count|cell|cells}. Put one back first.':
    'Solo puedes quitar {count} {count|célula|células}. Antes devuelve una.',
  'This task lets you remove none of its cells.': 'En esta tarea no se pueden quitar las células dadas.',
  'You can change only {count} {count|cell|cells}. Change one back first.':
    'Solo puedes cambiar {count} {count|célula|células}. Antes deshaz un cambio.',
  'No “{name}” is left. Take one off the board first.':
    'No queda ninguna pieza «{name}». Antes retira una del tablero.',
  'This piece cannot be turned or flipped.': 'Esta pieza no se puede girar ni reflejar.',
  'Put it on empty cells.': 'Ponla sobre casillas vacías.',
  'At generation {generation}, {count} {count|cell is|cells are} alive.':
    'En la generación {generation} hay {count} {count|célula viva|células vivas}.',
  'It dies out at generation {since}.': 'Se extingue en la generación {since}.',
  'Petri cannot tell apart the objects that this leaves.':
    'Petri no logra distinguir los objetos que quedan.',
  'It leaves: {objects}.': 'Deja: {objects}.',
  'A cell enters the target at generation {generation}.':
    'Una célula entra en la meta en la generación {generation}.',
  'A cell enters the forbidden area at generation {generation}.':
    'Una célula entra en la zona prohibida en la generación {generation}.',
  'No cell enters the target by generation {by}.':
    'Ninguna célula entra en la meta hasta la generación {by}.',
  'No cell enters the forbidden area up to generation {by}.':
    'Ninguna célula entra en la zona prohibida hasta la generación {by}.',
  'At generation {generation} it matches the picture.':
    'En la generación {generation} coincide con el dibujo.',
  'At generation {generation} it differs from the picture. Extra cells: {extra}. Missing: {lacking}.':
    'En la generación {generation} no coincide con el dibujo. Células de más: {extra}. De menos: {lacking}.',
  'Every mark is right.': 'Todas las marcas son correctas.',
  'Marked in error: {extra}. Not marked: {lacking}.': 'Marcadas por error: {extra}. Sin marcar: {lacking}.',
  'It settles at generation {since}, and {escaping} {escaping|ship flies|ships fly} off.':
    'Se estabiliza en la generación {since}, y {escaping} {escaping|nave se aleja|naves se alejan}.',
  'It travels: {motion}.': 'Viaja: {motion}.',
  'It changes until generation {since}, and then travels: {motion}.':
    'Cambia hasta la generación {since} y luego viaja: {motion}.',
  'It never changes.': 'No cambia nunca.',
  'It changes until generation {since}, and then stands still.':
    'Cambia hasta la generación {since} y luego se queda quieto.',
  'It repeats with period {period}.': 'Se repite con periodo {period}.',
  'It changes until generation {since}, and then repeats with period {period}.':
    'Cambia hasta la generación {since} y luego se repite con periodo {period}.',
  'It grows for ever.': 'Crece sin fin.',
  'After {searched} {searched|generation|generations}, Petri cannot yet tell how it ends.':
    'Tras {searched} {searched|generación|generaciones}, Petri aún no sabe cómo acaba.',
  'and others': 'y otros',
  'It ends as a still life.': 'Acaba como una vida estática.',
  'It oscillates from the start.': 'Oscila desde el principio.',
  'It ends as an oscillator.': 'Acaba como un oscilador.',
  'It ends as an oscillator of period {period}.': 'Acaba como un oscilador de periodo {period}.',
  'It is a spaceship.': 'Es una nave espacial.',
  'It ends as a spaceship.': 'Acaba como una nave espacial.',
  '{what} Its heading is {arrow}.': '{what} Su rumbo es {arrow}.',
  'Live cells at generation {generation}: {count}.': 'Células vivas en la generación {generation}: {count}.',
  'It dies out.': 'Se extingue.',
  'It dies out by generation {by}.': 'Se extingue como muy tarde en la generación {by}.',
  'Some cell is alive at generation {generation}.': 'Queda alguna célula viva en la generación {generation}.',
  'It neither dies out nor settles before generation {generation}.':
    'No se extingue ni se estabiliza antes de la generación {generation}.',
  'It leaves {count} × {name}, and nothing else.': 'Deja {count} × {name}, y nada más.',
  'It leaves at least {count} × {name}.': 'Deja al menos {count} × {name}.',
  'A cell enters the target by generation {by}.':
    'Una célula entra en la meta como muy tarde en la generación {by}.',
  'Mark the live cells that will survive.': 'Marca las células vivas que sobrevivirán.',
  'Mark the empty cells where one will be born.': 'Marca las casillas vacías donde nacerá una célula.',
  'Mark every cell that will be alive in the next generation.':
    'Marca todas las células que estarán vivas en la siguiente generación.',
  'Choose how it will end.': 'Elige cómo acabará.',
  'Say at which generation it dies out or settles, to within {tolerance}.':
    'Di en qué generación se extingue o se estabiliza, con un margen de {tolerance}.',
  'Say at which generation it dies out or settles.': 'Di en qué generación se extingue o se estabiliza.',
};
