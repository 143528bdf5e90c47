export default {
  'Patterns that come back to where they began, again and again.':
    'Фигуры, которые снова и снова возвращаются к тому, с чего начали.',
  'There and back': 'Туда и обратно',
  'An oscillator returns to its first shape, and the number of generations that this takes is its period. Draw one of period 2 with three cells.':
    'Осциллятор возвращается к исходному виду, а число поколений, которое на это уходит, называется периодом. Нарисуйте осциллятор с периодом 2 из трёх клеток.',
  'You met it in the first chapter: a row that becomes a column.':
    'Вы уже видели его в первой главе: ряд, который превращается в столбик.',
  'This is the blinker, the smallest oscillator and by far the commonest.':
    'Это мигалка, самый маленький и самый частый осциллятор.',
  'Two blocks': 'Два блока',
  'One block stands still, but two can flash. Place a second block so that the pair has period 2.':
    'Один блок неподвижен, а два могут мигать. Поставьте второй блок так, чтобы у пары был период 2.',
  'Let the blocks touch, but only just.': 'Пусть блоки едва касаются друг друга.',
  'Put them corner to corner.': 'Поставьте их угол к углу.',
  'This is the beacon. Its two inner cells die of overcrowding, and are then born again.':
    'Это маяк. Две его внутренние клетки умирают от тесноты, а потом рождаются снова.',
  'Make a guess': 'Угадайте',
  'Most patterns change for a while before they settle. How do you think these four cells will end?':
    'Большинство фигур какое-то время меняется и лишь потом успокаивается. Как вы думаете, что станет с этими четырьмя клетками?',
  'A guess is fine. The title of this chapter may help.':
    'Можно и угадать. Вспомните, как называется эта глава.',
  'Four blinkers, known together as the traffic light. You will see it on many a random board.':
    'Четыре мигалки, которые вместе называют светофором. Вы не раз встретите его на случайных полях.',
  'Mend the pulsar': 'Почините пульсар',
  'This oscillator of period 3 has lost one cell, and will fall apart without it. Put it back.':
    'Этот осциллятор с периодом 3 потерял одну клетку и без неё развалится. Верните её на место.',
  'The four quarters should be mirror images of each other.':
    'Четыре четверти должны быть зеркальными отражениями друг друга.',
  'Look at the bottom right quarter.': 'Посмотрите на правую нижнюю четверть.',
  'The rules treat every direction alike, so a symmetrical pattern stays symmetrical for ever.':
    'Для правил все направления равны, поэтому симметричная фигура остаётся симметричной навсегда.',
  'How long a row?': 'Какой длины ряд?',
  'A row of six cells dies out, but each length has its own fate. Lengthen the row until it ends as an oscillator of period 15.':
    'Ряд из шести клеток вымирает, но у каждой длины своя судьба. Удлините ряд так, чтобы он превратился в осциллятор с периодом 15.',
  'Add a cell, and check. Then add another.': 'Добавьте клетку и проверьте. Потом добавьте ещё одну.',
  'The row needs ten cells in all.': 'Всего в ряду должно быть десять клеток.',
  'This is the pentadecathlon. Conway’s group found it just as you did, by trying one row after another.':
    'Это пентадекатлон. Группа Конвея нашла его так же, как и вы: перебирая ряд за рядом.',
};
