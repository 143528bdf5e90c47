export default {
  'This search needs WebAssembly, which is blocked here.':
    'Для этого поиска нужен WebAssembly, а здесь он запрещён.',
  'A parent of this pattern would be sought among more than {limit} cells. Choose a smaller pattern, or fewer generations.':
    'Для поиска предка нужно больше клеток, чем разрешено ({limit}). Выберите фигуру поменьше или меньше поколений.',
  'The pattern has no live cells, so draw some first.': 'В фигуре нет живых клеток. Сначала нарисуйте их.',
  'Found a parent of {cells} {cells|cell|cells}, {generations} {generations|generation|generations} back.':
    'Найден предок на {generations} {generations|поколение|поколения|поколений} раньше: {cells} {cells|клетка|клетки|клеток}.',
  'The smallest parent, {generations} {generations|generation|generations} back, has {cells} {cells|cell|cells}.':
    'Наименьший предок на {generations} {generations|поколение|поколения|поколений} раньше: {cells} {cells|клетка|клетки|клеток}.',
  'The smallest parent within {margin} cells of the pattern, {generations} {generations|generation|generations} back, has {cells} {cells|cell|cells}.':
    'Наименьший предок на {generations} {generations|поколение|поколения|поколений} раньше в пределах {margin} {margin|клетки|клеток|клеток} от фигуры: {cells} {cells|клетка|клетки|клеток}.',
  'The search stopped before it found a parent or ruled one out.':
    'Поиск остановлен: предок не найден, но и не исключён.',
  'No parent stays within {margin} cells of the pattern. A larger one may exist.':
    'В пределах {margin} {margin|клетки|клеток|клеток} от фигуры предка нет. Возможно, есть более крупный.',
  'No pattern of any size becomes this one: it is a Garden of Eden.':
    'Ни одна фигура, какого бы размера она ни была, не превращается в эту: это сад Эдема.',
  'No pattern of any size becomes this one in {generations} {generations|generation|generations}.':
    'Ни одна фигура, какого бы размера она ни была, не превращается в эту за {generations} {generations|поколение|поколения|поколений}.',
  'The checkpoint’s list of answers is damaged.': 'Список ответов в контрольной точке повреждён.',
};
