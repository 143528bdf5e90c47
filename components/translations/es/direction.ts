export default {
  'Label, frame and loop': 'Etiquetas, encuadre y bucle',
  'Box of {size} cells at {place}. {text}': 'Recuadro de {size} células en {place}. {text}',
  'Arrow from {place} to {tip}. {text}': 'Flecha de {place} a {tip}. {text}',
  'Label at {place}. {text}': 'Etiqueta en {place}. {text}',
  '{what} (generations {from} to {to})': '{what} (generaciones de {from} a {to})',
  '{what} (from generation {from})': '{what} (desde la generación {from})',
  'Marks on the board': 'Marcas en el tablero',
  'Back to the framed view': 'Volver al encuadre',
  'In {part}: {cause}': 'En {part}: {cause}',
  'Give an object with the fields {allowed}.': 'Indica un objeto con los campos {allowed}.',
  '“{name}” is not one of {allowed}.': '«{name}» no está entre {allowed}.',
  '“{name}” must be a number within ±2^53, not “{text}”.':
    '«{name}» debe ser un número dentro de ±2^53, no «{text}».',
  '“{name}” must be a whole number from {least} to 2^53, not “{text}”.':
    '«{name}» debe ser un número entero de {least} a 2^53, no «{text}».',
  'Give a rectangle of cells, a velocity, “fit” or “follow”, not “{text}”.':
    'Indica un rectángulo de células, una velocidad, «fit» o «follow», no «{text}».',
  'Give a generation, a range of generations or “period”, not “{text}”.':
    'Indica una generación, un intervalo de generaciones o «period», no «{text}».',
  'A mark is a “label”, a “box” or an “arrow”, not “{text}”.':
    'Una marca es «label», «box» o «arrow», no «{text}».',
  'The text is missing, or is not in quotation marks.': 'Falta el texto, o no está entre comillas.',
  'The marks must be a list of at most {limit}.': 'Las marcas deben ser una lista de {limit} como máximo.',
  'A velocity is two numbers of cells a generation, as in “velocity 1/4 -1/4”.':
    'Una velocidad son dos números de células por generación, como en «velocity 1/4 -1/4».',
  '“{text}” was not expected here. Put text in quotation marks.':
    'Aquí no se esperaba «{text}». Pon el texto entre comillas.',
  'This is not valid JSON: {cause}': 'Esto no es JSON válido: {cause}',
  'The library has no pattern called “{name}”, nor can it be read as one. {cause}':
    'La biblioteca no tiene ningún patrón llamado «{name}», y tampoco se puede leer como patrón. {cause}',
  'This pattern has no period to loop, so it plays on.':
    'Este patrón no tiene un periodo que repetir, así que sigue avanzando.',
  'Petri does not obey these commands of the viewer script: {commands}.':
    'Petri no obedece estas órdenes del guion del visor: {commands}.',
  'Pan and zoom to what readers should see, and then frame it.':
    'Desplaza y acerca hasta lo que deben ver los lectores, y luego encuádralo.',
  'Travel with the ship': 'Viajar con la nave',
  'Frame what is in sight': 'Encuadrar lo que se ve',
  'Remove the frame': 'Quitar el encuadre',
  'The loop must end after it begins.': 'El bucle debe terminar después de empezar.',
  Playback: 'Reproducción',
  'Loops one period': 'Repite un periodo',
  'Loops some generations': 'Repite unas generaciones',
  'Stops at a generation': 'Se detiene en una generación',
  'Goes on for ever': 'Sigue sin fin',
  'From generation': 'Desde la generación',
  'Goes back at': 'Vuelve en',
  'Tip’s x': 'x de la punta',
  'Tip’s y': 'y de la punta',
  'Press on the board to place the label.': 'Pulsa en el tablero para colocar la etiqueta.',
  'Drag on the board to draw the box.': 'Arrastra sobre el tablero para trazar el recuadro.',
  'Drag on the board from the arrow’s tail to its tip.':
    'Arrastra sobre el tablero desde la cola de la flecha hasta su punta.',
  Mark: 'Marca',
  Text: 'Texto',
  Done: 'Listo',
  'Place and generations': 'Lugar y generaciones',
  Label: 'Etiqueta',
  Box: 'Recuadro',
  Arrow: 'Flecha',
  'Add a label': 'Añadir una etiqueta',
  'Add a box': 'Añadir un recuadro',
  'Add an arrow': 'Añadir una flecha',
  'The labels, boxes and arrows that you add are listed here.':
    'Aquí aparecen las etiquetas, los recuadros y las flechas que añadas.',
  'Your marks': 'Tus marcas',
  Frame: 'Encuadre',
  Loop: 'Bucle',
  'For a page that allows no scripts': 'Para una página que no admite scripts',
  'Copy the script tag': 'Copiar la etiqueta script',
  'This format loses the script and the labels, or their place. RLE keeps them.':
    'Este formato pierde el guion y las etiquetas, o su posición. RLE los conserva.',
  'Only the first {limit} labels and arrows of the viewer script are shown.':
    'Solo se muestran las primeras {limit} etiquetas y flechas del guion del visor.',
};
