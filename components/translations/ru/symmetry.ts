export default {
  'Hexagons and triangles cannot be turned by a quarter. Turn them by a half, or flip them.':
    'Шестиугольники и треугольники нельзя повернуть на четверть оборота. Поверните их на пол-оборота или отразите.',
  'Hexagons and triangles can be turned only in a pattern of up to {cells} cells, and 2^46 a side.':
    'Шестиугольники и треугольники можно повернуть, только если в фигуре не больше {cells} клеток, а её сторона не больше 2^46.',
  'The edges of this board would not be the same after that turn or flip. Use the plane.':
    'После такого поворота или отражения края этого поля стали бы другими. Перейдите на плоскость.',
  'Under B0, only an object on the plane has an apgcode. Use RLE.':
    'При B0 apgcode есть только у объекта на плоскости. Выберите RLE.',
  'The apgcode “{code}” has states that the rule {rule} lacks. Put its own rule after it, as in xq1_03_3/g3b2s.':
    'В apgcode «{code}» есть состояния, которых нет в правиле {rule}. Допишите после него его правило, например: xq1_03_3/g3b2s.',
  '{population} {population|cell|cells}, with {escaping} {escaping|ship|ships} flying off for ever. The last object forms at generation {objectsSince}.':
    '{population} {population|клетка|клетки|клеток}; {escaping} {escaping|корабль улетает|корабля улетают|кораблей улетают} навсегда. Последний объект складывается в поколении {objectsSince}.',
  'A spaceship: it travels at {motion}, and comes round the board every {period} {period|generation|generations}.':
    'Корабль: летит со скоростью {motion} и облетает поле за {period} {period|поколение|поколения|поколений}.',
  '{count} separate {count|object|objects}':
    '{count} {count|отдельный объект|отдельных объекта|отдельных объектов}',
  'Made of': 'Состав',
  'The rule {rule} lacks the symmetry {symmetry}, so such soups would not stay symmetric. Choose from {names}.':
    'У правила {rule} нет симметрии {symmetry}, поэтому такие супы не останутся симметричными. Выберите одну из этих: {names}.',
  '{count} per million soups': '{count} на миллион супов',
  'Found {count} {count|time|times}, in {soups} {soups|soup|soups}':
    'Найден {count} {count|раз|раза|раз} в {soups} {soups|супе|супах|супах}',
  'That move would turn each triangle over. Choose a dx and a dy whose sum is even.':
    'Такой сдвиг перевернул бы каждый треугольник. Выберите dx и dy с чётной суммой.',
  'Under this rule odd generations are inverted, and {format} cannot say so. The next generation is written.':
    'При этом правиле нечётные поколения инвертированы, а в {format} этого не указать. Записано следующее поколение.',
  'This rule lacks that symmetry, so the turned cells may run differently.':
    'У этого правила нет такой симметрии, поэтому повёрнутые клетки могут развиваться иначе.',
  'Golly does not open an apgcode. It opens RLE.': 'Golly не открывает apgcode. Для него выберите RLE.',
  'About {frequency}': 'Примерно {frequency}',
  'This is an estimate: an earlier release counted this object together with its turned or mirrored forms.':
    'Это оценка: прежняя версия считала этот объект вместе с его повёрнутыми и отражёнными формами.',
};
