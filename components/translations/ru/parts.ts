export default {
  'What is it made of?': 'Из чего это сделано?',
  'Looking for known parts…': 'Ищем известные детали…',
  'None of the library’s patterns is here.': 'Здесь нет ни одной фигуры из библиотеки.',
  'Let it run for a while and pause, or open a machine from the library.':
    'Запустите поле ненадолго и поставьте на паузу или откройте машину из библиотеки.',
  '{count} known {count|part|parts}, and nothing else.':
    '{count} {count|известная деталь|известные детали|известных деталей}, и больше ничего.',
  '{count} known {count|part|parts}, and {rest} other {rest|cell|cells}.':
    '{count} {count|известная деталь|известные детали|известных деталей} и ещё {rest} {rest|клетка|клетки|клеток}.',
  'At generation {generation}. Choose a row to find it on the board.':
    'В поколении {generation}. Выберите строку, чтобы найти деталь на поле.',
  Parts: 'Детали',
  Streams: 'Потоки',
  Circuit: 'Схема',
  'Circuit, period {period}': 'Схема, период {period}',
  Conduit: 'Канал',
  'Gun, period {period}': 'Ружьё, период {period}',
  'Stream, period {period}': 'Поток, период {period}',
  'Irregular stream': 'Нерегулярный поток',
  'One by one': 'По одному',
  '{number} of {count}': '{number} из {count}',
  'The previous one': 'Предыдущий',
  'The next one': 'Следующий',
  'Only up to {limit} cells can be taken apart, and this has {cells}. Try a piece of it.':
    'Слишком много клеток для разбора: {cells} при пределе {limit}. Попробуйте взять часть фигуры.',
  'This pattern is in too many far-flung pieces to be taken apart.':
    'В этой фигуре слишком много далеко разбросанных частей, чтобы её разобрать.',
  'Where did this come from?': 'Откуда это взялось?',
  'Show it again': 'Показать ещё раз',
  'Looking back…': 'Смотрим назад…',
  'It forms at generation {formed}. The cells that it comes from are picked out.':
    'Объект возникает в поколении {formed}. Выделены клетки, от которых он происходит.',
  'It is there from the start.': 'Объект есть с самого начала.',
};
