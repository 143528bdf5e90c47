export default {
  'Use single keys, such as R and Space, as shortcuts': 'Usar teclas sueltas, como R y Espacio, como atajos',
  'On a Mac, ⌘ stands for Ctrl. Press Tab until the board is outlined to get the cell cursor.':
    'En un Mac, usa ⌘ en lugar de Ctrl. Para obtener el cursor de célula, pulsa Tab hasta que se resalte el tablero.',
  Author: 'Autor',
  Comments: 'Comentarios',
  'Seed of the random fill': 'Semilla del relleno aleatorio',
  'This pattern has no name, author or comments. You can name it when you save it to My patterns.':
    'Este patrón no tiene nombre, autor ni comentarios. Puedes ponerle nombre al guardarlo en Mis patrones.',
  'The browser did not allow Petri to use the clipboard. Copy this text yourself; the board is unchanged.':
    'El navegador no permitió a Petri usar el portapapeles. Copia tú este texto; el tablero no ha cambiado.',
  'The usual format. It keeps the rule, the board and the comments.':
    'El formato habitual. Conserva la regla, el tablero y los comentarios.',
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
  'Paste or type a pattern': 'Pegar o escribir un patrón',
  'Put on the board': 'Poner en el tablero',
  'RLE, a picture of . and O, Life 1.05 or 1.06, Macrocell, an apgcode, rows of 0 and 1, or a share link.':
    'RLE, un dibujo con . y O, Life 1.05 o 1.06, Macrocell, un apgcode, filas de 0 y 1 o un enlace compartido.',
  Pattern: 'Patrón',
  Cells: 'Células',
  'At the start': 'Al inicio',
  'At generation {generation}': 'En la generación {generation}',
  'This pattern starts at generation {earliest}.': 'Este patrón empieza en la generación {earliest}.',
  'The last generation must not come before the first.':
    'La última generación no puede ser anterior a la primera.',
  'That is too many frames: the limit is {limit}.': 'Son demasiados fotogramas: el límite es {limit}.',
  'The GIF could not be made: {cause}': 'No se pudo crear el GIF: {cause}',
  'Make an animated GIF': 'Crear un GIF animado',
  'Save GIF': 'Guardar GIF',
  'It shows the present view, with its colours and speed.':
    'Muestra la vista actual, con sus colores y su velocidad.',
  'First generation': 'Primera generación',
  'Last generation': 'Última generación',
  '{frames} {frames|frame|frames}. It loops cleanly, because the period is {period}.':
    '{frames} {frames|fotograma|fotogramas}. Se repite sin saltos, porque el periodo es {period}.',
  '{frames} {frames|frame|frames}.': '{frames} {frames|fotograma|fotogramas}.',
  'Making the GIF': 'Creando el GIF',
  'Saved “{name}” in the library, under My patterns.':
    'Se guardó «{name}» en la biblioteca, en Mis patrones.',
  'Save to My patterns': 'Guardar en Mis patrones',
  Save: 'Guardar',
  'It is kept in this browser only. Export My patterns from the library to have a copy.':
    'Solo se guarda en este navegador. Para tener una copia, exporta Mis patrones desde la biblioteca.',
  'Copied.': 'Copiado.',
  'The browser did not allow copying. Copy the text yourself.':
    'El navegador no permitió copiar. Copia tú el texto.',
  'Download the file…': 'Descargar el archivo…',
  'This board is too large for a link. Send the file instead.':
    'Este tablero es demasiado grande para un enlace. Envía el archivo.',
  'The link holds the whole board, cell for cell. Nothing is uploaded.':
    'El enlace contiene todo el tablero, célula por célula. No se sube nada.',
  'The link holds the whole board, and opens at generation {generation}. Nothing is uploaded.':
    'El enlace contiene todo el tablero y se abre en la generación {generation}. No se sube nada.',
  Link: 'Enlace',
  'Copy the link': 'Copiar el enlace',
  'This link has {count} {count|character|characters}, which is too long for many chat programs. The file is safer.':
    'Este enlace tiene {count} {count|carácter|caracteres}, demasiados para muchos programas de chat. El archivo es más seguro.',
  'For React, with the petri-life package': 'Para React, con el paquete petri-life',
  'Copy the JSX': 'Copiar el JSX',
  'This board is too large to write into JSX. Download it, and give the file’s text to the Board as its pattern.':
    'Este tablero es demasiado grande para escribirlo en JSX. Descárgalo y pasa el texto del archivo a Board en su propiedad pattern.',
  'For any other page': 'Para cualquier otra página',
  'Copy the iframe': 'Copiar el iframe',
  'Making the link…': 'Creando el enlace…',
  Embed: 'Insertar',
  Playing: 'Reproducción',
  'Start or pause': 'Iniciar o pausar',
  'Step back or forward': 'Paso atrás o adelante',
  'Slower or faster': 'Más lento o más rápido',
  'On the board': 'En el tablero',
  'Move the cursor; with Shift, by ten': 'Mover el cursor; con Mayús, de diez en diez',
  'Use the tool; again to finish': 'Usar la herramienta; otra vez para terminar',
  'Zoom in or out': 'Acercar o alejar',
  Editing: 'Edición',
  'Select all': 'Seleccionar todo',
  'Cut, copy, paste': 'Cortar, copiar, pegar',
  Rotate: 'Girar',
  Flip: 'Voltear',
  'Files and panels': 'Archivos y paneles',
  'Open a file': 'Abrir un archivo',
  'Born with this many neighbours': 'Nace con estas vecinas',
  'Survives with this many neighbours': 'Sobrevive con estas vecinas',
  Neighbourhood: 'Vecindad',
  'All eight': 'Las ocho',
  'Four sides (V)': 'Cuatro lados (V)',
  'Hexagonal (H)': 'Hexagonal (H)',
  States: 'Estados',
  'Named rules': 'Reglas con nombre',
  'Rule string': 'Notación de la regla',
  Apply: 'Aplicar',
  'This rule depends on direction, so toggles cannot show it.':
    'Esta regla depende de la dirección, así que los botones no pueden mostrarla.',
  'What leaves by one edge comes back by the opposite one.':
    'Lo que sale por un borde vuelve por el opuesto.',
  'Everything outside the board is dead.': 'Todo lo que queda fuera del tablero está muerto.',
  'There are no edges, so patterns can travel and grow for ever.':
    'No hay bordes, así que los patrones pueden viajar y crecer sin fin.',
  Edges: 'Bordes',
  Width: 'Ancho',
  Height: 'Alto',
  Resize: 'Cambiar',
  '{count} {count|cell|cells} would be cut off.':
    'Se {count|recortaría|recortarían} {count} {count|célula|células}.',
  'Make it fit': 'Hacer que quepa',
  'Cut off': 'Recortar',
};
