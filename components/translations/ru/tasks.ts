export default {
  'A task has no field “{part}”.': 'У задачи нет поля «{part}».',
  'The task lacks “{part}”.': 'В задаче не хватает поля «{part}».',
  '“{part}” must be {expected}, not {text}.': 'В поле «{part}» нужно {expected}, а не {text}.',
  '“{part}” cannot be {text}.': 'В поле «{part}» не может быть {text}.',
  'A task can deal with at most {limit} cells at once.':
    'Задача может охватить сразу не более {limit} клеток.',
  'This answer does not belong to this task.': 'Этот ответ не относится к этой задаче.',
  'You can add only {count} {count|cell|cells}. Take one back first.':
    'Можно добавить только {count} {count|клетку|клетки|клеток}. Сначала уберите одну из своих.',
  'Choose a piece, and put it on empty cells.': 'Выберите фигуру и поставьте её на пустые клетки.',
  'This task lets you add no cells.': 'В этой задаче нельзя добавлять клетки.',
  'You can remove only {count} {count|cell|cells}. Put one back first.':
    'Можно убрать только {count} {count|клетку|клетки|клеток}. Сначала верните одну.',
  'This task lets you remove none of its cells.': 'В этой задаче нельзя убирать исходные клетки.',
  'You can change only {count} {count|cell|cells}. Change one back first.':
    'Можно изменить только {count} {count|клетку|клетки|клеток}. Сначала отмените одно изменение.',
  'No “{name}” is left. Take one off the board first.':
    'Фигур «{name}» не осталось. Сначала снимите одну с поля.',
  'This piece cannot be turned or flipped.': 'Эту фигуру нельзя поворачивать и отражать.',
  'Put it on empty cells.': 'Поставьте её на пустые клетки.',
  'At generation {generation}, {count} {count|cell is|cells are} alive.':
    'На поколении {generation} — {count} {count|живая клетка|живые клетки|живых клеток}.',
  'It dies out at generation {since}.': 'Фигура вымирает на поколении {since}.',
  'Petri cannot tell apart the objects that this leaves.': 'Petri не может различить оставшиеся объекты.',
  'It leaves: {objects}.': 'Остаётся: {objects}.',
  'A cell enters the target at generation {generation}.':
    'Живая клетка попадает в цель на поколении {generation}.',
  'A cell enters the forbidden area at generation {generation}.':
    'Живая клетка попадает в запретную зону на поколении {generation}.',
  'No cell enters the target by generation {by}.': 'До поколения {by} ни одна клетка не попадает в цель.',
  'No cell enters the forbidden area up to generation {by}.':
    'До поколения {by} ни одна клетка не попадает в запретную зону.',
  'At generation {generation} it matches the picture.':
    'На поколении {generation} фигура совпадает с образцом.',
  'Every mark is right.': 'Все отметки верны.',
  'It settles at generation {since}, and {escaping} {escaping|ship flies|ships fly} off.':
    'Фигура стабилизируется на поколении {since}, и {escaping} {escaping|корабль улетает|корабля улетают|кораблей улетают}.',
  'It never changes.': 'Фигура никогда не меняется.',
  'It changes until generation {since}, and then stands still.':
    'Фигура меняется до поколения {since}, а затем замирает.',
  'It repeats with period {period}.': 'Фигура повторяется с периодом {period}.',
  'It changes until generation {since}, and then repeats with period {period}.':
    'Фигура меняется до поколения {since}, а затем повторяется с периодом {period}.',
  'It grows for ever.': 'Фигура растёт бесконечно.',
  'After {searched} {searched|generation|generations}, Petri cannot yet tell how it ends.':
    'Спустя {searched} {searched|поколение|поколения|поколений} Petri ещё не может сказать, чем всё кончится.',
  'and others': 'и другие',
  'It ends as a still life.': 'Фигура становится натюрмортом.',
  'It oscillates from the start.': 'Фигура осциллирует с самого начала.',
  'It ends as an oscillator.': 'Фигура становится осциллятором.',
  'It ends as an oscillator of period {period}.': 'Фигура становится осциллятором с периодом {period}.',
  'It is a spaceship.': 'Фигура — космический корабль.',
  'It ends as a spaceship.': 'Фигура становится космическим кораблём.',
  'Live cells at generation {generation}: {count}.': 'Живых клеток на поколении {generation}: {count}.',
  'It dies out.': 'Фигура вымирает.',
  'It dies out by generation {by}.': 'Фигура вымирает не позже поколения {by}.',
  'Some cell is alive at generation {generation}.': 'На поколении {generation} есть живые клетки.',
  'It neither dies out nor settles before generation {generation}.':
    'Фигура не вымирает и не стабилизируется раньше поколения {generation}.',
  'It leaves {count} × {name}, and nothing else.': 'Остаётся {count} × {name} и больше ничего.',
  'It leaves at least {count} × {name}.': 'Остаётся хотя бы {count} × {name}.',
  'A cell enters the target by generation {by}.': 'Живая клетка попадает в цель не позже поколения {by}.',
  'Mark the live cells that will survive.': 'Отметьте живые клетки, которые выживут.',
  'Mark the empty cells where one will be born.': 'Отметьте пустые клетки, в которых зародится жизнь.',
  'Mark every cell that will be alive in the next generation.':
    'Отметьте все клетки, которые будут живы в следующем поколении.',
  'Choose how it will end.': 'Выберите, чем всё кончится.',
  'Say at which generation it dies out or settles, to within {tolerance}.':
    'Укажите, на каком поколении фигура вымрет или стабилизируется, с точностью до {tolerance}.',
  'Say at which generation it dies out or settles.':
    'Укажите, на каком поколении фигура вымрет или стабилизируется.',
  '“{text}” is no area. Give x, y, a width and a height.':
    '«{text}» — не область. Укажите x, y, ширину и высоту.',
  '“{text}” is no goal. Try one like these: {examples}.':
    '«{text}» — не цель. Попробуйте, например: {examples}.',
  'A link can hide only the future, as in hide=future.': 'Ссылка может скрыть только будущее: hide=future.',
  'The rule and the edges are part of the task.': 'Правило и края заданы условием задачи.',
  'This task asks for a prediction, so the cells stay as they are.':
    'В этой задаче нужен прогноз, поэтому клетки менять нельзя.',
  'The cells are part of the task. Leave the task first.':
    'Эти клетки заданы условием. Сначала выйдите из задачи.',
  'A task is answered at its start. Press Reset first.':
    'Ответ даётся в начальной позиции. Сначала вернитесь к началу.',
  'Back at the start, where you can change your answer.':
    'Поле вернулось к началу: здесь можно изменить ответ.',
  'Make your prediction and press Check. Then you can play it.':
    'Сделайте прогноз и нажмите «Проверить». После этого можно будет запустить поле.',
  'Watch again': 'Посмотреть ещё раз',
  Check: 'Проверить',
  Task: 'Задача',
  'Leave the task': 'Выйти из задачи',
  Hint: 'Подсказка',
  'Start over': 'Заново',
  '{size} cells at {place}': '{size} клеток от {place}',
  Target: 'Цель',
  'Forbidden area': 'Запретная зона',
  Locked: 'Заблокировано',
  'Open to changes': 'Можно менять',
  'How it ends is hidden until you have played it that far.': 'Исход скрыт, пока вы не досмотрите до него.',
  'Goal:': 'Цель:',
  'Solved!': 'Решено!',
  'Not yet.': 'Пока нет.',
  'Undecided.': 'Исход неясен.',
  Result: 'Результат',
  'Checking…': 'Идёт проверка…',
  'Your prediction': 'Ваш прогноз',
  'Dies out': 'Вымрет',
  'Stands still': 'Замрёт',
  Oscillates: 'Будет осциллировать',
  Travels: 'Полетит',
  'Cells left to add: {left} of {limit}.': 'Осталось добавить клеток: {left} из {limit}.',
  'Cells left to remove: {left} of {limit}.': 'Осталось убрать клеток: {left} из {limit}.',
  'Cells left to change: {left} of {limit}.': 'Осталось изменить клеток: {left} из {limit}.',
  'Add as many cells as you like.': 'Добавляйте сколько угодно клеток.',
  'Remove as many cells as you like.': 'Убирайте сколько угодно клеток.',
  'Change as many cells as you like.': 'Меняйте сколько угодно клеток.',
  'Your choice': 'Ваш выбор',
  Pieces: 'Фигуры',
  Piece: 'Фигура',
  '{name}: {count} left': '{name}: осталось {count}',
  'Hidden for now': 'Пока скрыто',
  'The task keeps this back until you have earned it.': 'Задача скрывает это, пока вы не найдёте ответ сами.',
  'Include my answer': 'Включить мой ответ',
  '{cell}, marked': '{cell}, отмечена',
  '{cell}, locked': '{cell}, заблокирована',
  '{cell}, wrong': '{cell}, ошибка',
  '{cell}, missed': '{cell}, пропущена',
  '{cell}, in the picture': '{cell}, есть в образце',
  'Choose a cell to see its neighbours.': 'Выберите клетку, чтобы увидеть её соседей.',
  'Live neighbours: {count}.': 'Живых соседей: {count}.',
  'Choose a cell of a piece to take it back.': 'Чтобы снять фигуру, нажмите на любую её клетку.',
  'Choose a piece to place it.': 'Выберите фигуру, чтобы поставить её.',
  'One cell left': 'На клетку влево',
  'One cell up': 'На клетку вверх',
  'One cell down': 'На клетку вниз',
  'One cell right': 'На клетку вправо',
  'Choose cells to mark them. Marked: {count}.': 'Отмечайте клетки нажатием. Отмечено: {count}.',
  'This format loses the task. RLE keeps it.': 'В этом формате задача не сохранится. В RLE — сохранится.',
  'At generation {generation} it differs from the picture.':
    'На поколении {generation} фигура отличается от образца.',
  'It has {extra} {extra|cell|cells} too many (×).':
    'В ней {extra} {extra|лишняя клетка|лишние клетки|лишних клеток} (×).',
  'It lacks {lacking} {lacking|cell|cells} (○).': 'Не хватает {lacking} {lacking|клетки|клеток|клеток} (○).',
  '{extra} {extra|mark is|marks are} wrong (×).':
    '{extra} {extra|отметка неверна|отметки неверны|отметок неверны} (×).',
  'You missed {lacking} {lacking|cell|cells} (○).':
    'Вы пропустили {lacking} {lacking|клетку|клетки|клеток} (○).',
  'There is no live cell on the board.': 'На поле нет ни одной живой клетки.',
  'It travels {motion}.': 'Фигура летит {motion}.',
  'It changes until generation {since}, and then travels {motion}.':
    'Фигура меняется до поколения {since}, а затем летит {motion}.',
  '{heading}, by {cells} {cells|cell|cells} in each generation':
    '{heading}, на {cells} {cells|клетку|клетки|клеток} за поколение',
  '{heading}, by {cells} {cells|cell|cells} in {period} {period|generation|generations}':
    '{heading}, на {cells} {cells|клетку|клетки|клеток} за {period} {period|поколение|поколения|поколений}',
  '{what} It flies {heading}.': '{what} Он летит {heading}.',
  'up and to the left': 'вверх и влево',
  'straight up': 'вверх',
  'up and to the right': 'вверх и вправо',
  'to the left': 'влево',
  'to the right': 'вправо',
  'down and to the left': 'вниз и влево',
  'straight down': 'вниз',
  'down and to the right': 'вниз и вправо',
  'The text is not shown, as it may give the answer away.': 'Текст не показан: он может выдать ответ.',
  'Choose a piece again to move it.': 'Выберите фигуру ещё раз, чтобы передвинуть её.',
};
