export default {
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
};
