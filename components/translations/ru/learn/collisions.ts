export default {
  'A well-aimed crash can destroy, build or steer.':
    'Точное столкновение может разрушить, построить или повернуть.',
  Roadblock: 'Преграда',
  'This glider is flying down and to the right. Put a block in its way, so that both vanish.':
    'Этот планер летит вправо вниз. Поставьте у него на пути блок так, чтобы исчезли оба.',
  'Follow the diagonal from the glider, and put the block squarely on it.':
    'Продолжите диагональ от планера и поставьте блок прямо на неё.',
  'A clean crash. The block did its job, but it can do it only once.':
    'Чистое столкновение. Блок справился, но его хватает лишь на один раз.',
  Block: 'Блок',
  'The eater': 'Пожиратель',
  'This hook-shaped still life can swallow a glider and heal itself. Place it so that the glider is gone and the eater is unharmed.':
    'Этот натюрморт в форме крючка умеет проглотить планер и восстановиться. Поставьте его так, чтобы планер исчез, а пожиратель остался цел.',
  'The aim must be exact. If it goes wrong, move the eater one square sideways.':
    'Здесь нужна точность. Если не вышло, сдвиньте пожирателя на клетку вбок.',
  'Put its top left cell on the diagonal that runs through the glider’s bottom right cell.':
    'Его левая верхняя клетка должна лежать на диагонали, проходящей через правую нижнюю клетку планера.',
  'The eater is ready for the next glider. Big machines use eaters to tidy up.':
    'Пожиратель готов к следующему планеру. В больших машинах пожиратели убирают всё лишнее.',
  Eater: 'Пожиратель',
  'Build with gliders': 'Стройка из планеров',
  'Crashes can build things too. Place a second glider, which flies down and to the left, so that the two leave one block and nothing else.':
    'Столкновения умеют и строить. Поставьте второй планер, летящий влево вниз, так, чтобы от двух планеров остался один блок и больше ничего.',
  'One square makes all the difference. Try a few places, and see what each one leaves.':
    'Одна клетка меняет всё. Попробуйте разные места и посмотрите, что остаётся.',
  'Start it three rows higher than the first glider. If you get a beehive, move it one square sideways.':
    'Поставьте его на три ряда выше первого планера. Если получится улей, сдвиньте на клетку вбок.',
  'This is called a glider synthesis. With enough gliders, even large machines can be built from afar.':
    'Это называется планерным синтезом. Когда планеров достаточно, издалека можно собрать даже большую машину.',
  Glider: 'Планер',
  'Round the corner': 'Поворот',
  'This little still life is a boat. Hit in just the right place, it is used up and the glider turns a corner. Send the glider up and to the right.':
    'Этот маленький натюрморт называется лодкой. Если попасть в нужное место, лодка исчезнет, а планер повернёт. Отправьте планер вправо вверх.',
  'The glider must graze the boat, and not hit it head on.':
    'Планер должен задеть лодку краем, а не врезаться в неё.',
  'Put the boat in the bottom left corner of the free area.':
    'Поставьте лодку в левый нижний угол свободной области.',
  'You can now stop a signal and steer it. All that you lack is a steady supply of gliders.':
    'Теперь вы умеете останавливать и поворачивать сигнал. Не хватает только постоянного источника планеров.',
  Boat: 'Лодка',
};
