export default {
  // Shared controls and the frame of a page
  'Open in Petri': 'Abrir en Petri',
  'Colour cells': 'Color de las células',
  Plain: 'Liso',
  'By age, with trails': 'Edad y estela',
  Palette: 'Paleta',
  Ember: 'Brasa',
  Ocean: 'Océano',
  Ink: 'Tinta',
  'Safe for colour blindness': 'Apta para daltonismo',
  'Grid lines': 'Cuadrícula',
  Cells: 'Células',
  'At the start': 'Al inicio',
  'At generation {generation}': 'En la generación {generation}',
  'Your board could not be saved, so reloading would lose it. Download it first.':
    'No se pudo guardar tu tablero, así que al recargar se perdería. Descárgalo antes.',
  'Reload anyway': 'Recargar de todos modos',
  'A new version of Petri is ready.': 'Hay una nueva versión de Petri.',
  Reload: 'Recargar',
  'The browser’s storage is full, so your latest changes were not kept. Download what you need, or free some space.':
    'El almacenamiento del navegador está lleno, así que tus últimos cambios no se guardaron. Descarga lo que necesites o libera espacio.',
  'The browser is blocking storage, so nothing will be kept after you leave. Download what you need.':
    'El navegador bloquea el almacenamiento, así que no se conservará nada cuando salgas. Descarga lo que necesites.',
  '{title}: saved by a newer Petri, so left untouched. Reload the page to update.':
    '{title}: la copia es de un Petri más reciente, así que queda intacta. Recarga la página para actualizar.',
  '{title}: the saved copy is damaged. It has been kept, and Petri starts afresh.':
    '{title}: la copia guardada está dañada. Se ha conservado, y Petri empieza de cero.',

  // The board
  'Zoom in to draw.': 'Acércate para dibujar.',
  'To draw on this generation, choose “Edit from here”.':
    'Para dibujar en esta generación, elige «Editar desde aquí».',
  'The rule must be text or a Rule. To use a function, pass it through ruleFromFunction.':
    'La regla debe ser texto o un Rule. Para usar una función, pásala por ruleFromFunction.',
  'The pattern must be text, a file’s bytes or a World.':
    'El patrón debe ser texto, los bytes de un archivo o un World.',
  'setWorld needs a World, such as the one that readPattern gives.':
    'setWorld necesita un World, como el que da readPattern.',
  'The board could not be loaded: {cause}': 'No se pudo cargar el tablero: {cause}',
  'Filling the board…': 'Rellenando el tablero…',
  'The speed must be a number above 0, “max” or “exponential”, not {text}.':
    'La velocidad debe ser un número mayor que 0, «max» o «exponential», no {text}.',
  '“{name}” must be one of {choices}, not “{text}”.':
    '«{name}» debe ser uno de estos valores: {choices}; no «{text}».',
  '“{name}” must be a number, not “{text}”.': '«{name}» debe ser un número, no «{text}».',
  '“{address}” could not be fetched: the server answered {status}.':
    'No se pudo descargar «{address}»: el servidor respondió {status}.',
  '“{address}” could not be fetched. Its server is out of reach, or does not let other sites read it (CORS).':
    'No se pudo descargar «{address}». Su servidor no responde o no permite que otros sitios lo lean (CORS).',

  // Playback and settings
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

  // Rules and worlds
  'The pattern is {size} and does not fit on the {board} board. Enlarge the board or use the plane.':
    'El patrón mide {size} y no cabe en el tablero de {board}. Agranda el tablero o usa el plano.',
  'The rule {rule} has no state {state}.': 'La regla {rule} no tiene el estado {state}.',
  'The cache limit must be a whole number of bytes from 4 MiB to 2 GiB, not {text}.':
    'El límite de la caché debe ser un número entero de bytes entre 4 MiB y 2 GiB, no {text}.',
  'The pattern needs more memory than the engine can have: its cache is limited to {limit} MiB.':
    'El patrón necesita más memoria de la que puede usar el motor: su caché está limitada a {limit} MiB.',
  'The {size} pattern does not fit at {at}: it would cross the edge of the {board} board.':
    'El patrón de {size} no cabe en {at}: cruzaría el borde del tablero de {board}.',
  'The cell {x},{y} is off the board: x runs from 0 to {lastX} and y from 0 to {lastY}.':
    'La célula {x},{y} está fuera del tablero: x va de 0 a {lastX}, e y de 0 a {lastY}.',
  'The pattern does not fit on a board of that size. Make the board larger, or use the plane.':
    'El patrón no cabe en un tablero de ese tamaño. Agranda el tablero o usa el plano.',
  'This cell will be born.': 'Esta célula nacerá.',
  'This cell stays dead.': 'Esta célula seguirá muerta.',
  'This cell is dying.': 'Esta célula se está muriendo.',
  'This cell will survive.': 'Esta célula sobrevivirá.',
  'This cell will die.': 'Esta célula morirá.',
  'Whatever its neighbours do, it fades for {steps} more {steps|generation|generations}.':
    'Hagan lo que hagan sus vecinas, se apaga durante {steps} {steps|generación|generaciones} más.',
  'It has {count} live {count|neighbour|neighbours}, and this rule goes by exactly where they stand.':
    'Tiene {count} {count|vecina viva|vecinas vivas}, y en esta regla cuenta su posición exacta.',
  'It has {count} live {count|neighbour|neighbours} in the arrangement “{term}”, and this rule goes by the arrangement.':
    'Tiene {count} {count|vecina viva|vecinas vivas} en la disposición «{term}», y en esta regla cuenta la disposición.',
  '{others} or {last}': '{others} o {last}',
  'Under this rule no cell is ever born.': 'Con esta regla nunca nace ninguna célula.',
  'It has {count} live {count|neighbour|neighbours}. A birth needs {allowed}.':
    'Tiene {count} {count|vecina viva|vecinas vivas}. Para nacer necesita {allowed}.',
  'Under this rule no cell ever survives.': 'Con esta regla nunca sobrevive ninguna célula.',
  'It has {count} live {count|neighbour|neighbours}, which is too few. Survival needs {allowed}.':
    'Tiene {count} {count|vecina viva|vecinas vivas}: muy pocas. Para sobrevivir necesita {allowed}.',
  'It has {count} live {count|neighbour|neighbours}, which is too many. Survival needs {allowed}.':
    'Tiene {count} {count|vecina viva|vecinas vivas}: demasiadas. Para sobrevivir necesita {allowed}.',
  'It has {count} live {count|neighbour|neighbours}. Survival needs {allowed}.':
    'Tiene {count} {count|vecina viva|vecinas vivas}. Para sobrevivir necesita {allowed}.',
  'That line is too long: the limit is {limit} cells.':
    'Esa línea es demasiado larga: el límite es de {limit} células.',
  'Generation {text} is too large: the limit is 1e200.':
    'La generación {text} es demasiado grande: el límite es 1e200.',
  '“{text}” is not a generation. Give a whole number from 0, such as 5206, 1e12 or 2^40.':
    '«{text}» no es una generación. Escribe un número entero desde 0, como 5206, 1e12 o 2^40.',
  'The rule “{rule}” counts {count} neighbours, but a cell has only {most}.':
    'La regla «{rule}» cuenta {count} vecinas, pero una célula solo tiene {most}.',
  'In the rule “{rule}”, “{term}” is not an arrangement of neighbours in Hensel notation.':
    'En la regla «{rule}», «{term}» no es una disposición de vecinas en la notación de Hensel.',
  'a Margolus rule': 'una regla de Margolus',
  'a triangular rule': 'una regla triangular',
  'an alternating rule': 'una regla alternante',
  'The rule is empty. Write one like B3/S23.': 'La regla está vacía. Escribe una como B3/S23.',
  '“{rule}” is {family}, which Petri does not run.': '«{rule}» es {family}, que Petri no admite.',
  '“{rule}” is not a rule that Petri knows. Write one like B3/S23, B2-a/S12 or 345/2/4.':
    '«{rule}» no es una regla que Petri conozca. Escribe una como B3/S23, B2-a/S12 o 345/2/4.',
  'The rule “{rule}” must have from 2 to {limit} states.':
    'La regla «{rule}» debe tener entre 2 y {limit} estados.',
  'The rule “{rule}” has B0, which a Generations rule cannot have.':
    'La regla «{rule}» tiene B0, que no se permite en una regla Generations.',
  'A rule function must return 0 or 1, but it returned {answer} for state {state} with neighbours {neighbours}.':
    'Una función de regla debe devolver 0 o 1, pero devolvió {answer} para el estado {state} con las vecinas {neighbours}.',
  'The density must be from 0 to 1, not {text}.': 'La densidad debe estar entre 0 y 1, no ser {text}.',
  'The seed must be a whole number from 0 to 4294967295, not {text}.':
    'La semilla debe ser un número entero entre 0 y 4294967295, no {text}.',
  'The width': 'El ancho',
  'The height': 'El alto',
  '{side} must be a whole number from 1 to {limit}, not “{text}”.':
    '{side} debe ser un número entero entre 1 y {limit}, no «{text}».',
  '{side} must be at least 1, not {text}.': '{side} debe ser al menos 1, no {text}.',
  '{side} {text} is too large: the limit is {limit} cells.':
    '{side} {text} es demasiado grande: el límite es de {limit} células.',
  'The topology must be torus, walls or plane, not “{text}”.':
    'La topología debe ser torus, walls o plane, no «{text}».',
  'The rule’s suffix “:{text}” is not a bounded grid. Write it like :T40,30 or :P40,30.':
    'El sufijo «:{text}» de la regla no es una cuadrícula acotada. Escríbelo como :T40,30 o :P40,30.',
  'The rule {rule} has B0, which would fill the infinite plane at once. Run it on a torus or within walls.':
    'La regla {rule} tiene B0, que llenaría de golpe el plano infinito. Úsala en un toro o entre paredes.',
  'The pattern is too wide to run: the limit is 2^{limit} cells.':
    'El patrón es demasiado ancho para ejecutarlo: el límite es de 2^{limit} células.',
  'The engine stopped and could not be restarted ({cause}). Your board is unchanged.':
    'El motor se detuvo y no se pudo reiniciar ({cause}). Tu tablero no ha cambiado.',
  Dead: 'Muerta',
  Alive: 'Viva',
  'Dying, stage {stage}': 'Moribunda, fase {stage}',
  'Petri knows no surface called “{text}”.': 'Petri no conoce ninguna superficie llamada «{text}».',
  'The rule “{rule}” cannot have “{part}” there. Write it like R5,C0,S33-57,B34-45,NM.':
    'La regla «{rule}» no puede llevar «{part}» ahí. Escríbela como R5,C0,S33-57,B34-45,NM.',
  'In the rule “{rule}”, the counts {span} run backwards.':
    'En la regla «{rule}», el intervalo {span} está al revés.',
  'The rule “{rule}” lacks its {letter} part. Write it like R5,C0,S33-57,B34-45,NM.':
    'A la regla «{rule}» le falta la parte {letter}. Escríbela como R5,C0,S33-57,B34-45,NM.',
  'The rule “{rule}” has no neighbourhood that Petri knows. After N comes one of {shapes}, or W or @ with hexadecimal digits.':
    'Petri no conoce la vecindad de la regla «{rule}». Tras N va uno de los signos {shapes}, o bien W o @ con dígitos hexadecimales.',
  'In the rule “{rule}”, the number of digits after N{letter} must be {wanted}, not {count}.':
    'En la regla «{rule}», el número de dígitos tras N{letter} debe ser {wanted}, no {count}.',
  'The rule “{rule}” needs one state weight for each state, {states} in all.':
    'La regla «{rule}» necesita un peso por cada estado, {states} en total.',
  'The range of the rule “{rule}” must be from 1 to {limit}.':
    'El radio de la regla «{rule}» debe estar entre 1 y {limit}.',
  'The counts in the rule “{rule}” can be at most {limit}.':
    'Los recuentos de la regla «{rule}» no pueden pasar de {limit}.',
  'A range of {range} on a board of {board} takes {size} MiB, and the limit is {limit} MiB.':
    'Un radio de {range} en un tablero de {board} ocupa {size} MiB, y el límite es de {limit} MiB.',

  // Editing
  Delete: 'Eliminar',
  Place: 'Colocar',
  'Choose a cell to see why it will live or die.': 'Elige una célula para ver por qué vivirá o morirá.',
  'Placing a pattern': 'Colocando un patrón',
  'Click the board to place it. Shift-click places several.':
    'Haz clic en el tablero para colocarlo. Con Mayús, colocas varios.',
  'Drag it into position.': 'Arrástralo a su sitio.',
  'Switch to the plane': 'Pasar al plano',
  'Clear first': 'Vaciar antes',
  'Open alone': 'Abrir aparte',
  '{axis} must be a whole number.': '{axis} debe ser un número entero.',
  'This {size} pattern does not fit on the board.': 'Este patrón de {size} no cabe en el tablero.',
  'It does not fit here: it crosses the edge of the board.': 'Aquí no cabe: cruza el borde del tablero.',
  Selection: 'Selección',
  '{size}, drag to move': '{size}, arrastra para mover',
  Copy: 'Copiar',
  Cut: 'Cortar',
  'Fill at random': 'Rellenar al azar',
  Deselect: 'Quitar la selección',
  'Rotate left': 'Girar a la izquierda',
  'Rotate right': 'Girar a la derecha',
  'Flip left to right': 'Voltear en horizontal',
  'Flip top to bottom': 'Voltear en vertical',

  // Shortcuts
  'Use single keys, such as R and Space, as shortcuts': 'Usar teclas sueltas, como R y Espacio, como atajos',
  'On a Mac, ⌘ stands for Ctrl. Press Tab until the board is outlined to get the cell cursor.':
    'En un Mac, usa ⌘ en lugar de Ctrl. Para obtener el cursor de célula, pulsa Tab hasta que se resalte el tablero.',
  'Save to My patterns': 'Guardar en Mis patrones',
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

  // Statistics and fate
  'The effort must be a number above 0, not “{text}”.':
    'El esfuerzo debe ser un número mayor que 0, no «{text}».',

  // Files and pictures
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

  // Links and sharing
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
  'The library has no pattern called “{name}”. Open the library to search for it.':
    'La biblioteca no tiene ningún patrón llamado «{name}». Ábrela para buscarlo.',
  '{first} {second}': '{first} {second}',
  'This link is cut off: its end is missing. Copy all of it, or ask for the file.':
    'Este enlace está cortado: le falta el final. Cópialo entero o pide el archivo.',
  'This link was made by a newer version of Petri. Reload the page to update, then open it again.':
    'Este enlace se creó con una versión más reciente de Petri. Recarga la página para actualizar y vuelve a abrirlo.',
  'This link was altered on its way, so it cannot be opened. Ask for it again, or for the file.':
    'Este enlace se alteró por el camino y no se puede abrir. Pídelo otra vez o pide el archivo.',
  'The pattern is too large: the limit is {limit} MiB.':
    'El patrón es demasiado grande: el límite es {limit} MiB.',
  '“{key}” does not belong in this link. It may have one of pattern, rle and apgcode, with a rule and a generation.':
    '«{key}» sobra en este enlace. Puede llevar uno entre pattern, rle y apgcode, con una regla y una generación.',
  'A link needs exactly one of pattern, rle and apgcode, as in #pattern=glider.':
    'Un enlace necesita exactamente uno entre pattern, rle y apgcode, como en #pattern=glider.',
  'The link asks for generation {generation}, but its pattern starts at generation {start}.':
    'El enlace pide la generación {generation}, pero su patrón empieza en la generación {start}.',

  // Reading and writing patterns
  'This is binary data, such as an image, and not a pattern in a text format.':
    'Son datos binarios, como una imagen, y no un patrón en formato de texto.',
  'The gzip file is damaged or cut short.': 'El archivo gzip está dañado o incompleto.',
  'The text mentions the rule {rule}, but the pattern does not state it, so it runs under Life.':
    'El texto menciona la regla {rule}, pero el patrón no la declara, así que se ejecuta con Life.',
  'The pattern is too large for the memory at hand.':
    'El patrón es demasiado grande para la memoria disponible.',
  'The apgcode “{code}” holds no cells: only xs, xp and xq codes do.':
    'El apgcode «{code}» no contiene células: solo las contienen los códigos xs, xp y xq.',
  'The apgcode is too long: the limit is {limit} characters.':
    'El apgcode es demasiado largo: el límite es de {limit} caracteres.',
  'The apgcode “{code}” is cut off, broken across lines or mistyped.':
    'El apgcode «{code}» está cortado, partido en varias líneas o mal escrito.',
  'The pattern crossed the edge of its board, so it was moved onto it.':
    'El patrón cruzaba el borde de su tablero, así que se movió dentro.',
  'The input is empty: there is no pattern in it.': 'La entrada está vacía: no contiene ningún patrón.',
  'This node refers to node {node}, which is not an earlier node of half its size.':
    'Este nodo remite al nodo {node}, que no es un nodo anterior de la mitad de su tamaño.',
  'This empty row could be dead cells or a gap. Fill it with 0 or remove it.':
    'Esta fila vacía podría ser de células muertas o una separación. Rellénala con 0 o quítala.',
  'The empty lines between the rows were left out.': 'Se omitieron las líneas vacías entre las filas.',
  'A matrix holds only 0 and 1, not “{text}”. For a list of coordinates, put #Life 1.06 above it.':
    'Una matriz solo contiene 0 y 1, no «{text}». Si es una lista de coordenadas, pon #Life 1.06 encima.',
  'The first column was taken as labels.': 'La primera columna se tomó como etiquetas.',
  'This row is {length} long, but the first is {width}.':
    'Esta fila mide {length}, pero la primera mide {width}.',
  'The pattern is too large: the limit is 2^{limit} cells across.':
    'El patrón es demasiado grande: el límite es de 2^{limit} células de lado.',
  'The pattern has too many live cells: the limit here is {limit}.':
    'El patrón tiene demasiadas células vivas: aquí el límite es {limit}.',
  'The spaces here could be dead cells or layout. Write dead cells as dots.':
    'Estos espacios podrían ser células muertas o simple separación. Escribe las células muertas como puntos.',
  'Every other line is empty, and each was read as a dead row.':
    'Una de cada dos líneas está vacía, y cada una se leyó como una fila muerta.',
  'A count must be 1 or more, and be followed by what it repeats.':
    'Un número de repeticiones debe ser 1 o más e ir seguido de lo que repite.',
  'The header gives a width of {stated}, but a row is {width} long. The text may have been altered.':
    'La cabecera indica un ancho de {stated}, pero una fila mide {width}. Puede que el texto se haya alterado.',
  'The history states were dropped, and only the live cells kept.':
    'Se descartaron los estados de historial y solo se conservaron las células vivas.',
  'The rule {rule} has no state {state}. Such cells are dead now, so the pattern may run differently.':
    'La regla {rule} no tiene el estado {state}. Esas células están ahora muertas, así que el patrón puede evolucionar de otro modo.',
  'The pattern ends too soon. It may have been cut off.':
    'El patrón termina demasiado pronto. Puede que esté cortado.',
  '“{text}” was taken as a comment.': '«{text}» se tomó como comentario.',
  'Another pattern starts here. Only the first was read.':
    'Aquí empieza otro patrón. Solo se leyó el primero.',
  '“{text}” does not belong in this pattern.': '«{text}» no puede aparecer en este patrón.',
  '{format} cannot hold the rule {rule}: other programs will assume Life. RLE keeps it.':
    '{format} no puede guardar la regla {rule}: otros programas supondrán que es Life. RLE la conserva.',
  '{format} cannot hold dying states: only live cells are written. RLE keeps them.':
    '{format} no puede guardar estados moribundos: solo se escriben las células vivas. RLE los conserva.',
  '{format} cannot hold the board’s edges: it will open on the plane. RLE keeps them.':
    '{format} no puede guardar los bordes del tablero: se abrirá en el plano. RLE los conserva.',
  'Petri does not write the format “{format}”.': 'Petri no escribe el formato «{format}».',
  'An apgcode holds only two states. Use RLE or Macrocell.':
    'Un apgcode solo admite dos estados. Usa RLE o Macrocell.',
  'Only a still life, oscillator or spaceship has an apgcode, up to period {period}, {cells} cells and {side} cells a side. Use RLE.':
    'Solo tienen apgcode las vidas estáticas, los osciladores y las naves, hasta periodo {period}, {cells} células y {side} células de lado. Usa RLE.',
  'The pattern is too large to write cell by cell: the limits are {cells} cells and {size} MiB. Use Macrocell.':
    'El patrón es demasiado grande para escribirlo célula por célula: los límites son {cells} células y {size} MiB. Usa Macrocell.',
  'Line {line}, column {column}: {cause}': 'Línea {line}, columna {column}: {cause}',
  'Some text is not UTF-8, and its letters were lost. Save the file as UTF-8 to keep them.':
    'Parte del texto no está en UTF-8 y sus letras se han perdido. Guarda el archivo como UTF-8 para conservarlas.',
  'This text is not UTF-8. Save the file as UTF-8 and open it again.':
    'Este texto no está en UTF-8. Guarda el archivo como UTF-8 y ábrelo de nuevo.',
  'An apgcode names the object, so it will open in another phase or direction. RLE keeps them.':
    'Un apgcode nombra el objeto, así que se abrirá en otra fase o dirección. RLE las conserva.',
  'No pattern was found. The formats are RLE, plaintext, Life 1.05 and 1.06, Macrocell, MCell, dblife, apgcode and a matrix of 0 and 1.':
    'No se encontró ningún patrón. Los formatos son RLE, texto plano, Life 1.05 y 1.06, Macrocell, MCell, dblife, apgcode y una matriz de 0 y 1.',
  'Petri does not run MCell’s “{game}” rules.': 'Petri no ejecuta las reglas «{game}» de MCell.',
  'MCell’s diversities, such as noise and black holes, were left out.':
    'Se han omitido las perturbaciones de MCell, como el ruido y los agujeros negros.',
  'Golly may store the cells of a B0 rule inverted. Petri takes them as written, so the pattern may run differently.':
    'Golly puede guardar invertidas las células de una regla B0. Petri las toma tal como están escritas, así que el patrón puede evolucionar de otro modo.',

  // Saving
  'Earlier boards': 'Tableros anteriores',
  'Your latest unsaved work, from before you opened a link or a file, and from other tabs and visits.':
    'Tu último trabajo sin guardar: de antes de abrir un enlace o un archivo, y de otras pestañas y visitas.',
  'Unnamed board': 'Tablero sin nombre',
  'Deleted “{name}”.': 'Se eliminó «{name}».',
  'Save this board…': 'Guardar este tablero…',
  'Import…': 'Importar…',
  'Export all': 'Exportar todo',
  'Bring it back': 'Recuperar',
  'Saved patterns that are damaged or come from a newer Petri: {count}. They are left untouched, and an export includes them.':
    'Patrones guardados que están dañados o vienen de un Petri más reciente: {count}. Quedan intactos y se incluyen al exportar.',
  'Nothing here yet. Save a board that you like, and it stays in this browser.':
    'Aún no hay nada. Guarda un tablero que te guste y se quedará en este navegador.',
  'Saved patterns': 'Patrones guardados',
  Rename: 'Renombrar',
  'Rename the pattern': 'Renombrar el patrón',
  'Give the pattern a name.': 'Ponle un nombre al patrón.',
  'Saved “{name}” in the library, under My patterns.':
    'Se guardó «{name}» en la biblioteca, en Mis patrones.',
  Save: 'Guardar',
  'It is kept in this browser only. Export My patterns from the library to have a copy.':
    'Solo se guarda en este navegador. Para tener una copia, exporta Mis patrones desde la biblioteca.',
  '{count} {count|cell|cells}': '{count} {count|célula|células}',
  'Its cells are damaged and cannot be opened.': 'Sus células están dañadas y no se pueden abrir.',
  'The saved cells are missing.': 'Faltan las células guardadas.',
  'The file is too large: the limit is {limit} MiB.':
    'El archivo es demasiado grande: el límite es {limit} MiB.',
  'This file was exported by a newer Petri. Reload the page to update, then import it again.':
    'Este archivo se exportó con un Petri más reciente. Recarga la página para actualizar y vuelve a importarlo.',
  '{name} is not an export of My patterns, or it is damaged. Nothing was imported.':
    '{name} no es una exportación de Mis patrones, o está dañado. No se importó nada.',
  'Imported {count} {count|pattern|patterns}. Already in My patterns: {present}.':
    'Se {count|importó|importaron} {count} {count|patrón|patrones}. Ya estaban en Mis patrones: {present}.',
  'Imported {count} {count|pattern|patterns}.':
    'Se {count|importó|importaron} {count} {count|patrón|patrones}.',
  '{outcome} These entries of the file could not be read: {places}.':
    '{outcome} No se pudieron leer estas entradas del archivo: {places}.',
  'Board preferences': 'Preferencias del tablero',
  'Your board was saved by a newer Petri, so it is left untouched. Reload the page to update.':
    'Tu tablero se guardó con un Petri más reciente, así que queda intacto. Recarga la página para actualizar.',
  'Your saved board is damaged and cannot be opened. It has been left as it is.':
    'Tu tablero guardado está dañado y no se puede abrir. Se ha dejado como estaba.',
  'Your board': 'Tu tablero',
  'Deleted patterns: {count}': 'Patrones eliminados: {count}',
  'Restore “{name}”': 'Recuperar «{name}»',
  'Delete “{name}” for good': 'Eliminar «{name}» para siempre',
  'Delete for good': 'Eliminar para siempre',
  'There are no live cells to save. Draw or open a pattern first.':
    'No hay células vivas que guardar. Dibuja o abre un patrón primero.',
  'Not saved': 'Sin guardar',
  'This browser may clear My patterns when it is short of space, or after a week without a visit. Export them to keep a copy.':
    'Este navegador puede borrar Mis patrones si le falta espacio o tras una semana sin visitas. Expórtalos para tener una copia.',
  'The board that you left could not be saved. Until this tab closes, it is in the library, under My patterns.':
    'No se pudo guardar el tablero que dejaste. Hasta que cierres esta pestaña, está en la biblioteca, en Mis patrones.',
  'Export a copy': 'Exportar una copia',
  'New board': 'Tablero nuevo',
  'Next board': 'Tablero siguiente',
  'Open boards': 'Tableros abiertos',
  'Board {number}': 'Tablero {number}',
  'Duplicate this board': 'Duplicar este tablero',
  'Close “{title}”': 'Cerrar «{title}»',
  Reopen: 'Volver a abrir',
  'Closed “{title}”. Earlier boards are in the library, under My patterns.':
    'Se cerró «{title}». Los tableros anteriores están en la biblioteca, en Mis patrones.',

  // Lessons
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

  // The library
  'Found by {discoverer} in {year}.': 'Descubierto por {discoverer} en {year}.',
  'Found by {discoverer}.': 'Descubierto por {discoverer}.',
  'Found in {year}.': 'Descubierto en {year}.',
  'Made for {rule}. Open switches to that rule; Place keeps the board’s.':
    'Hecho para {rule}. «Abrir» cambia a esa regla; «Colocar» mantiene la del tablero.',
  'Add it to the present board': 'Añadirlo al tablero actual',
  'Replace the board with this pattern alone': 'Sustituir el tablero por este patrón',
  Open: 'Abrir',
  'Pattern library': 'Biblioteca de patrones',
  'Loading the library…': 'Cargando la biblioteca…',
  'The library could not be loaded. Check your connection, then try again or reload the page.':
    'No se pudo cargar la biblioteca. Comprueba tu conexión y reintenta o recarga la página.',
  'Try again': 'Reintentar',
  'My patterns': 'Mis patrones',
  'Search patterns': 'Buscar patrones',
  'Search {count} {count|pattern|patterns}': 'Buscar entre {count} {count|patrón|patrones}',
  Shelves: 'Secciones',
  '{count} {count|pattern|patterns} found.': '{count} {count|patrón encontrado|patrones encontrados}.',
  'Nothing matches “{query}”. Try a name, a discoverer or a period, or choose a shelf.':
    'Nada coincide con «{query}». Prueba con un nombre, un descubridor o un periodo, o elige una sección.',
  'Search results': 'Resultados de la búsqueda',

  // The catalogue
  'Still lifes': 'Vidas estáticas',
  'Shapes in which no cell is born and none dies.': 'Formas en las que no nace ni muere ninguna célula.',
  Oscillators: 'Osciladores',
  'They return to the same shape in the same place, again and again.':
    'Vuelven a la misma forma en el mismo sitio, una y otra vez.',
  Spaceships: 'Naves',
  'They return to the same shape in a new place. The speed c is one cell a generation.':
    'Vuelven a la misma forma en otro sitio. La velocidad c es una célula por generación.',
  Methuselahs: 'Matusalenes',
  'Small beginnings that take many generations to settle.':
    'Comienzos pequeños que tardan muchas generaciones en estabilizarse.',
  Guns: 'Cañones',
  'They stay in place and fire gliders for ever.': 'Se quedan en su sitio y disparan planeadores sin fin.',
  'Puffers and rakes': 'Locomotoras y rastrillos',
  'A puffer travels and leaves debris behind; a rake leaves spaceships.':
    'Una locomotora viaja y deja restos a su paso; un rastrillo deja naves.',
  'Endless growth': 'Crecimiento infinito',
  'More ways to grow without limit, some of them faster and faster.':
    'Más formas de crecer sin límite, algunas cada vez más rápido.',
  'Other rules': 'Otras reglas',
  'Change the rule, and different things live. Opening one of these sets its rule.':
    'Cambia la regla y vivirán otras cosas. Al abrir uno de estos se activa su regla.',
  'Start here': 'Empieza aquí',
  'The classics. Choose one to read about it and put it on the board.':
    'Los clásicos. Elige uno para leer sobre él y ponerlo en el tablero.',
  '{speed} oblique': '{speed} oblicua',
  'Moves {far} along and {near} across every {period} {period|generation|generations}.':
    'Avanza {far} hacia delante y {near} de lado cada {period} {period|generación|generaciones}.',
  '{speed} diagonal': '{speed} diagonal',
  'Moves {far} {far|cell|cells} diagonally every {period} {period|generation|generations}.':
    'Avanza {far} {far|célula|células} en diagonal cada {period} {period|generación|generaciones}.',
  '{speed} straight': '{speed} recta',
  'Moves one cell in every generation.': 'Avanza una célula en cada generación.',
  'Moves {far} {far|cell|cells} in a straight line every {period} {period|generation|generations}.':
    'Avanza {far} {far|célula|células} en línea recta cada {period} {period|generación|generaciones}.',
  'Never changes.': 'Nunca cambia.',
  'Period {period}': 'Periodo {period}',
  'Repeats every {period} {period|generation|generations}.':
    'Se repite cada {period} {period|generación|generaciones}.',
  'Lasts {after}': 'Dura {after}',
  'Settles after {after} {after|generation|generations}.':
    'Se estabiliza tras {after} {after|generación|generaciones}.',
  'Dies at {after}': 'Muere en {after}',
  'Dies out after {after} {after|generation|generations}.':
    'Se extingue tras {after} {after|generación|generaciones}.',
  '+{cells} every {period}': '+{cells} cada {period}',
  'Gains {cells} {cells|cell|cells} in every generation, for ever.':
    'Gana {cells} {cells|célula|células} en cada generación, sin fin.',
  'Gains {cells} {cells|cell|cells} every {period} {period|generation|generations}, for ever.':
    'Gana {cells} {cells|célula|células} cada {period} {period|generación|generaciones}, sin fin.',
  Quadratic: 'Cuadrático',
  'Grows ever faster: in twice the time it has about four times the cells.':
    'Crece cada vez más rápido: en el doble de tiempo tiene cerca del cuádruple de células.',
  'Copies itself': 'Se copia',
  'Becomes {copies} {copies|copy|copies} of itself in {after} {after|generation|generations}.':
    'Se convierte en {copies} {copies|copia|copias} de sí mismo en {after} {after|generación|generaciones}.',
  'Its four corners race outwards and fill the plane behind them with stripes.':
    'Sus cuatro esquinas salen disparadas y llenan de franjas el plano que dejan atrás.',
  'An earlier and larger relative of Max, which brings half of the cells that it covers to life.':
    'Un pariente de Max, anterior y más grande, que da vida a la mitad de las células que cubre.',
  'It spreads in three directions instead of four, and so stripes only half of the plane.':
    'Se extiende en tres direcciones en vez de cuatro, así que solo llena de franjas medio plano.',
  'A fleet that builds glider guns as it flies: the first pattern known to grow faster and faster.':
    'Una flota que construye cañones de planeadores mientras vuela: el primer patrón conocido que crece cada vez más rápido.',
  'A tiny puffer that keeps launching switch engines, each of which lays a trail of its own.':
    'Una locomotora diminuta que no deja de lanzar motores switch engine, cada uno con su propio rastro.',
  'No pattern with fewer cells can grow for ever.': 'Ningún patrón con menos células puede crecer sin fin.',
  'A 5×5 square has room for a pattern that never stops growing.':
    'En un cuadrado de 5×5 cabe un patrón que nunca deja de crecer.',
  'A single broken line of cells turns into two switch engines.':
    'Una sola línea discontinua de células se convierte en dos motores switch engine.',
  'It looks harmless, but a glider-producing switch engine is hiding inside.':
    'Parece inofensivo, pero esconde un motor switch engine que produce planeadores.',
  'Watch the population: it counts upwards without ever missing a number.':
    'Mira la población: va contando hacia arriba sin saltarse ningún número.',
  'A crab pulls one end of a tub away, and draws it out into an ever longer barge.':
    'Un cangrejo tira del extremo de una bañera y la estira en una barcaza cada vez más larga.',
  'One end flies off and the other stays put, with a flickering wick between them.':
    'Un extremo se aleja volando y el otro se queda quieto, con una mecha parpadeante entre ambos.',
  'The front lays blinkers slightly faster than the back burns them, so the ship keeps lengthening.':
    'El frente pone parpadeadores algo más rápido de lo que la cola los quema, así que la nave no deja de alargarse.',
  'It sweeps over the whole plane like Max, but leaves the inside empty.':
    'Barre todo el plano como Max, pero deja vacío el interior.',
  'Two queen bees collide to make a stream of gliders: the first proof that a pattern can grow for ever.':
    'Dos abejas reina chocan y crean un chorro de planeadores: la primera prueba de que un patrón puede crecer sin fin.',
  'A handful of blocks pass a Herschel back and forth, and a glider escapes on every lap.':
    'Unos pocos bloques se pasan un Herschel de un lado a otro, y en cada vuelta escapa un planeador.',
  'The second kind of gun ever found, made from two twin bees shuttles.':
    'El segundo tipo de cañón que se descubrió, hecho con dos lanzaderas de abejas gemelas.',
  'Two pairs of twin bees meet head on and fire in two directions at once.':
    'Dos pares de abejas gemelas chocan de frente y disparan en dos direcciones a la vez.',
  'Two copies of one oscillator strike sparks off each other, and fire faster than Gosper’s gun.':
    'Dos copias de un oscilador se sacan chispas y disparan más rápido que el cañón de Gosper.',
  'A large oscillator, with extra parts that shape its spare sparks into gliders.':
    'Un oscilador grande, con piezas añadidas que convierten en planeadores las chispas que le sobran.',
  'A rarity among small guns, because its period is an odd number.':
    'Una rareza entre los cañones pequeños, porque su periodo es impar.',
  'It fires half as often as Gosper’s first gun, which leaves more room between the gliders.':
    'Dispara con la mitad de frecuencia que el primer cañón de Gosper, lo que deja más espacio entre planeadores.',
  'Twin bees shuttles drive it, and it fires two gliders in every cycle.':
    'Lo impulsan lanzaderas de abejas gemelas, y dispara dos planeadores en cada ciclo.',
  'A honey farm tries to form again and again, and the still lifes round it never let it.':
    'Un colmenar intenta formarse una y otra vez, y las vidas estáticas que lo rodean nunca lo dejan.',
  'A B-heptomino shuttles to and fro and drops a glider every 52 generations.':
    'Un B-heptominó va y viene, y suelta un planeador cada 52 generaciones.',
  'Five cells that boil for over a thousand generations; the first glider was spotted in their debris.':
    'Cinco células que hierven durante más de mil generaciones; entre sus restos se vio el primer planeador.',
  'Seven cells grow into an oak of 633, including thirteen gliders that fly away.':
    'Siete células crecen hasta formar un roble de 633, incluidos trece planeadores que se alejan.',
  'It struggles on for a long while, then vanishes without leaving a single cell.':
    'Resiste mucho tiempo y luego desaparece sin dejar ni una célula.',
  'Six cells that end as four blocks, a formation known as the blockade.':
    'Seis células que acaban en cuatro bloques, una formación conocida como el bloqueo.',
  'It is named for its lifespan, and leaves three blocks and a blinker.':
    'Debe su nombre, «siglo», a lo que dura, y deja tres bloques y un parpadeador.',
  'Engineers steer this shape along tracks of still lifes to carry signals.':
    'Los ingenieros guían esta forma por pistas de vidas estáticas para transmitir señales.',
  'It surges forward before it falls apart, which makes it the engine of many puffers.':
    'Se lanza hacia delante antes de deshacerse, por lo que es el motor de muchas locomotoras.',
  'A small arch that appears all the time in soups and bursts out symmetrically.':
    'Un pequeño arco que aparece sin parar en las sopas y estalla de forma simétrica.',
  'Eight cells that send out exactly twelve gliders.':
    'Ocho células que lanzan exactamente doce planeadores.',
  'She lays a beehive, turns round, lays another, and then crashes into the first.':
    'Pone una colmena, da la vuelta, pone otra y luego choca contra la primera.',
  'Two short lines that unfold into a mirrored display.':
    'Dos líneas cortas que se despliegan en un espectáculo simétrico.',
  'Two gliders collide, and the wreck burns for hundreds of generations.':
    'Dos planeadores chocan, y los restos arden durante cientos de generaciones.',
  'The name is Latin for “much in little”, and it starts with only seven cells.':
    'Su nombre significa «mucho en poco» en latín, y empieza con solo siete células.',
  'Nine cells that breed for more than three times as long as the acorn.':
    'Nueve células que se reproducen durante más del triple de tiempo que la bellota (Acorn).',
  'It grows up into the rabbits, and so outlasts them by one generation.':
    'Al crecer se convierte en los conejos (Rabbits), y por eso dura una generación más.',
  'Its name is its lifespan, all packed into a box of 5×8 cells.':
    'Su nombre es lo que dura, y todo cabe en una caja de 5×8 células.',
  'Twenty scattered cells that end up as thousands.': 'Veinte células dispersas que acaban siendo miles.',
  'Nineteen cells that leave more than three thousand behind them.':
    'Diecinueve células que dejan tras de sí más de tres mil.',
  'Two tiny clusters, thirteen cells in all, meet and set off a very long fire.':
    'Dos grupos diminutos, trece células en total, se encuentran y desatan un incendio larguísimo.',
  'The smallest oscillator: its ends die of loneliness just as two new ones are born.':
    'El oscilador más pequeño: sus extremos mueren de soledad justo cuando nacen otros dos.',
  'Two offset rows of three that seem to puff in and out.':
    'Dos filas de tres, desplazadas, que parecen hincharse y deshincharse.',
  'Two blocks whose facing corners die of overcrowding and are born again at once.':
    'Dos bloques cuyas esquinas enfrentadas mueren por superpoblación y renacen enseguida.',
  'Six cells that flip into their own mirror image, so that they seem to turn.':
    'Seis células que se convierten en su propio reflejo, de modo que parecen girar.',
  'Four blinkers in a ring, one of the most familiar sights in a dying soup.':
    'Cuatro parpadeadores en corro, una de las imágenes más habituales en una sopa que se apaga.',
  'A short barber’s pole, whose stripes seem to slide between two fixed ends.':
    'Un poste de barbero corto, cuyas franjas parecen deslizarse entre dos extremos fijos.',
  'The barber’s pole again, two cells longer: any length works.':
    'Otra vez el poste de barbero, dos células más largo: sirve cualquier longitud.',
  'Two cells flash in the gap between two halves that never change.':
    'Dos células destellan en el hueco entre dos mitades que nunca cambian.',
  'Every live cell dies in every generation, yet the pattern lives for ever.':
    'Todas las células vivas mueren en cada generación y, aun así, el patrón vive para siempre.',
  'Large and ornate as it is, it arises from random soups more often than any other period-3 oscillator.':
    'Pese a ser grande y ornamentado, surge de sopas aleatorias más que ningún otro oscilador de periodo 3.',
  'With only twelve cells in its smallest phase, it still went unnoticed for nineteen years.':
    'Con solo doce células en su fase más pequeña, pasó inadvertido diecinueve años.',
  'A loaf stands almost still while a few cells swirl round its corner.':
    'Un pan se queda casi quieto mientras unas pocas células se arremolinan en su esquina.',
  'Only three of its cells ever change; the rest are there to hold them.':
    'Solo cambian tres de sus células; las demás están para sujetarlas.',
  'The outline of a plus sign, which breaks up and redraws itself.':
    'El contorno de un signo más, que se rompe y vuelve a dibujarse.',
  'A closed outline that twinkles in three beats and keeps the symmetry of a square.':
    'Un contorno cerrado que titila en tres tiempos y mantiene la simetría de un cuadrado.',
  'Like the jam it grows on a loaf, but it takes one more generation to come round.':
    'Como la mermelada (Jam), crece sobre un pan, pero su ciclo dura una generación más.',
  'A mere twelve cells at its smallest, mirrored about a diagonal.':
    'Apenas doce células en su fase más pequeña, simétricas respecto a una diagonal.',
  'Three cells make a quarter turn each generation, inside a frame held by four blocks.':
    'Tres células dan un cuarto de vuelta en cada generación, dentro de un marco sujeto por cuatro bloques.',
  'It looks like a set of interlaced initials.': 'Parece un grupo de iniciales entrelazadas.',
  'No oscillator of period 5 was known before this breathing ring.':
    'Antes de este anillo que respira no se conocía ningún oscilador de periodo 5.',
  'Like a volcanic vent, it keeps puffing out a pair of cells that fade at once.':
    'Como una grieta volcánica, no deja de exhalar un par de células que se apagan al instante.',
  'Two eaters keep biting a six-cell shape, which keeps growing back.':
    'Dos devoradores muerden sin parar una forma de seis células, que siempre vuelve a crecer.',
  'In one of its phases it spells out its own period in binary.':
    'En una de sus fases escribe su propio periodo en binario.',
  'Two blocks take bites out of the shape between them, and all three recover.':
    'Dos bloques muerden la forma que hay entre ellos, y los tres se recuperan.',
  'All the action takes place inside a casing that never moves.':
    'Toda la acción ocurre dentro de una carcasa que nunca se mueve.',
  'In one phase it is just two 3×3 squares that touch at a corner.':
    'En una fase no es más que dos cuadrados de 3×3 que se tocan por una esquina.',
  'Four bars curl into spiral arms and straighten out again.':
    'Cuatro barras se curvan en brazos espirales y vuelven a enderezarse.',
  'A block keeps a small explosion in check, and is rebuilt every time.':
    'Un bloque contiene una pequeña explosión y se reconstruye cada vez.',
  'A few cells slosh from side to side in a sealed box.':
    'Unas pocas células se mecen de lado a lado en una caja sellada.',
  'Step through it slowly and it pulls faces at you.': 'Avanza paso a paso y verás que te hace muecas.',
  'Four eaters trim a row of six cells that would otherwise fade away.':
    'Cuatro devoradores recortan una fila de seis células que, si no, se desvanecería.',
  'Four eaters nibble a pentadecathlon and cut its period from 15 to 9.':
    'Cuatro devoradores mordisquean un pentadecatlón y reducen su periodo de 15 a 9.',
  'Four eaters sit round a dish and pass it on from one to the next.':
    'Cuatro devoradores se sientan en torno a un plato y se lo van pasando.',
  'It turns itself upside down every seven generations.': 'Se pone cabeza abajo cada siete generaciones.',
  'Draw ten cells in a row and they fall into this cycle by themselves.':
    'Dibuja diez células en fila y entrarán solas en este ciclo.',
  'Nobody designed it: it turned up in a computer search through random soups.':
    'Nadie lo diseñó: apareció en una búsqueda informática entre sopas aleatorias.',
  'Four identical arms churn round an empty centre.':
    'Cuatro brazos idénticos se agitan en torno a un centro vacío.',
  'The queen leaves a beehive at each turn, and a block clears it away before she returns.':
    'La reina deja una colmena en cada giro, y un bloque la retira antes de que vuelva.',
  'A queen bee shuttle with an eater at one end, whose spark can turn a passing glider.':
    'Una lanzadera de abeja reina con un devorador en un extremo, cuya chispa puede desviar un planeador.',
  'The seed of a pulsar is bounced between four tubs and never gets to bloom.':
    'La semilla de un púlsar rebota entre cuatro bañeras y nunca llega a florecer.',
  'A pi-heptomino is caught and turned a quarter of the way round, again and again.':
    'Un pi-heptominó es atrapado y girado un cuarto de vuelta, una y otra vez.',
  'Life was almost forty years old before anyone found an oscillator of this period.':
    'La Vida tenía casi cuarenta años cuando alguien encontró un oscilador de este periodo.',
  'Two B-heptominoes fly back and forth side by side, and blocks tidy up after them.':
    'Dos B-heptominós van y vienen uno junto al otro, y unos bloques limpian lo que dejan.',
  'A new way to beat at period 46, found 46 years after the twin bees.':
    'Una nueva forma de latir con periodo 46, hallada 46 años después de las abejas gemelas.',
  'It looks like an explosion out of control, until every cell falls back into place.':
    'Parece una explosión descontrolada, hasta que cada célula vuelve a su sitio.',
  'Four corner blocks are all that keeps this long dance from spilling out.':
    'Cuatro bloques en las esquinas son lo único que impide que esta larga danza se desborde.',
  'Eight copies of one reaction keep each other in check through a very long cycle.':
    'Ocho copias de una reacción se contienen entre sí durante un ciclo larguísimo.',
  'Modified Life needs three to five neighbours for survival, and each of these five cells has three or four.':
    'En Modified Life hacen falta de tres a cinco vecinas para sobrevivir, y cada una de estas cinco células tiene tres o cuatro.',
  'Both cells die at once, but not before they give birth to the other diagonal.':
    'Las dos células mueren a la vez, pero antes dan vida a la otra diagonal.',
  'Birth on two neighbours lets it move a cell in every generation, which no ship can do in Life.':
    'Nacer con dos vecinas le permite avanzar una célula por generación, algo imposible para una nave en la Vida.',
  'Five cells that do not even touch make a slow ship, in a rule where most things explode.':
    'Cinco células que ni siquiera se tocan forman una nave lenta, en una regla donde casi todo explota.',
  'Its thick bar would die of overcrowding in Life, but this rule likes a crowd.':
    'Su gruesa barra moriría por superpoblación en la Vida, pero a esta regla le gustan las multitudes.',
  'Two diagonal pairs, close enough to change each other’s rhythm.':
    'Dos pares diagonales, lo bastante cerca para alterarse el ritmo.',
  'A dense knot with four arms, which churns without ever spreading.':
    'Un nudo denso de cuatro brazos, que se agita sin extenderse nunca.',
  'Ten loose cells that flare up and fall back instead of exploding.':
    'Diez células sueltas que se avivan y se repliegan en vez de explotar.',
  'An unusually long cycle for a rule this explosive.':
    'Un ciclo inusualmente largo para una regla tan explosiva.',
  'The five cells that settle down in Life spread without end under this rule.':
    'Las cinco células que en la Vida se estabilizan se extienden sin fin con esta regla.',
  'One extra way to be born, on six neighbours, gives a pattern that copies itself.':
    'Una forma más de nacer, con seis vecinas, da un patrón que se copia a sí mismo.',
  'A blinker keeps destroying one of a replicator’s copies, so the pair travels as a ship.':
    'Un parpadeador destruye siempre una de las copias de un replicador, así que la pareja viaja como una nave.',
  'This rule treats live and dead alike, so a hole of this shape would swim through a solid field.':
    'Esta regla trata igual a vivas y muertas, así que un hueco con esta forma nadaría por un campo lleno.',
  'A solid nose followed by a tail that keeps changing shape.':
    'Una punta maciza seguida de una cola que no deja de cambiar de forma.',
  'Life’s unruly R-pentomino is a well-behaved oscillator under Day & Night.':
    'El rebelde R-pentominó de la Vida es un oscilador muy formal en Day & Night.',
  'Eleven cells that wobble like a drop of liquid.': 'Once células que tiemblan como una gota de líquido.',
  'No cell ever survives in Seeds, so this ship is built anew in every generation.':
    'En Seeds no sobrevive ninguna célula, así que esta nave se construye de nuevo en cada generación.',
  'Even though every cell dies at once, four of them are enough to start an endless blaze.':
    'Aunque todas las células mueren enseguida, bastan cuatro para encender un fuego sin fin.',
  'Nothing can be born in the dying cells behind it, so the only way is forwards.':
    'Nada puede nacer en las células moribundas que deja atrás, así que solo puede ir hacia delante.',
  'Most things in Brian’s Brain race along rows and columns, but this one takes the diagonal.':
    'En Brian’s Brain casi todo corre por filas y columnas, pero este toma la diagonal.',
  'Four sparks chase each other in a circle, in a rule where almost nothing stays in one place.':
    'Cuatro chispas se persiguen en círculo, en una regla donde casi nada se queda en su sitio.',
  'Cells take two generations to fade in Star Wars, which gives this shot its tail.':
    'En Star Wars las células tardan dos generaciones en apagarse, y de ahí la cola de este disparo.',
  'A spark runs round and round a fixed cross.': 'Una chispa da vueltas y vueltas a una cruz fija.',
  'A longer wall gives the spark a longer lap.': 'Un muro más largo alarga la vuelta de la chispa.',
  'These four cells become a traffic light in Life, but in tlife they fly.':
    'Estas cuatro células forman un semáforo en la Vida, pero en tlife vuelan.',
  'A small, slow swimmer from a rule that is rich in moving things.':
    'Una nadadora pequeña y lenta, de una regla rica en cosas que se mueven.',
  'Six cells are all that it takes to grow for ever under this rule.':
    'Con esta regla bastan seis células para crecer sin fin.',
  'This rule has a small diagonal ship of its own, half as fast as Life’s glider.':
    'Esta regla tiene su propia navecita diagonal, la mitad de rápida que el planeador de la Vida.',
  'It digs one straight corridor for ever.': 'Excava sin fin un único pasillo recto.',
  'No cell ever dies under this rule, so moving means growing at the tip.':
    'Con esta regla no muere ninguna célula, así que moverse es crecer por la punta.',
  'Under the Replicator rule every drawing copies itself, so try your own initial.':
    'Con la regla Replicator todo dibujo se copia a sí mismo: prueba con tu inicial.',
  'The first pattern found that travels like a spaceship but leaves a trail.':
    'El primer patrón descubierto que viaja como una nave pero deja rastro.',
  'Two lightweight ships escort an engine whose smoke takes thousands of generations to fall into a rhythm.':
    'Dos naves ligeras escoltan un motor cuyo humo tarda miles de generaciones en encontrar su ritmo.',
  'It lays a tidy row of blinkers as it flies.':
    'Va dejando una ordenada fila de parpadeadores mientras vuela.',
  'It swam out of a symmetric random soup, and it leaves nothing but blocks.':
    'Salió nadando de una sopa aleatoria simétrica, y solo deja bloques.',
  'A fleet of ships that paves its path with pairs of blocks.':
    'Una flota de naves que pavimenta su camino con pares de bloques.',
  'It flies at full speed, but drops something only once in a long while.':
    'Vuela a toda velocidad, pero solo suelta algo muy de vez en cuando.',
  'Its tail always seems about to tear it apart, and never does.':
    'Su cola siempre parece a punto de destrozarla, y nunca lo hace.',
  'One of the very few endless growers that arise from random soups by themselves.':
    'Uno de los poquísimos patrones de crecimiento infinito que surgen solos de sopas aleatorias.',
  'It crawls along the diagonal and fires gliders that run on ahead of it.':
    'Se arrastra en diagonal y dispara planeadores que se le adelantan.',
  'A rake is a gun that flies; this one sends its gliders forwards.':
    'Un rastrillo es un cañón que vuela; este envía sus planeadores hacia delante.',
  'The space rake with its escort moved, so that the gliders leave backwards.':
    'El rastrillo espacial con la escolta desplazada, para que los planeadores salgan hacia atrás.',
  'It sheds a glider every eight generations, in a dense line behind it.':
    'Suelta un planeador cada ocho generaciones, en una densa fila tras de sí.',
  'A small convoy that turns its own exhaust into gliders.':
    'Un pequeño convoy que convierte su propio humo en planeadores.',
  'Five cells that crawl across the board: the smallest spaceship, and the signal in most Life machines.':
    'Cinco células que recorren el tablero: la nave más pequeña y la señal de casi todas las máquinas de la Vida.',
  'The smallest ship that flies straight, at the highest speed that Life allows a ship.':
    'La nave más pequeña que vuela recto, a la mayor velocidad que la Vida permite a una nave.',
  'One cell longer than the lightweight, it throws off a spark from its belly.':
    'Una célula más larga que la ligera, suelta una chispa por el vientre.',
  'The last of its family: one cell longer, and its own spark would wreck it.':
    'La última de su familia: con una célula más, su propia chispa la destruiría.',
  'A small passenger that can only travel beside a bigger ship.':
    'Un pequeño pasajero que solo puede viajar junto a una nave mayor.',
  'No cell in it or near it ever has more than six live neighbours.':
    'Ninguna célula suya ni cercana llega a tener más de seis vecinas vivas.',
  'Four lightweight ships push a beehive along before it has time to form.':
    'Cuatro naves ligeras empujan una colmena antes de que le dé tiempo a formarse.',
  'Two lightweight ships tow a plume that flares up and fades without a trace.':
    'Dos naves ligeras remolcan un penacho que se aviva y se apaga sin dejar rastro.',
  'Its tail throws off large sparks, which other ships can turn into lasting objects.':
    'Su cola suelta grandes chispas, que otras naves pueden convertir en objetos duraderos.',
  'A very dirty puffer with one more escort, which cleans up all of its mess.':
    'Una locomotora muy sucia con una escolta más, que limpia todo lo que ensucia.',
  'The first ship found at this speed; its name lists its cells, its period and its step.':
    'La primera nave hallada con esta velocidad; su nombre indica sus células, su periodo y su paso.',
  'A stout ship that drops a two-cell spark behind it as it plods along.':
    'Una nave robusta que deja atrás una chispa de dos células en su lento avance.',
  'An arrowhead that can be built by crashing gliders together.':
    'Una punta de flecha que se puede construir haciendo chocar planeadores.',
  'Two mirrored lobes ripple as it moves.': 'Dos lóbulos simétricos ondulan mientras avanza.',
  'Its sting is a spark at the back, which can nudge the things that it passes.':
    'Su aguijón es una chispa trasera, que puede empujar las cosas junto a las que pasa.',
  'It keeps the glider’s pace, but along a straight line instead of a diagonal.':
    'Va al ritmo del planeador, pero en línea recta y no en diagonal.',
  'When it was found, no slower ship was known to fly straight.':
    'Cuando se descubrió, no se conocía ninguna nave más lenta que volara recto.',
  'Wide and flat, it scuttles along with sparks at the tips of its legs.':
    'Ancha y plana, corretea con chispas en las puntas de las patas.',
  'Thirty cells with no symmetry, at a speed between the turtle’s and the lightweight’s.':
    'Treinta células sin simetría, a una velocidad entre la de la tortuga y la de la nave ligera.',
  'Before this long beast, no ship was known to move at its speed.':
    'Antes de esta larga bestia no se conocía ninguna nave con su velocidad.',
  'It lazily pushes a loaf along, and despite its small size it stayed hidden for over forty years.':
    'Empuja un pan con pereza y, pese a su pequeño tamaño, estuvo oculta más de cuarenta años.',
  'It covers two cells in every seven generations, like the two days off in a week.':
    'Recorre dos células cada siete generaciones, como los dos días libres de una semana.',
  'So small and so slow that its discovery, after decades of searches, came as a shock.':
    'Tan pequeña y tan lenta que su hallazgo, tras décadas de búsquedas, fue toda una sorpresa.',
  'A copperhead that drags a blaze of sparks behind it.':
    'Una Copperhead que arrastra una llamarada de chispas.',
  'For nineteen years the glider was the only diagonal ship known; this was the second.':
    'Durante diecinueve años el planeador fue la única nave diagonal conocida; esta fue la segunda.',
  'A loose constellation of cells that keeps pace with a glider.':
    'Una constelación dispersa de células que avanza al ritmo de un planeador.',
  'A long-necked diagonal ship whose sparks can be put to work.':
    'Una nave diagonal de cuello largo, cuyas chispas se pueden aprovechar.',
  'Look at its head: an ordinary glider is towing all the rest.':
    'Mira su cabeza: un planeador corriente remolca todo lo demás.',
  'It sidles along the diagonal with just 25 cells in its smallest phase.':
    'Avanza de lado por la diagonal con solo 25 células en su fase más pequeña.',
  'A diagonal ship that a glider would slowly overtake.':
    'Una nave diagonal a la que un planeador adelantaría poco a poco.',
  'Its two claws are gliders, held back to a crawl by the body that they pull.':
    'Sus dos pinzas son planeadores, frenados por el cuerpo del que tiran.',
  'Two unstable switch engines burn up each other’s exhaust, and so fly for ever.':
    'Dos motores switch engine inestables se queman el humo mutuamente, y así vuelan sin fin.',
  'It moves like a chess knight: two cells one way for every cell the other.':
    'Se mueve como el caballo de ajedrez: dos células en una dirección por cada una en la otra.',
  'Each of its four cells has three live neighbours, so nothing ever changes; no still life is more common.':
    'Cada una de sus cuatro células tiene tres vecinas vivas, así que nada cambia; es la vida estática más común.',
  'A ring of six cells that litters the remains of almost every large random soup.':
    'Un anillo de seis células que salpica los restos de casi toda sopa aleatoria grande.',
  'The commonest still life with seven cells, shaped like a beehive with one corner pushed out.':
    'La vida estática de siete células más común, como una colmena con una esquina hacia fuera.',
  'No other still life has exactly five cells.':
    'Ninguna otra vida estática tiene exactamente cinco células.',
  'The empty cell in the middle has four neighbours, one too many to be born.':
    'La célula vacía del centro tiene cuatro vecinas: le sobra una para nacer.',
  'Despite its name it goes nowhere: it is a boat with a second corner filled in.':
    'Pese a su nombre, no va a ninguna parte: es un bote con una segunda esquina rellena.',
  'Four pairs of cells round a square of empty water, the same from every side.':
    'Cuatro pares de células en torno a un cuadrado de agua, igual por todos los lados.',
  'A tub stretched along its diagonal, and it can be stretched as far as you like.':
    'Una bañera estirada por su diagonal, y se puede estirar cuanto quieras.',
  'Two more cells make a boat longer, and the trick can be repeated without end.':
    'Dos células más alargan un bote, y el truco se puede repetir sin fin.',
  'A barge with both of its corners filled in.': 'Una barcaza con las dos esquinas rellenas.',
  'A slanted ring of eight cells that looks the same upside down.':
    'Un anillo inclinado de ocho células que se ve igual cabeza abajo.',
  'It swallows a glider that hits it in the right place, then repairs itself.':
    'Se traga un planeador que lo golpee en el punto justo y luego se repara.',
  'A sturdier eater, which can swallow gliders that arrive on several neighbouring paths.':
    'Un devorador más robusto, capaz de tragarse planeadores que llegan por varias rutas contiguas.',
  'Its two halves do not touch, yet each would turn into a block without the other.':
    'Sus dos mitades no se tocan, pero cada una se volvería un bloque sin la otra.',
  'Six cells in just two rows, and far rarer in soups than the beehive of the same count.':
    'Seis células en solo dos filas, mucho más rara en las sopas que la colmena, que tiene las mismas.',
  'Two ships that meet corner to corner and leave each other in peace.':
    'Dos barcos que se tocan por una esquina y se dejan en paz.',
  'Two ponds joined at a corner, where four cells have three neighbours instead of two.':
    'Dos estanques unidos por una esquina, donde cuatro células tienen tres vecinas en vez de dos.',
  'Nine cells with a crown and a turned-up brim.': 'Nueve células con copa y el ala levantada.',
  'The hook at each end keeps the diagonal stroke from wearing away.':
    'El gancho de cada extremo impide que el trazo diagonal se desgaste.',
  'For its fourteen cells, it forms by chance surprisingly often.':
    'Para tener catorce células, se forma por azar con sorprendente frecuencia.',
  'Named after an Irish cudgel, it has no symmetry at all.':
    'Lleva el nombre de un garrote irlandés y no tiene ninguna simetría.',
  'A diagonal line would shrink from both ends, were it not for these two hooks.':
    'Una línea diagonal se encogería por ambos extremos si no fuera por estos dos ganchos.',
  'It is unchanged by a quarter turn, but differs from its mirror image.':
    'No cambia con un cuarto de vuelta, pero es distinta de su reflejo.',
  'Two eaters joined by their tails make one still life.':
    'Dos devoradores unidos por la cola forman una sola vida estática.',
  'The cells in the gap have four neighbours each, so the two blocks never merge.':
    'Las células del hueco tienen cuatro vecinas cada una, así que los dos bloques nunca se funden.',
  'Four beehives that often appear together: a row of seven cells turns into them.':
    'Cuatro colmenas que suelen aparecer juntas: una fila de siete células se convierte en ellas.',
  'Four loaves in two touching pairs, which can all come from one small reaction.':
    'Cuatro panes en dos parejas que se tocan, y todos pueden salir de una pequeña reacción.',
  'A small, quick reflector made of still lifes. It turns a glider through a right angle.':
    'Un reflector pequeño y rápido hecho de vidas estáticas. Desvía un planeador en ángulo recto.',
  'It sends a glider back the way that it came, on another lane.':
    'Devuelve un planeador por donde vino, por otro carril.',
  'It turns a glider back as the boojum reflector does, and is ready for the next one sooner.':
    'Hace volver un planeador como el reflector boojum, y queda listo antes para el siguiente.',
  'It turns a glider into a Herschel, the seven-cell signal that conduits carry.':
    'Convierte un planeador en un Herschel, la señal de siete células que viaja por los conductos.',
  'The usual way to stop a glider: seven cells, which mend within four generations.':
    'La forma habitual de detener un planeador: siete células que se reparan en cuatro generaciones.',
  'Its block takes the blow, and the rest of the eater rebuilds it.':
    'Su bloque recibe el golpe y el resto del devorador lo reconstruye.',
  'A large eater whose working part is a loaf.': 'Un devorador grande cuya parte activa es un pan.',
  'Two still lifes that work as one eater, and take gliders from two directions.':
    'Dos vidas estáticas que actúan como un solo devorador y aceptan planeadores desde dos direcciones.',
  'It fits some tight places where the smaller eaters would be in the way.':
    'Cabe en algunos sitios estrechos donde los devoradores más pequeños estorbarían.',
  'A conduit that carries a Herschel straight on.': 'Un conducto que lleva un Herschel en línea recta.',
  'A conduit that carries a Herschel straight on and mirrors it.':
    'Un conducto que lleva un Herschel en línea recta y lo refleja.',
  'A conduit that turns a Herschel to the left.': 'Un conducto que gira un Herschel a la izquierda.',
  'A conduit that turns a Herschel to the right.': 'Un conducto que gira un Herschel a la derecha.',
  'A conduit that turns a Herschel to the right and mirrors it.':
    'Un conducto que gira un Herschel a la derecha y lo refleja.',
  'A conduit that sends a Herschel back.': 'Un conducto que devuelve un Herschel hacia atrás.',
  'The gliders meet, and leave this still life and nothing else.':
    'Los planeadores chocan y dejan solo esta vida estática.',
  'The gliders meet, and leave this oscillator and nothing else.':
    'Los planeadores chocan y dejan solo este oscilador.',
  'The gliders meet, and this spaceship flies out of the crash.':
    'Los planeadores chocan y del choque sale esta nave.',
  Circuits: 'Circuitos',
  'Reflectors, eaters and conduits: still lifes that steer a signal and are left unharmed.':
    'Reflectores, devoradores y conductos: vidas estáticas que guían una señal y quedan intactas.',
  Syntheses: 'Síntesis',
  'Gliders that collide to build an object.': 'Planeadores que chocan para construir un objeto.',
  'Eats a glider': 'Come un planeador',
  'The glider is gone by generation {after}.': 'El planeador ha desaparecido en la generación {after}.',
  'The output reaches its marked place at generation {after}.':
    'La salida llega al lugar marcado en la generación {after}.',
  Reflector: 'Reflector',
  Converter: 'Conversor',
  'Herschel conduit': 'Conducto Herschel',
  '{gliders} {gliders|glider|gliders}': '{gliders} {gliders|planeador|planeadores}',
  'It is complete at generation {after}.': 'Queda completo en la generación {after}.',
  Input: 'Entrada',
  Output: 'Salida',
  'From the collection of {collector}.': 'De la colección de {collector}.',

  // The arena
  'Petri: the arena': 'Petri: la arena',
  'Arena menu': 'Menú de la arena',
  'End the match and watch it': 'Terminar la partida y verla',
  'Save replay': 'Guardar repetición',
  'Open a replay…': 'Abrir una repetición…',
  'Best scores': 'Mejores puntuaciones',
  'The recording is full, so the replay holds the first {minutes} {minutes|minute|minutes} of this match.':
    'La grabación está llena, así que la repetición solo llega hasta el minuto {minutes} de esta partida.',
  '{file}: {cause}': '{file}: {cause}',
  'The browser could not read this file.': 'El navegador no pudo leer este archivo.',
  'Arena settings': 'Ajustes de la arena',
  Eject: 'Expulsar',
  Split: 'Dividir',
  'Arena. The arrow keys steer, Space splits, W ejects mass and P pauses.':
    'Arena. Las flechas dirigen, Espacio divide, W expulsa masa y P pausa.',
  'Map of the arena': 'Mapa de la arena',
  Score: 'Puntos',
  'Rank {rank} of {players}': 'N.º {rank} de {players}',
  Leaderboard: 'Clasificación',
  'Eat, grow, split': 'Come, crece, divídete',
  'Swallow anything smaller than you and flee from anything larger. Spiky viruses split big cells.':
    'Trágate todo lo que sea más pequeño que tú y huye de lo más grande. Los virus con púas dividen las células grandes.',
  'Your name': 'Tu nombre',
  Bots: 'Bots',
  'Living food': 'Comida viva',
  'Graze on gliders and oscillators that follow the rules of Life.':
    'Aliméntate de planeadores y osciladores que siguen las reglas de la Vida.',
  Play: 'Jugar',
  Spectate: 'Observar',
  'Steer with the mouse or the arrow keys. Space splits, and W ejects mass.':
    'Muévete con el ratón o las flechas. Espacio te divide y W expulsa masa.',
  'Hold a finger where you want to go. The buttons split and eject mass.':
    'Mantén un dedo hacia donde quieras ir. Los botones te dividen y expulsan masa.',
  'Your best against these bots: {score}': 'Tu récord contra estos bots: {score}',
  'Follow the player above': 'Seguir al jugador de arriba',
  'Follow the player below': 'Seguir al jugador de abajo',
  Spectating: 'Observando',
  'Join the match': 'Unirse',
  'Leave the match': 'Salir de la partida',
  Replay: 'Repetición',
  'Speed: {speed}×': 'Velocidad: {speed}×',
  'Close the replay': 'Cerrar la repetición',
  'This replay did not end as it was recorded, so what you saw may differ from the match.':
    'Esta repetición no terminó como se grabó, así que lo que viste puede diferir de la partida.',
  Paused: 'En pausa',
  'Time alive': 'Tiempo con vida',
  'Best rank': 'Mejor puesto',
  'Pellets eaten': 'Bolitas comidas',
  'Cells eaten': 'Células comidas',
  'Eaten by {name}': 'Te comió {name}',
  'Highest score': 'Puntuación máxima',
  'Your best yet': 'Tu nuevo récord',
  'Your best: {score}': 'Tu récord: {score}',
  'Play again': 'Jugar otra vez',
  'No scores yet. Play a match, and your best will be kept in this browser.':
    'Aún no hay puntuaciones. Juega una partida y las mejores se guardarán en este navegador.',
  Steer: 'Moverse',
  'Split, to catch a smaller cell': 'Dividirse, para atrapar una célula menor',
  'Eject mass; hold to keep ejecting': 'Expulsar masa; mantén para seguir expulsando',
  'Pause or resume': 'Pausar o seguir',
  'Follow another player while watching': 'Seguir a otro jugador al observar',
  Easy: 'Fáciles',
  Normal: 'Normales',
  Hard: 'Difíciles',
  'This file is too large to be an arena replay: the limit is {limit} MiB.':
    'Este archivo es demasiado grande para ser una repetición de la arena: el límite es {limit} MiB.',
  'This replay is damaged: its “{field}” is missing or wrong.':
    'Esta repetición está dañada: su campo «{field}» falta o es incorrecto.',
  'This replay is damaged: the messages of tick {tick} cannot be read.':
    'Esta repetición está dañada: no se pueden leer los mensajes del paso {tick}.',
  'This replay is damaged: it is cut short or is no longer valid JSON.':
    'Esta repetición está dañada: está incompleta o ya no es JSON válido.',
  'This file is not an arena replay. Choose one that was made with “Save replay”.':
    'Este archivo no es una repetición de la arena. Elige uno creado con «Guardar repetición».',
  'This replay was saved by a newer Petri. Reload the page to update.':
    'Esta repetición se guardó con un Petri más reciente. Recarga la página para actualizar.',
  'This replay is damaged: its contents do not match its checksum.':
    'Esta repetición está dañada: su contenido no coincide con su suma de comprobación.',
  'End this match?': '¿Terminar esta partida?',
  'End it and watch': 'Terminar y ver',
  'Opening the replay ends your match. Your score is kept, but its recording is lost unless you save it.':
    'Al abrir la repetición termina tu partida. Tu puntuación se conserva, pero la grabación se pierde si no la guardas.',
  'Save this match': 'Guardar esta partida',
  'Leave the match and watch it': 'Salir de la partida y verla',
  'Room: {people} {people|person|people}': 'Sala: {people} {people|persona|personas}',
  'Invitation link': 'Enlace de invitación',
  'Whoever has this link can join.': 'Quien tenga este enlace puede unirse.',
  'Copy link': 'Copiar enlace',
  'Public room': 'Sala pública',
  'Private room': 'Sala privada',
  'An online match cannot be paused. Your cells wait where they are, and can be eaten.':
    'Una partida en línea no se puede pausar. Tus células esperan donde están y se las pueden comer.',
  'The server keeps only the last {minutes} {minutes|minute|minutes} of this match.':
    'El servidor solo guarda el final de esta partida: {minutes} {minutes|minuto|minutos}.',
  'The server cannot be reached. Check your connection, or play against bots.':
    'No se puede contactar con el servidor. Comprueba tu conexión o juega contra bots.',
  'The connection was lost for too long. Join again to start afresh.':
    'La conexión se perdió durante demasiado tiempo. Únete otra vez para empezar de nuevo.',
  'The connection has dropped. Reconnecting…': 'Se ha cortado la conexión. Reconectando…',
  'Play against bots instead': 'Mejor jugar contra bots',
  'This invitation cannot be used': 'No se puede usar esta invitación',
  'This site has no server for online play.': 'Este sitio no tiene servidor para jugar en línea.',
  'You are invited': 'Te han invitado',
  Person: 'Persona',
  'Play online': 'Jugar en línea',
  Invite: 'Invitar',
  Reconnecting: 'Reconectando',
  Eaten: 'Comido',
  Watching: 'Mirando',
  People: 'Personas',
  'The match goes on': 'La partida sigue',
  'You were eaten': 'Te han comido',
  'Connecting…': 'Conectando…',
  'Bots: {difficulty}. The food is alive.': 'Bots: {difficulty}. La comida está viva.',
  'Bots: {difficulty}.': 'Bots: {difficulty}.',
  'The server could not understand this page. Reload it and try again.':
    'El servidor no ha entendido esta página. Recárgala e inténtalo de nuevo.',
  'This page and the server are of different versions. Reload the page to update.':
    'Esta página y el servidor son de versiones distintas. Recarga la página para actualizarla.',
  'The server does not take players from this site.': 'El servidor no admite jugadores de este sitio.',
  'This invitation is cut short or mistyped. Ask for the link again.':
    'Esta invitación está incompleta o mal escrita. Pide el enlace otra vez.',
  'This room is full: it holds {limit} people. Try again later.':
    'Esta sala está llena: caben {limit} personas. Inténtalo más tarde.',
  'The server has no space for another room. Try again later.':
    'El servidor no tiene sitio para otra sala. Inténtalo más tarde.',
  'Too many players are connected from your network. Try again when one has left.':
    'Hay demasiados jugadores conectados desde tu red. Inténtalo cuando salga alguno.',
  'Your network has made too many requests. Try again in a minute.':
    'Tu red ha hecho demasiadas solicitudes. Inténtalo dentro de un minuto.',
  'The server closed the connection, because it sent too many messages.':
    'El servidor cerró la conexión porque enviaba demasiados mensajes.',
  'The server closed the connection, because it sent a message that is not valid.':
    'El servidor cerró la conexión porque envió un mensaje no válido.',
  'The server has closed this room. Join again in a moment.':
    'El servidor ha cerrado esta sala. Vuelve a unirte en un momento.',
  'The room has been lost. Join again to start afresh.':
    'Se ha perdido la sala. Únete otra vez para empezar de nuevo.',
  'Opening the replay takes you out of the room. Its recording is lost unless you save it.':
    'Al abrir la repetición sales de la sala. Su grabación se pierde si no la guardas.',

  // Arguments and limits
  'A board of {board} with {states} {states|state|states} takes {size} MiB, and the limit is {limit} MiB. Make it smaller, or use the plane.':
    'Un tablero de {board} con {states} {states|estado|estados} ocupa {size} MiB, y el límite es de {limit} MiB. Hazlo más pequeño o usa el plano.',
  'The argument {name} must be of type {type}, not {text}.':
    'El argumento {name} debe ser de tipo {type}, no {text}.',
  '{text} is not a Rule. Make one with parseRule or ruleFromFunction; JSON cannot carry one.':
    '{text} no es un Rule. Créalo con parseRule o ruleFromFunction; JSON no puede transportarlo.',
  '{text} is not a World. JSON cannot carry one: use structuredClone, or writePattern and readPattern.':
    '{text} no es un World. JSON no puede transportarlo: usa structuredClone, o writePattern y readPattern.',
  'A coordinate must be a whole number, not {text}.': 'Una coordenada debe ser un número entero, no {text}.',
  'A coordinate is too large: the limit is 2^1024.':
    'Una coordenada es demasiado grande: el límite es 2^1024.',

  // Rule files
  'State {state}': 'Estado {state}',
  'The rule is too large to compile: the limit is {limit} branches in its decision diagram.':
    'La regla es demasiado grande para compilarla: el límite es de {limit} ramas en su diagrama de decisión.',
  'This holds the rule {rule}, but no pattern. Open a pattern that uses the rule.':
    'Esto contiene la regla {rule}, pero ningún patrón. Abre un patrón que use la regla.',
  'The zip holds {count} {count|pattern|patterns}. Only the first, {file}, was read.':
    'El zip contiene {count} {count|patrón|patrones}. Solo se leyó el primero, {file}.',
  'The zip file is damaged, cut short or locked with a password.':
    'El archivo zip está dañado, incompleto o protegido con contraseña.',
  'This zip archive or workbook holds no pattern or rule file. For a workbook, save the sheet as CSV text.':
    'Este archivo zip o libro no contiene ningún patrón ni archivo de regla. Si es un libro, guarda la hoja como texto CSV.',
  Confluent: 'Confluente',
  'Confluent, about to fire': 'Confluente, a punto de emitir',
  'Confluent, firing': 'Confluente, emitiendo',
  'Confluent, firing twice': 'Confluente, emitiendo dos veces',
  'Crossing, firing across': 'Cruce, emitiendo en horizontal',
  'Crossing, firing up or down': 'Cruce, emitiendo en vertical',
  'Crossing, firing both ways': 'Cruce, emitiendo en ambos ejes',
  Empty: 'Vacía',
  'Being built from {signals}': 'En construcción con {signals}',
  'Ordinary arrow, facing {heading}': 'Flecha ordinaria, hacia el {heading}',
  'Special arrow, facing {heading}': 'Flecha especial, hacia el {heading}',
  '{name}, excited': '{name}, excitada',
  north: 'norte',
  east: 'este',
  south: 'sur',
  west: 'oeste',
  'Marked square': 'Casilla marcada',
  'Ant on an empty square, facing {heading}': 'Hormiga en una casilla vacía, hacia el {heading}',
  'Ant on a marked square, facing {heading}': 'Hormiga en una casilla marcada, hacia el {heading}',
  'Electron head': 'Cabeza de electrón',
  'Electron tail': 'Cola de electrón',
  Wire: 'Cable',
  'A rule file must have a line that starts with @RULE and its name.':
    'Un archivo de regla debe tener una línea que empiece con @RULE y su nombre.',
  'In {file}: {cause}': 'En {file}: {cause}',
  'This XPM picture has fewer lines than its header states.':
    'Esta imagen XPM tiene menos líneas de las que indica su cabecera.',
  'The rule file has neither a @TABLE nor a @TREE section.':
    'El archivo de regla no tiene una sección @TABLE ni una @TREE.',
  '“{name}” cannot be a rule’s name. Use letters, digits, - and _, and no rule string.':
    '«{name}» no puede ser el nombre de una regla. Usa letras, cifras, - y _, y no una cadena de regla.',
  '“{text}” does not belong in this rule file.': '«{text}» no corresponde a este archivo de regla.',
  'The rule file is too large: the limit is {limit} MiB.':
    'El archivo de regla es demasiado grande: el límite es de {limit} MiB.',
  '{what} must be a whole number from {least} to {most}, not “{text}”.':
    '{what} debe ser un número entero de {least} a {most}, no «{text}».',
  '“{text}” is neither a state nor a variable defined above.':
    '«{text}» no es un estado ni una variable definida más arriba.',
  'There is no state {state}: the rule’s states are 0 to {last}.':
    'No existe el estado {state}: los estados de la regla van de 0 a {last}.',
  '{field} must be given before this line.': 'Hay que indicar {field} antes de esta línea.',
  '{field} cannot be “{text}” here. The choices are: {choices}.':
    'Aquí {field} no puede ser «{text}». Las opciones son: {choices}.',
  'A {name} transition has {wanted} entries, but this one has {found}.':
    'Una transición {name} tiene {wanted} elementos, pero esta tiene {found}.',
  'The output “{text}” must be a state, or a variable among the inputs.':
    'La salida «{text}» debe ser un estado o una variable que esté entre las entradas.',
  'The table is too large to compile: the limit is {limit} transitions, once its symmetries and bound variables are written out.':
    'La tabla es demasiado grande para compilarla: el límite es de {limit} transiciones, una vez desplegadas sus simetrías y variables ligadas.',
  'A node of this tree has {wanted} numbers, but this one has {found}.':
    'Un nodo de este árbol tiene {wanted} números, pero este tiene {found}.',
  'This node refers to node {node}, which is not an earlier node one level down.':
    'Este nodo remite al nodo {node}, que no es un nodo anterior del nivel inferior.',
  'num_nodes is {stated}, but the tree has {found}. It may have been cut off.':
    'num_nodes es {stated}, pero el árbol tiene {found}. Puede que esté cortado.',
  'The last node must be the root, of depth {depth}.':
    'El último nodo debe ser la raíz, de profundidad {depth}.',
  'A rule function must return a state from 0 to {last}, but it returned {answer} for state {state} with neighbours {neighbours}.':
    'Una función de regla debe devolver un estado de 0 a {last}, pero devolvió {answer} para el estado {state} con las vecinas {neighbours}.',
  'A rule function can have 2 to 7 states, or up to 34 with the von Neumann neighbourhood, not {states}. For more, write a rule table.':
    'Una función de regla puede tener de 2 a 7 estados, o hasta 34 con la vecindad de von Neumann, no {states}. Para más, escribe una tabla de regla.',
  '“{rule}” is not a rule that Petri knows. Write one like B3/S23, or supply the rule file {rule}.rule, whose text can follow the “!” of an RLE.':
    '«{rule}» no es una regla que Petri conozca. Escribe una como B3/S23, o proporciona el archivo de regla {rule}.rule, cuyo texto puede ir tras el «!» de un RLE.',
  'Petri has the rule {rule} built in, and a file cannot replace it.':
    'Petri trae incorporada la regla {rule}, y un archivo no puede sustituirla.',
  'The board now runs {rule}, which is kept in My rules.':
    'El tablero usa ahora {rule}, que se guarda en Mis reglas.',
  'Added {count} {count|rule|rules} to My rules.':
    'Se {count|añadió|añadieron} {count} {count|regla|reglas} a Mis reglas.',
  'Use {name}': 'Usar {name}',
  Use: 'Usar',
  'Download {name}': 'Descargar {name}',
  'Delete {name}': 'Eliminar {name}',
  'This pattern needs a rule file': 'Este patrón necesita un archivo de regla',
  'My rules…': 'Mis reglas…',
  'Choose a rule file…': 'Elegir un archivo de regla…',
  'Add the rule': 'Añadir la regla',
  'Petri does not have the rule {rule}. Choose, drop or paste {rule}.rule, and the pattern will open.':
    'Petri no tiene la regla {rule}. Elige, suelta o pega {rule}.rule y el patrón se abrirá.',
  'A .rule file defines a rule of up to 256 states. Those that you open are kept in this browser.':
    'Un archivo .rule define una regla de hasta 256 estados. Los que abras se guardan en este navegador.',
  'Kept rules': 'Reglas guardadas',
  'Text of a rule file': 'Texto de un archivo de regla',

  // Surfaces
  'The bounded grid “:{text}” is faulty. {cause}': 'La cuadrícula acotada «:{text}» no es válida. {cause}',
  'Only a Klein bottle takes a twist (*), on one pair of edges.':
    'Solo una botella de Klein admite una torsión (*), en un par de bordes.',
  'Only one pair of edges can be shifted.': 'Solo se puede desplazar un par de bordes.',
  'Only a torus, or the twisted edges of a Klein bottle, can be shifted.':
    'Solo se puede desplazar un toro o los bordes torcidos de una botella de Klein.',
  'Only a plain torus or walls can be endless (a size of 0).':
    'Solo un toro simple o unas paredes pueden ser infinitos (de tamaño 0).',
  'A sphere’s width and height must be equal.': 'El ancho y el alto de una esfera deben ser iguales.',
  'The MAP rule “{rule}” must have 86, 22 or 6 base-64 characters, for eight, six or four neighbours.':
    'La regla MAP «{rule}» debe tener 86, 22 o 6 caracteres en base 64, para ocho, seis o cuatro vecinas.',
  'The Wolfram rule “{rule}” must have an even number from 0 to 254.':
    'La regla de Wolfram «{rule}» debe tener un número par de 0 a 254.',
  'The rule “{rule}” has Hensel letters, which Petri does not run with the V neighbourhood.':
    'La regla «{rule}» tiene letras de Hensel, que Petri no admite con la vecindad V.',
  'In the rule “{rule}”, “{term}” is not an arrangement of six neighbours. Only 2, 3 and 4 take the letters o, m and p.':
    'En la regla «{rule}», «{term}» no es una disposición de seis vecinas. Solo 2, 3 y 4 admiten las letras o, m y p.',
  'Under B0 empty space flashes. As in Golly, odd generations are shown inverted, so the background stays dead.':
    'Con B0 el espacio vacío parpadea. Como en Golly, las generaciones impares se muestran invertidas, así que el fondo sigue muerto.',
  'Under this B0 rule empty space is alive for ever. As in Golly, the cells are shown inverted: those you see are the dead ones.':
    'Con esta regla B0 el espacio vacío vive para siempre. Como en Golly, las células se muestran invertidas: las que ves son las muertas.',
  'Golly shows a B0 rule with S8 inverted. On a finite board Petri takes the cells as written, so the pattern may run differently.':
    'Golly muestra invertida una regla B0 con S8. En un tablero finito Petri toma las células tal como están escritas, así que el patrón puede evolucionar de otro modo.',
  'The cells do not fit on the strip, where {axis} runs from {first} to {last}.':
    'Las células no caben en la franja, donde {axis} va de {first} a {last}.',
  'What leaves by a shifted edge comes back further along the opposite one.':
    'Lo que sale por un borde desplazado vuelve por otro punto del opuesto.',
  'What leaves by a twisted edge comes back by the opposite one, mirrored.':
    'Lo que sale por un borde torcido vuelve reflejado por el opuesto.',
  'Two edges are joined, and the tube goes on for ever.': 'Dos bordes están unidos y el tubo no tiene fin.',
  'A corridor between two walls goes on for ever.': 'Un pasillo sin fin entre dos paredes.',
  'Plain torus': 'Toro simple',
  'Torus, top and bottom shifted': 'Toro, desplazado arriba y abajo',
  'Torus, sides shifted': 'Toro, con lados desplazados',
  'Klein bottle, top and bottom twisted': 'Botella de Klein, torcida arriba y abajo',
  'Klein bottle, sides twisted': 'Botella de Klein, con lados torcidos',
  'The top edge is joined to the left, and the bottom to the right.':
    'El borde superior se une al izquierdo, y el inferior al derecho.',
  'Tube of endless width': 'Tubo de ancho infinito',
  'Tube of endless height': 'Tubo de alto infinito',
  'Four walls': 'Cuatro paredes',
  'Strip of endless width': 'Franja de ancho infinito',
  'Strip of endless height': 'Franja de alto infinito',
  'The shift must be a whole number, not “{text}”.': 'El desfase debe ser un número entero, no «{text}».',
  Surface: 'Superficie',
  Shift: 'Desfase',

  // Soup search
  'Petri does not search the symmetry “{text}”. Choose from {names}.':
    'Petri no busca con la simetría «{text}». Elige entre {names}.',
  'The seed is too long: the limit is {limit} characters.':
    'La semilla es demasiado larga: el límite es de {limit} caracteres.',
  'Soups are counted in whole numbers from 0 to {limit}, so {text} is out of range.':
    'Las sopas se cuentan con números enteros de 0 a {limit}, así que {text} queda fuera del intervalo.',
  'A search under the rule {first} cannot be merged with one under {second}.':
    'Una búsqueda con la regla {first} no se puede combinar con otra con {second}.',
  'A search with the symmetry {first} cannot be merged with one with {second}.':
    'Una búsqueda con la simetría {first} no se puede combinar con otra con {second}.',
  'These searches overlap in part, and {count} {count|soup|soups} would be counted twice.':
    'Estas búsquedas se solapan en parte, y habría que contar dos veces {count} {count|sopa|sopas}.',
  'There is no search to merge.': 'No hay ninguna búsqueda que combinar.',
  'This search is damaged: its “{field}” is missing or wrong.':
    'Esta búsqueda está dañada: su campo «{field}» falta o es incorrecto.',
  'This search is damaged: it is cut short or is no longer valid JSON.':
    'Esta búsqueda está dañada: está cortada o ya no es JSON válido.',
  'This file is not a soup search that Petri saved.':
    'Este archivo no es una búsqueda de sopas guardada por Petri.',
  'This search was saved by a newer Petri. Update to open it.':
    'Esta búsqueda se guardó con un Petri más reciente. Actualiza para abrirla.',
  'The rule {rule} cannot be searched. Choose a two-state rule on the eight neighbours, or a Generations rule.':
    'No se puede buscar con la regla {rule}. Elige una regla de dos estados sobre las ocho vecinas o una regla Generations.',
  'The rule {rule} cannot be searched, because under B0 empty space comes alive.':
    'No se puede buscar con la regla {rule}, porque con B0 el espacio vacío cobra vida.',
  'The rule {rule} is explosive: {explosions} of {tried} trial soups grew past {cells} cells. Such soups leave no ash to count, so choose a rule in which most of them settle.':
    'La regla {rule} es explosiva: {explosions} de {tried} sopas de prueba superaron las {cells} células. Esas sopas no dejan ceniza que contar, así que elige una regla en la que la mayoría se estabilice.',

  // States
  Trail: 'Estela',
  'Marked, alive': 'Marcada, viva',
  'Marked, dead': 'Marcada, muerta',
  'Alive from the start': 'Viva desde el inicio',
  Wall: 'Pared',
  'Alive, no trail {number}': 'Viva, sin estela {number}',
  'Trail stop, alive': 'Fin de estela, viva',
  'Trail stop, dead': 'Fin de estela, muerta',
  'Alive, trail {number}': 'Viva, estela {number}',
  'Trail {number}': 'Estela {number}',
  'Vanishing label': 'Etiqueta fugaz',
  'Removable label': 'Etiqueta borrable',
  'Cycling label {number}': 'Etiqueta cíclica {number}',
  'Hidden label': 'Etiqueta oculta',
  'Killer, on': 'Letal, encendida',
  'Killer, off': 'Letal, apagada',
  'Always on': 'Siempre encendida',
  'Always off': 'Siempre apagada',
  'Blinking killer, on': 'Letal intermitente, encendida',
  'Blinking killer, off': 'Letal intermitente, apagada',
  'Egg, on': 'Huevo, encendido',
  'Egg, off': 'Huevo, apagado',
  'Blinking, on': 'Intermitente, encendida',
  'Blinking, off': 'Intermitente, apagada',
  'Blinking egg, on': 'Huevo intermitente, encendido',
  'Blinking egg, off': 'Huevo intermitente, apagado',
  Inverter: 'Inversor',
  Catalyst: 'Catalizador',
  'Catalyst and killer': 'Catalizador letal',
  'On for births': 'Encendida para nacer',
  'On for survival': 'Encendida para sobrevivir',
  'Blinking, on for births': 'Intermitente, encendida para nacer',
  'Blinking, on for survival': 'Intermitente, encendida para sobrevivir',
  'The rule “{rule}” has dying states, but {marking} needs a rule of two states.':
    'La regla «{rule}» tiene estados moribundos, pero {marking} necesita una regla de dos estados.',
  '{format} holds only two states, so every live cell is written alike. RLE keeps them all.':
    '{format} solo admite dos estados, así que todas las células vivas se escriben igual. RLE los conserva todos.',
  'State to draw': 'Estado con el que dibujar',
  'This cell stays “{state}”.': 'Esta célula sigue en «{state}».',
  'This cell turns from “{state}” to “{next}”.': 'Esta célula pasa de «{state}» a «{next}».',
  'A wall never changes, and kills the live cells that touch it.':
    'Una pared nunca cambia, y mata a las células vivas que la tocan.',
  'It touches a wall, which kills it.': 'Toca una pared, que la mata.',
  'Its neighbours make no difference to it.': 'Sus vecinas no influyen en ella.',
  'It touches a cell that kills its neighbours.': 'Toca una célula que mata a sus vecinas.',
  'It touches a cell that brings its neighbours to life.': 'Toca una célula que da vida a sus vecinas.',
  'Beside a catalyst, a birth needs an ordinary live neighbour.':
    'Junto a un catalizador, para nacer hace falta una vecina viva normal.',
  'Its neighbours’ weights add up to {count}. A birth needs {allowed}.':
    'Los pesos de sus vecinas suman {count}. Para nacer hace falta {allowed}.',
  'Its neighbours’ weights add up to {count}. Survival needs {allowed}.':
    'Los pesos de sus vecinas suman {count}. Para sobrevivir hace falta {allowed}.',
  'It touches {count} electron {count|head|heads}. A wire carries the signal on from 1 or 2.':
    'Toca {count} {count|cabeza|cabezas} de electrón. Un cable transmite la señal con 1 o 2.',
  'The rule says so for a cell with nothing beside it.':
    'Así lo dicta la regla para una célula sin nada al lado.',
  'The rule says so for these neighbours: {neighbours}.':
    'Así lo dicta la regla con estas vecinas: {neighbours}.',
  'The rule says so for these neighbours.': 'Así lo dicta la regla con estas vecinas.',
  'Life-like': 'Parecidas a Life',
  'With dying states': 'Con estados moribundos',
  'With trails and marks': 'Con estelas y marcas',
  'Circuits and machines': 'Circuitos y máquinas',
  'Larger than Life': 'Larger than Life',
  'Hexagons and triangles': 'Hexágonos y triángulos',
  'No rule has that name. Type its rule string below.':
    'Ninguna regla se llama así. Escribe su notación abajo.',
  'Rules found': 'Reglas encontradas',
  'My rules': 'Mis reglas',
  'Find a rule': 'Buscar una regla',
  'Trails and marks': 'Estelas y marcas',
  'Live cells only': 'Solo células vivas',
  'One electron circles a loop of ten cells, and sends another down the wire on every lap.':
    'Un electrón recorre un bucle de diez células y envía otro por el cable en cada vuelta.',
  'The upper diode lets every electron through. The lower one faces the other way, and stops them all.':
    'El diodo de arriba deja pasar todos los electrones. El de abajo mira al otro lado y los detiene todos.',
  'The two loops feed it 0+0, 1+0, 0+1 and 1+1 in turn. The lower wire carries the ones of each sum, and the upper wire the twos.':
    'Los dos bucles le dan por turno 0+0, 1+0, 0+1 y 1+1. El cable de abajo lleva las unidades de cada suma, y el de arriba, el acarreo.',
  'It turns right on an empty square and left on a marked one, and flips each. After about 10,000 steps of wandering, it builds a highway.':
    'Gira a la derecha en una casilla vacía y a la izquierda en una marcada, y las invierte. Tras vagar unos 10 000 pasos, construye una autopista.',
  'Each cell counts 120 neighbours. This blob sets off like a ship, bursts, and comes back the way it went.':
    'Cada célula cuenta 120 vecinas. Esta mancha parte como una nave, estalla y vuelve por donde vino.',
  'The top and bottom edges are joined with a twist, so the glider comes back as its mirror image. It needs two laps to get home.':
    'Los bordes de arriba y de abajo se unen con un giro, así que el planeador vuelve reflejado. Necesita dos vueltas para llegar a casa.',

  // The workbench
  Period: 'Periodo',
  Mod: 'Mod',
  'The first generation at which it is a rotation or reflection of its start.':
    'La primera generación en la que es un giro o un reflejo de su inicio.',
  '{least} to {greatest}': 'de {least} a {greatest}',
  Heat: 'Calor',
  'Births plus deaths in a generation, on average.': 'Nacimientos más muertes por generación, en promedio.',
  Volatility: 'Volatilidad',
  'Of the cells that are ever alive, the share that are not always alive.':
    'De las células que llegan a estar vivas, la proporción que no lo está siempre.',
  'Strict volatility': 'Volatilidad estricta',
  'Of the cells that are ever alive, the share whose own period is the whole period.':
    'De las células que llegan a estar vivas, la proporción cuyo periodo es el periodo completo.',
  'Free transitions': 'Transiciones libres',
  'Of the 102 isotropic transitions, those that no phase uses. Each doubles the rules in which it runs alike.':
    'De las 102 transiciones isótropas, las que no usa ninguna fase. Cada una duplica las reglas en las que funciona igual.',
  'Minimum rule': 'Regla mínima',
  'Maximum rule': 'Regla máxima',
  'It repeats with period {period}, but is too large to measure. The limits are period {longest}, {cells} cells in all phases together, and {side} cells a side.':
    'Se repite con periodo {period}, pero es demasiado grande para medirlo. Los límites son: periodo {longest}, {cells} células entre todas las fases y {side} células de lado.',
  'There are more than {limit} lanes and timings to try. Aim at a smaller or simpler target.':
    'Hay más de {limit} carriles y tiempos que probar. Apunta a un blanco más pequeño o más sencillo.',
  'Only a spaceship can be aimed at a target.': 'Solo una nave espacial puede apuntarse a un blanco.',
  'A target may have up to {limit} cells. Clear the rest of the board first.':
    'Un blanco puede tener hasta {limit} células. Borra antes el resto del tablero.',
  'There is nothing to aim at: the board must settle into still lifes, oscillators or ships.':
    'No hay nada a lo que apuntar: el tablero debe estabilizarse en vidas estáticas, osciladores o naves.',
  'No cell of it would be left alive.': 'No le quedaría ninguna célula viva.',
  'Its past is not known. Only small still lifes, oscillators and ships can go back further than they were stepped.':
    'Su pasado no se conoce. Solo las vidas estáticas, los osciladores y las naves pequeños pueden retroceder más de lo que han avanzado.',
  'Under a rule with B0, a pattern cannot be stepped apart from its background.':
    'Con una regla con B0, un patrón no puede avanzar separado de su fondo.',
  'Only a spaceship has a lane.': 'Solo una nave espacial tiene carril.',
  'Period map': 'Mapa de periodos',
  Stator: 'Estátor',
  'Rotor, period {period}': 'Rotor, periodo {period}',
  '{cells} {cells|cell|cells}': '{cells} {cells|célula|células}',
  'As it stands, this is no still life, oscillator or spaceship. Select one object, or let it settle first.':
    'Tal como está, no es una vida estática, un oscilador ni una nave espacial. Selecciona un solo objeto, o deja que se estabilice antes.',
  Object: 'Objeto',
  'There are no live cells here. Draw or select an object to identify it.':
    'Aquí no hay células vivas. Dibuja o selecciona un objeto para identificarlo.',
  'More tools': 'Más herramientas',
  'Back along its lane': 'Atrás por su carril',
  'Ahead along its lane': 'Adelante por su carril',
  'To the lane on its left': 'Al carril de su izquierda',
  'To the lane on its right': 'Al carril de su derecha',
  'Step it back': 'Retrocederlo un paso',
  'Step it forward': 'Avanzarlo un paso',
  'Or: add its cells': 'Or: añadir sus células',
  'Copy: replace the area': 'Copia: sustituir el área',
  'Xor: toggle cells': 'Xor: invertir células',
  'And: keep shared cells': 'And: dejar las comunes',
  'Paste mode': 'Modo de pegado',
  'Shrink to its cells': 'Ajustar a sus células',
  'Clear outside': 'Borrar el exterior',
  'The collisions could not be loaded. Check the connection, and reload the page.':
    'No se han podido cargar las colisiones. Comprueba la conexión y recarga la página.',
  'Try every collision': 'Probar todas las colisiones',
  'This is too large to preview. Place it, and the stats will say how it ends.':
    'Es demasiado grande para anticiparlo. Colócalo, y las estadísticas dirán cómo termina.',
  'If placed here': 'Si se coloca aquí',
  'Hide the outcome': 'Ocultar el resultado',
  'Show the outcome before placing': 'Mostrar el resultado antes de colocar',
  Vanishes: 'Desaparece',
  'Lane {lane}, timing {timing}': 'Carril {lane}, tiempo {timing}',
  'Leaves: {object}': 'Deja: {object}',
  'Every outcome': 'Todos los resultados',
  'Sends out a ship': 'Emite una nave',
  '{count} so far…': '{count} por ahora…',
  'The ship never meets the target. Turn it, and try again.':
    'La nave nunca alcanza el blanco. Gírala y vuelve a intentarlo.',
  '{count} distinct {count|collision|collisions}. Choose one to set it up.':
    '{count} {count|colisión distinta|colisiones distintas}. Elige una para montarla.',
  '{count} {count|collision|collisions}. Choose one to set it up.':
    '{count} {count|colisión|colisiones}. Elige una para montarla.',
  Direction: 'Dirección',
  'From every side': 'Desde todos los lados',
  'As it is aimed': 'Tal como apunta',
  Outcome: 'Resultado',
  'The board will become an open plane.': 'El tablero pasará a ser un plano abierto.',
  Collisions: 'Colisiones',
  'Show more': 'Mostrar más',
  'What the selection is': 'Qué es la selección',
  'What the board holds': 'Qué hay en el tablero',
  'Back to the stats': 'Volver a las estadísticas',
  Building: 'Construcción',
  'Step the selection back or forward': 'Retroceder o avanzar la selección',
  'Nudge a ship along its lane': 'Mover una nave por su carril',
  'Nudge a ship to the next lane': 'Mover una nave al carril vecino',

  // Direction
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
  'Remove the viewer script': 'Quitar el guion del visor',
  'Your marks': 'Tus marcas',
  Frame: 'Encuadre',
  Loop: 'Bucle',
  'For a page that allows no scripts': 'Para una página que no admite scripts',
  'Copy the script tag': 'Copiar la etiqueta script',
  'This format loses the script and the labels, or their place. RLE keeps them.':
    'Este formato pierde el guion y las etiquetas, o su posición. RLE los conserva.',

  // The search page
  'Soup search': 'Búsqueda en sopas',
  'Petri: soup search': 'Petri: búsqueda en sopas',
  'What lives in this rule?': '¿Qué vive en esta regla?',
  'Search for rarer objects': 'Buscar objetos más raros',
  'Spaceship, period {period}': 'Nave, periodo {period}',
  'Still life of {cells} {cells|cell|cells}': 'Vida estática de {cells} {cells|célula|células}',
  '1 in {soups} {soups|soup|soups}': '1 en {soups} {soups|sopa|sopas}',
  '{count} per soup': '{count} por sopa',
  New: 'Nuevo',
  'Show {count} more': 'Mostrar {count} más',
  'Open on the Life page': 'Abrir en la página de la Vida',
  'Skip to generation {generation}': 'Saltar a la generación {generation}',
  'Play the soup {id}, and the object appears in the box.':
    'Pon en marcha la sopa {id} y el objeto aparecerá en el recuadro.',
  'The soup {id} does not leave this object.': 'La sopa {id} no deja este objeto.',
  'Shown on the board': 'Lo que muestra el tablero',
  'Soup {number}': 'Sopa {number}',
  'Found {count} {count|time|times}': 'Encontrado {count} {count|vez|veces}',
  'The code {apgcode} does not hold this object’s cells, so it is shown in its soups.':
    'El código {apgcode} no contiene las células de este objeto, así que se muestra en sus sopas.',
  Settle: 'Se estabilizan',
  Grow: 'Crecen',
  'Die out': 'Se extinguen',
  Undecided: 'Sin resolver',
  'At a density of {density}: {shares}': 'Con una densidad del {density}: {shares}',
  'Share of live cells in a 16×16 soup': 'Proporción de células vivas en una sopa de 16×16',
  'From {soups} random {soups|soup|soups}': 'A partir de {soups} {soups|sopa aleatoria|sopas aleatorias}',
  'Trying random soups…': 'Probando sopas aleatorias…',
  'These soups left no still life, oscillator or spaceship. Try another rule.':
    'Estas sopas no dejaron vidas estáticas, osciladores ni naves. Prueba otra regla.',
  'A soup under {rule}, {symmetry}': 'Una sopa con {rule}, {symmetry}',
  'Soup id, from Petri or Catagolue': 'Identificador de la sopa, de Petri o de Catagolue',
  Gun: 'Cañón',
  Puffer: 'Locomotora',
  Rake: 'Rastrillo',
  '{count} {count|generation|generations}': '{count} {count|generación|generaciones}',
  'Linear growth': 'Crecimiento lineal',
  'Quadratic growth': 'Crecimiento cuadrático',
  '{kind}, period {period}': '{kind}, periodo {period}',
  More: 'Más',
  'How the soups end': 'Cómo acaban las sopas',
  'Longest-lived': 'Las más longevas',
  'Largest at the end': 'Las mayores al final',
  'Latest to die out': 'Las últimas en extinguirse',
  'Growing for ever': 'Crecen para siempre',
  'Rare find': 'Hallazgo raro',
  'First seen after {soups} {soups|soup|soups}': 'Visto por primera vez tras {soups} {soups|sopa|sopas}',
  'When the search first meets a rare object, it appears here.':
    'Cuando la búsqueda dé por primera vez con un objeto raro, aparecerá aquí.',
  'What comes out of random cells?': '¿Qué sale de unas células al azar?',
  'A patch of random cells is called a soup. Petri runs soup after soup to its end, and collects the objects that are left. Most are common, and a few are very rare.':
    'Un grupo de células al azar se llama sopa. Petri sigue una sopa tras otra hasta el final y recoge los objetos que quedan. Casi todos son comunes, y unos pocos, muy raros.',
  'Press Start. Nothing is sent anywhere.': 'Pulsa Iniciar. No se envía nada a ninguna parte.',
  'No symmetry': 'Sin simetría',
  'A half turn': 'Media vuelta',
  'A quarter turn': 'Un cuarto de vuelta',
  'One mirror': 'Un espejo',
  'Two mirrors': 'Dos espejos',
  'Four mirrors': 'Cuatro espejos',
  'Symmetry of the soups': 'Simetría de las sopas',
  'Each rule and symmetry keeps a search of its own.': 'Cada regla y simetría conserva su propia búsqueda.',
  'Processor cores': 'Núcleos del procesador',
  '{cores} of {most}': '{cores} de {most}',
  'More cores search faster, and use more power.':
    'Con más núcleos se busca más rápido y se gasta más energía.',
  'Soups are searched on the open plane, so leave out the colon and what follows it.':
    'Las sopas se exploran en el plano abierto, así que omite los dos puntos y lo que les sigue.',
  Soups: 'Sopas',
  'Per second': 'Por segundo',
  'Kinds of object': 'Tipos de objeto',
  '{cores} {cores|core|cores}': '{cores} {cores|núcleo|núcleos}',
  'Rarest first': 'Primero los raros',
  'A search can be imported up to {limit} MiB.': 'Se puede importar una búsqueda de hasta {limit} MiB.',
  'Added {count} {count|soup|soups} to the search.':
    'La búsqueda tiene ahora {count} {count|sopa|sopas} más.',
  'The search already holds all these soups, so nothing was added.':
    'La búsqueda ya contiene todas estas sopas, así que no se añadió nada.',
  'The stored search cannot be read, so it is left untouched and new soups are not kept. {cause}':
    'La búsqueda guardada no se puede leer, así que queda intacta y las sopas nuevas no se guardan. {cause}',
  'The browser’s storage is full, so the newest soups are not kept. Export the search, or free some space.':
    'El almacenamiento del navegador está lleno, así que las últimas sopas no se guardan. Exporta la búsqueda o libera espacio.',
  'The browser is blocking storage, so this search will not be kept. Export it before you leave.':
    'El navegador bloquea el almacenamiento, así que esta búsqueda no se guardará. Expórtala antes de salir.',
  Export: 'Exportar',
  'Delete this search?': '¿Eliminar esta búsqueda?',
  'Delete this search…': 'Eliminar esta búsqueda…',
  'All that was found under {rule}, {symmetry} will be deleted for good. Export it first to keep a copy.':
    'Todo lo encontrado con {rule}, {symmetry} se eliminará para siempre. Expórtalo antes si quieres conservar una copia.',
  'Export the search': 'Exportar la búsqueda',
  'Import a search…': 'Importar una búsqueda…',
  'Open a soup by its id…': 'Abrir una sopa por su identificador…',
};
