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
  'Every mark is right.': 'Todas las marcas son correctas.',
  'It settles at generation {since}, and {escaping} {escaping|ship flies|ships fly} off.':
    'Se estabiliza en la generación {since}, y {escaping} {escaping|nave se aleja|naves se alejan}.',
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
  '“{text}” is no area. Give x, y, a width and a height.':
    '«{text}» no es una zona. Indica x, y, el ancho y el alto.',
  '“{text}” is no goal. Try one like these: {examples}.':
    '«{text}» no es un objetivo. Prueba con uno como estos: {examples}.',
  'A link can hide only the future, as in hide=future.':
    'Un enlace solo puede ocultar el futuro, con hide=future.',
  'The rule and the edges are part of the task.': 'La regla y los bordes forman parte de la tarea.',
  'This task asks for a prediction, so the cells stay as they are.':
    'Esta tarea pide una predicción, así que las células no se tocan.',
  'The cells are part of the task. Leave the task first.':
    'Las células forman parte de la tarea. Antes sal de la tarea.',
  'A task is answered at its start. Press Reset first.':
    'Una tarea se responde en su inicio. Antes reinicia el tablero.',
  'Back at the start, where you can change your answer.':
    'De vuelta al inicio, donde puedes cambiar tu respuesta.',
  'Make your prediction and press Check. Then you can play it.':
    'Haz tu predicción y pulsa Comprobar. Después podrás ponerlo en marcha.',
  'Watch again': 'Ver de nuevo',
  Check: 'Comprobar',
  Task: 'Tarea',
  'Leave the task': 'Salir de la tarea',
  Hint: 'Pista',
  'Start over': 'Empezar de nuevo',
  '{size} cells at {place}': '{size} casillas en {place}',
  Target: 'Meta',
  'Forbidden area': 'Zona prohibida',
  Locked: 'Bloqueado',
  'Open to changes': 'Se puede cambiar',
  'How it ends is hidden until you have played it that far.':
    'El final está oculto hasta que el tablero llegue a él.',
  'Goal:': 'Objetivo:',
  'Solved!': '¡Resuelto!',
  'Not yet.': 'Todavía no.',
  'Undecided.': 'Sin decidir.',
  Result: 'Resultado',
  'Checking…': 'Comprobando…',
  'Your prediction': 'Tu predicción',
  'Dies out': 'Se extingue',
  'Stands still': 'Se queda quieto',
  Oscillates: 'Oscila',
  Travels: 'Viaja',
  'Cells left to add: {left} of {limit}.': 'Células por añadir: {left} de {limit}.',
  'Cells left to remove: {left} of {limit}.': 'Células por quitar: {left} de {limit}.',
  'Cells left to change: {left} of {limit}.': 'Células por cambiar: {left} de {limit}.',
  'Add as many cells as you like.': 'Añade tantas células como quieras.',
  'Remove as many cells as you like.': 'Quita tantas células como quieras.',
  'Change as many cells as you like.': 'Cambia tantas células como quieras.',
  'Your choice': 'Tu elección',
  Pieces: 'Piezas',
  Piece: 'Pieza',
  '{name}: {count} left': '{name}: quedan {count}',
  'Hidden for now': 'Oculto por ahora',
  'The task keeps this back until you have earned it.': 'La tarea lo oculta hasta que lo descubras tú.',
  'Include my answer': 'Incluir mi respuesta',
  '{cell}, marked': '{cell}, marcada',
  '{cell}, locked': '{cell}, bloqueada',
  '{cell}, wrong': '{cell}, errónea',
  '{cell}, missed': '{cell}, omitida',
  '{cell}, in the picture': '{cell}, en el dibujo',
  'Choose a cell to see its neighbours.': 'Elige una célula para ver sus vecinas.',
  'Live neighbours: {count}.': 'Vecinas vivas: {count}.',
  'Choose a cell of a piece to take it back.': 'Elige una célula de una pieza para retirarla.',
  'Choose a piece to place it.': 'Elige una pieza para colocarla.',
  'One cell left': 'Una casilla a la izquierda',
  'One cell up': 'Una casilla arriba',
  'One cell down': 'Una casilla abajo',
  'One cell right': 'Una casilla a la derecha',
  'Choose cells to mark them. Marked: {count}.': 'Elige casillas para marcarlas. Marcadas: {count}.',
  'This format loses the task. RLE keeps it.': 'Este formato pierde la tarea. RLE la conserva.',
  'At generation {generation} it differs from the picture.':
    'En la generación {generation} no coincide con el dibujo.',
  'It has {extra} {extra|cell|cells} too many (×).': 'Tiene {extra} {extra|célula|células} de más (×).',
  'It lacks {lacking} {lacking|cell|cells} (○).':
    'Le {lacking|falta|faltan} {lacking} {lacking|célula|células} (○).',
  '{extra} {extra|mark is|marks are} wrong (×).':
    'Hay {extra} {extra|marca equivocada|marcas equivocadas} (×).',
  'You missed {lacking} {lacking|cell|cells} (○).':
    'Te {lacking|falta|faltan} {lacking} {lacking|célula|células} por marcar (○).',
  'There is no live cell on the board.': 'No hay ninguna célula viva en el tablero.',
  'It travels {motion}.': 'Viaja {motion}.',
  'It changes until generation {since}, and then travels {motion}.':
    'Cambia hasta la generación {since} y luego viaja {motion}.',
  '{heading}, by {cells} {cells|cell|cells} in each generation':
    '{heading}, {cells} {cells|casilla|casillas} por generación',
  '{heading}, by {cells} {cells|cell|cells} in {period} {period|generation|generations}':
    '{heading}, {cells} {cells|casilla|casillas} cada {period} {period|generación|generaciones}',
  '{what} It flies {heading}.': '{what} Vuela {heading}.',
  'up and to the left': 'hacia arriba y a la izquierda',
  'straight up': 'hacia arriba',
  'up and to the right': 'hacia arriba y a la derecha',
  'to the left': 'hacia la izquierda',
  'to the right': 'hacia la derecha',
  'down and to the left': 'hacia abajo y a la izquierda',
  'straight down': 'hacia abajo',
  'down and to the right': 'hacia abajo y a la derecha',
  'The text is not shown, as it may give the answer away.':
    'El texto no se muestra, porque podría revelar la respuesta.',
  'Choose a piece again to move it.': 'Elige otra vez una pieza para moverla.',
};
