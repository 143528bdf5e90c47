export default {
  'Shapes in perfect balance, where nothing dies and nothing is born.':
    'Фигуры в полном равновесии: ничто не умирает и не рождается.',
  'Hold still': 'Замри',
  'A pattern that never changes is called a still life. Draw one with four cells.':
    'Фигуру, которая никогда не меняется, называют натюрмортом. Нарисуйте натюрморт из четырёх клеток.',
  'Each cell needs two or three neighbours, and no empty square may have three.':
    'Каждой живой клетке нужны два или три соседа, и ни у одной пустой их не должно быть ровно три.',
  'Try a square, two cells by two.': 'Попробуйте квадрат два на два.',
  'There are just two still lifes of four cells: the square block and the diamond-shaped tub.':
    'Натюрмортов из четырёх клеток всего два: квадратный блок и бадья в форме ромба.',
  'Mend the beehive': 'Почините улей',
  'This still life has lost a cell. Put it back.': 'Этот натюрморт потерял одну клетку. Верните её на место.',
  'Two cells have only one neighbour each. One new cell can help them both.':
    'У двух клеток всего по одному соседу. Одна новая клетка поможет обеим.',
  'This is the beehive. Among still lifes, only the block turns up more often.':
    'Это улей. Из натюрмортов чаще него встречается только блок.',
  'One too many': 'Одна лишняя',
  'Every cell here survives, yet the pattern changes. Remove one cell to make it still.':
    'Здесь выживают все клетки, и всё же фигура меняется. Уберите одну клетку, чтобы она замерла.',
  'Find the empty square that has exactly three neighbours.':
    'Найдите пустую клетку, у которой ровно три соседа.',
  'Three cells in a straight line cause a birth beside them. Look at the bottom right corner.':
    'Рядом с тремя клетками, стоящими в линию, рождается новая. Посмотрите на правый нижний угол.',
  'This is the loaf. A still life must prevent births as well as deaths.':
    'Это каравай. В натюрморте не должно быть ни смертей, ни рождений.',
  'Still, but fragile': 'Неподвижный, но хрупкий',
  'A block would last for ever if nothing touched it. Add one cell, so that everything dies out.':
    'Если блок не трогать, он простоит вечно. Добавьте одну клетку, чтобы всё вымерло.',
  'A cell too far away just dies by itself.': 'Слишком далёкая клетка просто умрёт сама.',
  'Put it right against one side of the block.': 'Поставьте её вплотную к любой стороне блока.',
  'One extra cell, and nothing is left. In Life, more can be less.':
    'Одна лишняя клетка — и не осталось ничего. В «Жизни» больше иногда значит меньше.',
};
