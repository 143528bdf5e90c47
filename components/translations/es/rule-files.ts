export default {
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
  'In the rule file, “{text}” was read as “{read}”, as Golly reads it.':
    'En el archivo de regla, «{text}» se leyó como «{read}», igual que en Golly.',
  'Some of the rule’s icons were left out. {cause}': 'Se omitieron algunos iconos de la regla. {cause}',
};
