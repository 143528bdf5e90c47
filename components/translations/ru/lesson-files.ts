export default {
  'My lesson': 'Мой урок',
  Learn: 'Учиться',
  'A course of small tasks, and puzzles': 'Курс из коротких задач и головоломки',
  'This board has no task. Open it on the Play page, and choose “Make a task” from the menu.':
    'На этом поле нет задачи. Откройте его на странице «Играть» и выберите в меню «Создать задачу».',
  'This board is too large for a lesson: the limit is {limit} KiB.':
    'Это поле слишком велико для урока: предел — {limit} КиБ.',
  'This is not the link of a task. Copy one from Share on the Play page.':
    'Это не ссылка на задачу. Скопируйте её в окне «Поделиться» на странице «Играть».',
  'A lesson can hold {count} tasks, of {limit} KiB in all. Split it in two.':
    'В урок помещается до {count} задач общим объёмом до {limit} КиБ. Разделите его на два.',
  'Task {number}: {cause}': 'Задача {number}: {cause}',
  'This is not a Petri lesson. Patterns open on the Play page.':
    'Это не урок Petri. Фигуры открываются на странице «Играть».',
  'A lesson can be opened up to {limit} MiB.': 'Открыть можно урок размером до {limit} МиБ.',
  'This lesson was made by a newer version of Petri. Reload the page to update, then open it again.':
    'Этот урок создан в более новой версии Petri. Перезагрузите страницу, чтобы обновиться, и откройте его снова.',
  'This lesson is damaged at “{part}”.': 'Урок повреждён в поле «{part}».',
  'This lesson has no tasks.': 'В этом уроке нет задач.',
};
