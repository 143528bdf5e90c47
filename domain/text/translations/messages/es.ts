export default {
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
  '{first} {second}': '{first} {second}',
  'The library has no pattern called “{name}”. Open the library to search for it.':
    'La biblioteca no tiene ningún patrón llamado «{name}». Ábrela para buscarlo.',
  'Your board could not be saved, so reloading would lose it. Download it first.':
    'No se pudo guardar tu tablero, así que al recargar se perdería. Descárgalo antes.',
  'Reload anyway': 'Recargar de todos modos',
  'A new version of Petri is ready.': 'Hay una nueva versión de Petri.',
  'The browser’s storage is full, so your latest changes were not kept. Download what you need, or free some space.':
    'El almacenamiento del navegador está lleno, así que tus últimos cambios no se guardaron. Descarga lo que necesites o libera espacio.',
  'The browser is blocking storage, so nothing will be kept after you leave. Download what you need.':
    'El navegador bloquea el almacenamiento, así que no se conservará nada cuando salgas. Descarga lo que necesites.',
  '{title}: saved by a newer Petri, so left untouched. Reload the page to update.':
    '{title}: la copia es de un Petri más reciente, así que queda intacta. Recarga la página para actualizar.',
  '{title}: the saved copy is damaged. It has been kept, and Petri starts afresh.':
    '{title}: la copia guardada está dañada. Se ha conservado, y Petri empieza de cero.',
  'Filling the board…': 'Rellenando el tablero…',
  'Zoom in to draw.': 'Acércate para dibujar.',
  'To draw on this generation, choose “Edit from here”.':
    'Para dibujar en esta generación, elige «Editar desde aquí».',
  '{count} {count|cell was|cells were} cut off. Undo brings everything back.':
    'Se {count|recortó|recortaron} {count} {count|célula|células}. Deshacer lo recupera todo.',
  'The effort must be a number above 0, not “{text}”.':
    'El esfuerzo debe ser un número mayor que 0, no «{text}».',
  'This is a zip archive or a workbook. Unpack the pattern, or save the sheet as CSV text.':
    'Esto es un archivo zip o un libro de cálculo. Descomprime el patrón o guarda la hoja como texto CSV.',
  'This is binary data, such as an image, and not a pattern in a text format.':
    'Son datos binarios, como una imagen, y no un patrón en formato de texto.',
  'The gzip file is damaged or cut short.': 'El archivo gzip está dañado o incompleto.',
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
  'The pattern is too large for the memory at hand.':
    'El patrón es demasiado grande para la memoria disponible.',
  'The apgcode “{code}” holds no cells: only xs, xp and xq codes do.':
    'El apgcode «{code}» no contiene células: solo las contienen los códigos xs, xp y xq.',
  'The apgcode is too long: the limit is {limit} characters.':
    'El apgcode es demasiado largo: el límite es de {limit} caracteres.',
  'The apgcode “{code}” is cut off, broken across lines or mistyped.':
    'El apgcode «{code}» está cortado, partido en varias líneas o mal escrito.',
  'The pattern is {size} and does not fit on the {board} board. Enlarge the board or use the plane.':
    'El patrón mide {size} y no cabe en el tablero de {board}. Agranda el tablero o usa el plano.',
  'The pattern crossed the edge of its board, so it was moved onto it.':
    'El patrón cruzaba el borde de su tablero, así que se movió dentro.',
  'The input is empty: there is no pattern in it.': 'La entrada está vacía: no contiene ningún patrón.',
  'No pattern was found. The formats are RLE, plaintext, Life 1.05 and 1.06, Macrocell, apgcode and a matrix of 0 and 1.':
    'No se encontró ningún patrón. Los formatos son RLE, texto plano, Life 1.05 y 1.06, Macrocell, apgcode y una matriz de 0 y 1.',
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
  'The history states were dropped, and only the live cells kept.':
    'Se descartaron los estados de historial y solo se conservaron las células vivas.',
  'The rule {rule} has no state {state}.': 'La regla {rule} no tiene el estado {state}.',
  'The rule {rule} has no state {state}. Such cells are dead now, so the pattern may run differently.':
    'La regla {rule} no tiene el estado {state}. Esas células están ahora muertas, así que el patrón puede evolucionar de otro modo.',
  'The pattern ends too soon. It may have been cut off.':
    'El patrón termina demasiado pronto. Puede que esté cortado.',
  '“{text}” was taken as a comment.': '«{text}» se tomó como comentario.',
  'The header gives a width of {stated}, but a row is {width} long. The text may have been altered.':
    'La cabecera indica un ancho de {stated}, pero una fila mide {width}. Puede que el texto se haya alterado.',
  'The text mentions the rule {rule}, but the pattern does not state it, so it runs under Life.':
    'El texto menciona la regla {rule}, pero el patrón no la declara, así que se ejecuta con Life.',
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
  'Under this rule no cell is ever born.': 'Con esta regla nunca nace ninguna célula.',
  '{others} or {last}': '{others} o {last}',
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
  'The rule “{rule}” has Hensel letters, which Petri does not run with the V or H neighbourhood.':
    'La regla «{rule}» tiene letras de Hensel, que Petri no admite con la vecindad V o H.',
  'In the rule “{rule}”, “{term}” is not an arrangement of neighbours in Hensel notation.':
    'En la regla «{rule}», «{term}» no es una disposición de vecinas en la notación de Hensel.',
  'The MAP rule “{rule}” must have 86 base-64 characters, for all eight neighbours.':
    'La regla MAP «{rule}» debe tener 86 caracteres en base 64, para las ocho vecinas.',
  'a Larger than Life rule': 'una regla Larger than Life',
  'a one-dimensional Wolfram rule': 'una regla unidimensional de Wolfram',
  'a Margolus rule': 'una regla de Margolus',
  'a triangular rule': 'una regla triangular',
  'an isotropic hexagonal rule': 'una regla hexagonal isótropa',
  'an alternating rule': 'una regla alternante',
  'a rule table': 'una tabla de reglas',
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
  'a Klein bottle': 'una botella de Klein',
  'a cross-surface': 'un plano proyectivo',
  'a sphere': 'una esfera',
  'The bounded grid “:{text}” is {grid}, which Petri does not run. Use :T (torus) or :P (walls).':
    'La cuadrícula acotada «:{text}» es {grid}, que Petri no admite. Usa :T (toro) o :P (paredes).',
  'a shifted torus': 'un toro desplazado',
  'The rule’s suffix “:{text}” is not a bounded grid. Write it like :T40,30 or :P40,30.':
    'El sufijo «:{text}» de la regla no es una cuadrícula acotada. Escríbelo como :T40,30 o :P40,30.',
  'an endless strip (a size of 0)': 'una franja infinita (de tamaño 0)',
  'The rule {rule} has B0, which would fill the infinite plane at once. Run it on a torus or within walls.':
    'La regla {rule} tiene B0, que llenaría de golpe el plano infinito. Úsala en un toro o entre paredes.',
  'The pattern is too wide to run: the limit is 2^{limit} cells.':
    'El patrón es demasiado ancho para ejecutarlo: el límite es de 2^{limit} células.',
  'Line {line}, column {column}: {cause}': 'Línea {line}, columna {column}: {cause}',
  'The rule must be text or a Rule. To use a function, pass it through ruleFromFunction.':
    'La regla debe ser texto o un Rule. Para usar una función, pásala por ruleFromFunction.',
  'The pattern must be text, a file’s bytes or a World.':
    'El patrón debe ser texto, los bytes de un archivo o un World.',
  'setWorld needs a World, such as the one that readPattern gives.':
    'setWorld necesita un World, como el que da readPattern.',
  'The board could not be loaded: {cause}': 'No se pudo cargar el tablero: {cause}',
  'The speed must be a number above 0, “max” or “exponential”, not {text}.':
    'La velocidad debe ser un número mayor que 0, «max» o «exponential», no {text}.',
  'The engine stopped and could not be restarted ({cause}). Your board is unchanged.':
    'El motor se detuvo y no se pudo reiniciar ({cause}). Tu tablero no ha cambiado.',
};
