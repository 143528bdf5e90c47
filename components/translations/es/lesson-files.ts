export default {
  'My lesson': 'Mi lección',
  Learn: 'Aprender',
  'A course of small tasks, and puzzles': 'Un curso de pequeñas tareas, y acertijos',
  'This board has no task. Open it on the Play page, and choose “Make a task” from the menu.':
    'Este tablero no tiene ninguna tarea. Ábrelo en la página «Jugar» y elige «Crear una tarea» en el menú.',
  'This board is too large for a lesson: the limit is {limit} KiB.':
    'Este tablero es demasiado grande para una lección: el límite es de {limit} KiB.',
  'This is not the link of a task. Copy one from Share on the Play page.':
    'Esto no es el enlace de una tarea. Copia uno desde «Compartir», en la página «Jugar».',
  'A lesson can hold {count} tasks, of {limit} KiB in all. Split it in two.':
    'Una lección admite {count} tareas, con {limit} KiB en total. Divídela en dos.',
  'Task {number}: {cause}': 'Tarea {number}: {cause}',
  'This is not a Petri lesson. Patterns open on the Play page.':
    'Esto no es una lección de Petri. Los patrones se abren en la página «Jugar».',
  'A lesson can be opened up to {limit} MiB.': 'Se pueden abrir lecciones de hasta {limit} MiB.',
  'This lesson was made by a newer version of Petri. Reload the page to update, then open it again.':
    'Esta lección se creó con una versión más reciente de Petri. Recarga la página para actualizar y vuelve a abrirla.',
  'This lesson is damaged at “{part}”.': 'Esta lección está dañada en «{part}».',
  'This lesson has no tasks.': 'Esta lección no tiene tareas.',
};
