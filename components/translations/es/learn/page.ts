export default {
  'After the course': 'Después del curso',
  Puzzles: 'Acertijos',
  'A new one each day, and as many more as you like. Can you find the best answer?':
    'Uno nuevo cada día, y tantos más como quieras. ¿Encontrarás la mejor respuesta?',
  'Today’s puzzle': 'El acertijo de hoy',
  solved: 'resuelto',
  'A random puzzle': 'Un acertijo al azar',
  'For teachers': 'Para docentes',
  Lessons: 'Lecciones',
  'Put tasks together into one link, and get the answers back in another. Nobody needs an account.':
    'Reúne varias tareas en un enlace y recibe las respuestas en otro. Nadie necesita una cuenta.',
  'Make a lesson': 'Crear una lección',
  'Learn Life by playing it': 'Aprende el juego de la vida jugando',
  'You have finished the course': 'Has terminado el curso',
  'In the Game of Life, squares on a grid live and die by a few simple rules. Start with four cells, and end by building a piece of a computer.':
    'En el juego de la vida, las casillas de una cuadrícula viven y mueren según unas pocas reglas sencillas. Empieza con cuatro células y termina construyendo una pieza de un ordenador.',
  'You have gone from four cells to a logic gate. There is a new puzzle every day, and the workbench is yours to explore.':
    'Has llegado de cuatro células a una puerta lógica. Cada día hay un acertijo nuevo, y el taller es todo tuyo.',
  'Continue: {name}': 'Continuar: {name}',
  'Start the course': 'Empezar el curso',
  'Chapter {number}': 'Capítulo {number}',
  'The course has no task “{id}”.': 'El curso no tiene ninguna tarea «{id}».',
  'Next chapter': 'Siguiente capítulo',
  Finish: 'Terminar',
  'The course': 'El curso',
  'Next task': 'Siguiente tarea',
  'Delete your progress?': '¿Borrar tu progreso?',
  'Your name and your answers to the course, the puzzles and all lessons will be deleted from this browser for good. A lesson that you have made stays.':
    'Tu nombre y tus respuestas del curso, los acertijos y todas las lecciones se borrarán de este navegador para siempre. Si has creado una lección, se conserva.',
  'Open a lesson or answers…': 'Abrir una lección o unas respuestas…',
  'Delete my progress…': 'Borrar mi progreso…',
  'Petri: learn the Game of Life': 'Petri: aprende el juego de la vida',
  'A lesson': 'Una lección',
  'If the link is too long to send, send the file.': 'Si el enlace es demasiado largo, envía el archivo.',
  'Download the file': 'Descargar el archivo',
  'Lesson code: {code}': 'Código de la lección: {code}',
  'Hand in': 'Entregar',
  'Send this link to your teacher. It holds your name and your answers.':
    'Envía este enlace a tu docente. Contiene tu nombre y tus respuestas.',
  'All tasks': 'Todas las tareas',
  'Solve the tasks in any order, and then hand in. Your answers stay in this browser until you do.':
    'Resuelve las tareas en el orden que quieras y luego entrégalas. Hasta entonces, tus respuestas se quedan en este navegador.',
  'All solved. Hand in, to get a link for your teacher.':
    'Todo resuelto. Pulsa «Entregar» para obtener el enlace para tu docente.',
  'Continue the lesson': 'Continuar la lección',
  'Start the lesson': 'Empezar la lección',
  'Checking the answer…': 'Comprobando la respuesta…',
  'No answer.': 'Sin respuesta.',
  'Undecided. {cause}': 'Sin decidir. {cause}',
  'Not solved. {cause}': 'Sin resolver. {cause}',
  'Solved after {misses} {misses|miss|misses}.': 'Resuelta tras {misses} {misses|fallo|fallos}.',
  'Solved at the first try.': 'Resuelta al primer intento.',
  'Answers from {pupil}': 'Respuestas de {pupil}',
  'Answers without a name': 'Respuestas sin nombre',
  'Each answer is checked again here. Choose one to see it on the board.':
    'Aquí se vuelve a comprobar cada respuesta. Elige una para verla en el tablero.',
  'These are the tasks of your lesson, unchanged.': 'Son las tareas de tu lección, sin cambios.',
  'If the lesson that you set shows the same code, its tasks have not been changed.':
    'Si la lección que diste muestra el mismo código, nadie ha cambiado sus tareas.',
  'Puzzle {seed}': 'Acertijo {seed}',
  'Puzzle of {date}': 'Acertijo del {date}',
  '{title}. My score: {own}. Best possible: {best}.':
    '{title}. Mi resultado: {own}. El mejor posible: {best}.',
  'Best possible': 'El mejor posible',
  'Your best': 'Tu mejor resultado',
  'Nobody can do better.': 'Nadie puede mejorarlo.',
  'Share this puzzle': 'Compartir este acertijo',
  'The link does not give your answer away': 'El enlace no revela tu respuesta',
  'Another puzzle': 'Otro acertijo',
  'Making the puzzle…': 'Preparando el acertijo…',
  'Open in the workbench': 'Abrir en el taller',
  Skip: 'Saltar',
  Tasks: 'Tareas',
  'Move up: {name}': 'Subir: {name}',
  'Move down: {name}': 'Bajar: {name}',
  'Remove: {name}': 'Quitar: {name}',
  'No tasks yet. Add some below.': 'Aún no hay tareas. Añade algunas más abajo.',
  'Put the task back': 'Recuperar la tarea',
  'The whole chapter: {title}': 'Todo el capítulo: {title}',
  Add: 'Añadir',
  'Add tasks': 'Añadir tareas',
  'To make your own, draw a board on the Play page and choose “Make a task” from the menu. Solve it once, and add it to your lesson from there.':
    'Para crear las tuyas, dibuja un tablero en la página «Jugar» y elige «Crear una tarea» en el menú. Resuélvela una vez y añádela desde allí a tu lección.',
  'Open the Play page': 'Abrir la página «Jugar»',
  'From the course': 'Del curso',
  'From the link of a task': 'Del enlace de una tarea',
  'Pupils open one link, solve its tasks, and send you a link with their answers. Nothing is sent to a server.':
    'Tu clase abre un solo enlace, resuelve sus tareas y te devuelve otro con las respuestas. No se envía nada a ningún servidor.',
  'Title of the lesson': 'Título de la lección',
  'Give it to your pupils': 'Dásela a tu clase',
  'The link holds the tasks, and none of their solutions.':
    'El enlace contiene las tareas, pero no sus soluciones.',
  'Try it as a pupil': 'Probarla como estudiante',
  'This cannot be opened': 'No se puede abrir',
  '{solved} of {count} solved': 'Resueltas: {solved} de {count}',
  'Progress in learning': 'Progreso del aprendizaje',
  'This is not a Petri lesson. Patterns open on the Play page.':
    'Esto no es una lección de Petri. Los patrones se abren en la página «Jugar».',
  'A lesson can be opened up to {limit} MiB.': 'Se pueden abrir lecciones de hasta {limit} MiB.',
  'This lesson was made by a newer version of Petri. Reload the page to update, then open it again.':
    'Esta lección se creó con una versión más reciente de Petri. Recarga la página para actualizar y vuelve a abrirla.',
  'This lesson is damaged at “{part}”.': 'Esta lección está dañada en «{part}».',
  'This lesson has no tasks.': 'Esta lección no tiene tareas.',
  'The last straw': 'La gota que colma el vaso',
  'Add one cell, so that this pattern dies out. The sooner it does, the better.':
    'Añade una célula para que este patrón se extinga. Cuanto antes, mejor.',
  'The weak spot': 'El punto débil',
  'Remove one cell, so that this pattern dies out. The sooner it does, the better.':
    'Quita una célula para que este patrón se extinga. Cuanto antes, mejor.',
  'A long life': 'Una larga vida',
  'Add one cell, so that this pattern keeps changing for at least {count} generations. The longer, the better.':
    'Añade una célula para que este patrón siga cambiando al menos {count} generaciones. Cuantas más, mejor.',
  'Make it still': 'Déjalo quieto',
  'Add cells, so that this pattern never changes. The fewer you need, the better.':
    'Añade células para que este patrón no cambie nunca. Cuantas menos necesites, mejor.',
  'A best answer changes a cell in row {row} of the free area, counted from the top.':
    'Una de las mejores respuestas cambia una célula en la fila {row} de la zona libre, contando desde arriba.',
  'That cell is in column {column}, counted from the left.':
    'Esa célula está en la columna {column}, contando desde la izquierda.',
  'Edit a copy': 'Editar una copia',
  'Start a new lesson': 'Empezar otra lección',
  'Replace your lesson?': '¿Reemplazar tu lección?',
  'Only one lesson is kept here for editing. Download the present one first, unless you have its link or its file.':
    'Aquí solo se guarda una lección para editarla. Descarga antes la actual, si no tienes ya su enlace o su archivo.',
  'This task has no goal to check.': 'Esta tarea no tiene un objetivo que comprobar.',
};
