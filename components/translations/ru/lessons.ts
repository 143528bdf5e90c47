export default {
  'Open {name}': 'Открыть {name}',
  'Each cell is alive or dead, and has eight neighbours. In every generation all the cells count their live neighbours, then change at once.':
    'Каждая клетка жива или мертва, и у неё восемь соседей. В каждом поколении все клетки считают живых соседей и меняются одновременно.',
  'Conway’s four rules: watch the ringed cell': 'Четыре правила Конвея: следите за обведённой клеткой',
  'Play examples': 'Запустить примеры',
  'Pause examples': 'Остановить примеры',
  'Three ways for a pattern to end': 'Три возможные судьбы фигуры',
  'Petri works out the ending of any board ahead of the playback, and shows it at the top of the stats.':
    'Petri заранее вычисляет, чем закончится любое поле, и показывает это вверху статистики.',
  'Next: alive': 'Будет жить',
  'Next: dead': 'Умрёт',
  'Next: ?': 'Далее: ?',
  Loneliness: 'Одиночество',
  'A live cell with fewer than two live neighbours dies.':
    'Живая клетка умирает, если живых соседей меньше двух.',
  Survival: 'Выживание',
  'A live cell with two or three live neighbours lives on.':
    'Живая клетка с двумя или тремя живыми соседями живёт дальше.',
  Overcrowding: 'Теснота',
  'A live cell with more than three live neighbours dies.':
    'Живая клетка умирает, если живых соседей больше трёх.',
  Birth: 'Рождение',
  'A dead cell with exactly three live neighbours comes alive.':
    'Мёртвая клетка оживает, если живых соседей ровно три.',
  'It dies out': 'Вымирает',
  'Sooner or later no cell is left.': 'Рано или поздно не остаётся ни одной клетки.',
  'It settles': 'Стабилизируется',
  'All that is left stays still, repeats or flies away.':
    'Всё, что осталось, стоит на месте, повторяется или улетает.',
  'It grows for ever': 'Растёт бесконечно',
  'On an open plane, the cells can multiply without limit.':
    'На открытой плоскости клетки могут множиться без предела.',
};
