export default {
  Name: 'Nombre',
  Author: 'Autor',
  Comments: 'Comentarios',
  'Seed of the random fill': 'Semilla del relleno aleatorio',
  'About this pattern': 'Acerca de este patrón',
  'This pattern has no name, author or comments. You can name it when you save it to My patterns.':
    'Este patrón no tiene nombre, autor ni comentarios. Puedes ponerle nombre al guardarlo en Mis patrones.',
  'Copy as RLE': 'Copiar como RLE',
  'The browser did not allow Petri to use the clipboard. Copy this text yourself; the board is unchanged.':
    'El navegador no permitió a Petri usar el portapapeles. Copia tú este texto; el tablero no ha cambiado.',
  'The usual format. It keeps the rule, the board and the comments.':
    'El formato habitual. Conserva la regla, el tablero y los comentarios.',
  'Rows of 0 and 1, for a spreadsheet or a program.':
    'Filas de 0 y 1, para una hoja de cálculo o un programa.',
  'A picture of . and O that anyone can read, for small patterns.':
    'Un dibujo con . y O que cualquiera puede leer, para patrones pequeños.',
  'The coordinates of each live cell, which are easy for a program to read.':
    'Las coordenadas de cada célula viva, fáciles de leer para un programa.',
  'Golly’s format for huge patterns with repeated parts.':
    'El formato de Golly para patrones enormes con partes repetidas.',
  'A one-line name for a still life, an oscillator or a spaceship.':
    'Un nombre de una línea para una vida estática, un oscilador o una nave.',
  Download: 'Descargar',
  Format: 'Formato',
  Preview: 'Vista previa',
  'Writing…': 'Escribiendo…',
  'Drop the pattern to open it': 'Suelta el patrón para abrirlo',
  'RLE, plaintext, Life 1.05 and 1.06, Macrocell and more, gzipped or not.':
    'RLE, texto plano, Life 1.05 y 1.06, Macrocell y más, con gzip o sin él.',
  'Open a file…': 'Abrir un archivo…',
  'Paste or type a pattern…': 'Pegar o escribir un patrón…',
  'Save to My patterns…': 'Guardar en Mis patrones…',
  'Download…': 'Descargar…',
  'Paste or type a pattern': 'Pegar o escribir un patrón',
  'Put on the board': 'Poner en el tablero',
  'RLE, a picture of . and O, Life 1.05 or 1.06, Macrocell, an apgcode, rows of 0 and 1, or a share link.':
    'RLE, un dibujo con . y O, Life 1.05 o 1.06, Macrocell, un apgcode, filas de 0 y 1 o un enlace compartido.',
  Pattern: 'Patrón',
  'Reading the pattern…': 'Leyendo el patrón…',
  'Reading {name}…': 'Leyendo {name}…',
  'There are no live cells to copy.': 'No hay células vivas que copiar.',
  'The clipboard takes at most {limit} cells. Download the board instead.':
    'El portapapeles admite como máximo {limit} células. Descarga el tablero.',
  'Cut to the clipboard as RLE.': 'Cortado al portapapeles como RLE.',
  'Copied the selection as RLE.': 'Selección copiada como RLE.',
  'Copied the board as RLE.': 'Tablero copiado como RLE.',
  'The browser could not read it. It may be a folder, or have been moved.':
    'El navegador no pudo leerlo. Quizá sea una carpeta o se haya movido.',
  'The pattern has no live cells.': 'El patrón no tiene células vivas.',
  '{name} was not opened. {cause}': 'No se abrió {name}. {cause}',
  'A board holds one file, so only {name} was opened.':
    'En el tablero cabe un solo archivo, así que solo se abrió {name}.',
  'This address holds no board. Download the pattern that it leads to, and open the file.':
    'Esta dirección no contiene un tablero. Descarga el patrón al que lleva y abre el archivo.',
  'There is no text to paste. Copy a pattern, such as an RLE, first.':
    'No hay texto que pegar. Copia antes un patrón, por ejemplo un RLE.',
  'This pattern starts at generation {earliest}.': 'Este patrón empieza en la generación {earliest}.',
  'The last generation must not come before the first.':
    'La última generación no puede ser anterior a la primera.',
  'That is too many frames: the limit is {limit}.': 'Son demasiados fotogramas: el límite es {limit}.',
  'The GIF could not be made: {cause}': 'No se pudo crear el GIF: {cause}',
  'Make an animated GIF': 'Crear un GIF animado',
  'Save GIF': 'Guardar GIF',
  'First generation': 'Primera generación',
  'Last generation': 'Última generación',
  '{frames} {frames|frame|frames}. It loops cleanly, because the period is {period}.':
    '{frames} {frames|fotograma|fotogramas}. Se repite sin saltos, porque el periodo es {period}.',
  '{frames} {frames|frame|frames}.': '{frames} {frames|fotograma|fotogramas}.',
  'Making the GIF': 'Creando el GIF',
  'It plays at {rate} gen/s, slower than the board, because no GIF can play faster.':
    'Se reproduce a {rate} gen/s, más despacio que el tablero, porque ningún GIF puede ir más rápido.',
  'It plays at {rate} gen/s.': 'Se reproduce a {rate} gen/s.',
  'It shows the present view, in its colours.': 'Muestra la vista actual, con sus colores.',
  'Looking for a loop…': 'Buscando un bucle…',
  'Choose among {count} {count|pattern|patterns}': 'Elige entre {count} {count|patrón|patrones}',
  'Pattern {number}': 'Patrón {number}',
  'Needs the rule {rule}': 'Necesita la regla {rule}',
  'Cannot be read': 'No se puede leer',
  'No name matches. Try fewer letters.': 'Ningún nombre coincide. Prueba con menos letras.',
};
