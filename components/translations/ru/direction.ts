export default {
  'Label, frame and loop': 'Надписи, кадр и повтор',
  'Box of {size} cells at {place}. {text}': 'Рамка {size} клеток в точке {place}. {text}',
  'Arrow from {place} to {tip}. {text}': 'Стрелка от {place} к {tip}. {text}',
  'Label at {place}. {text}': 'Надпись в точке {place}. {text}',
  '{what} (generations {from} to {to})': '{what} (поколения с {from} по {to})',
  '{what} (from generation {from})': '{what} (с поколения {from})',
  'Marks on the board': 'Пометки на поле',
  'Back to the framed view': 'Вернуться к кадру',
  'In {part}: {cause}': 'В {part}: {cause}',
  'Give an object with the fields {allowed}.': 'Укажите объект с полями {allowed}.',
  '“{name}” is not one of {allowed}.': '«{name}» нет среди {allowed}.',
  '“{name}” must be a number within ±2^53, not “{text}”.':
    '«{name}» должно быть числом в пределах ±2^53, а не «{text}».',
  '“{name}” must be a whole number from {least} to 2^53, not “{text}”.':
    '«{name}» должно быть целым числом от {least} до 2^53, а не «{text}».',
  'Give a rectangle of cells, a velocity, “fit” or “follow”, not “{text}”.':
    'Укажите прямоугольник клеток, скорость, «fit» или «follow», а не «{text}».',
  'Give a generation, a range of generations or “period”, not “{text}”.':
    'Укажите поколение, диапазон поколений или «period», а не «{text}».',
  'A mark is a “label”, a “box” or an “arrow”, not “{text}”.':
    'Пометка — это «label», «box» или «arrow», а не «{text}».',
  'The text is missing, or is not in quotation marks.': 'Текста нет, или он не взят в кавычки.',
  'The marks must be a list of at most {limit}.': 'Пометки должны быть списком не длиннее {limit}.',
  'A velocity is two numbers of cells a generation, as in “velocity 1/4 -1/4”.':
    'Скорость — это два числа клеток за поколение, например «velocity 1/4 -1/4».',
  '“{text}” was not expected here. Put text in quotation marks.':
    '«{text}» здесь не ожидалось. Возьмите текст в кавычки.',
  'This is not valid JSON: {cause}': 'Это некорректный JSON: {cause}',
  'The library has no pattern called “{name}”, nor can it be read as one. {cause}':
    'В библиотеке нет фигуры «{name}», и прочитать это как фигуру тоже нельзя. {cause}',
  'This pattern has no period to loop, so it plays on.':
    'У этой фигуры нет периода для повтора, поэтому она идёт дальше.',
  'Petri does not obey these commands of the viewer script: {commands}.':
    'Petri не выполняет эти команды сценария просмотра: {commands}.',
  'Pan and zoom to what readers should see, and then frame it.':
    'Сдвиньте и приблизьте поле так, как его должны увидеть читатели, и закрепите кадр.',
  'Travel with the ship': 'Двигаться вместе с кораблём',
  'Frame what is in sight': 'Закрепить то, что видно',
  'Remove the frame': 'Убрать кадр',
  'The loop must end after it begins.': 'Повтор должен кончаться позже, чем начинается.',
  Playback: 'Воспроизведение',
  'Loops one period': 'Повторяет один период',
  'Loops some generations': 'Повторяет несколько поколений',
  'Stops at a generation': 'Останавливается на поколении',
  'Goes on for ever': 'Идёт без конца',
  'From generation': 'С поколения',
  'Goes back at': 'Возврат на поколении',
  'Tip’s x': 'x острия',
  'Tip’s y': 'y острия',
  'Press on the board to place the label.': 'Нажмите на поле, чтобы поставить надпись.',
  'Drag on the board to draw the box.': 'Проведите по полю, чтобы нарисовать рамку.',
  'Drag on the board from the arrow’s tail to its tip.': 'Проведите по полю от начала стрелки к её острию.',
  Mark: 'Пометка',
  Text: 'Текст',
  Done: 'Готово',
  'Place and generations': 'Место и поколения',
  Label: 'Надпись',
  Box: 'Рамка',
  Arrow: 'Стрелка',
  'Add a label': 'Добавить надпись',
  'Add a box': 'Добавить рамку',
  'Add an arrow': 'Добавить стрелку',
  'The labels, boxes and arrows that you add are listed here.':
    'Здесь появятся добавленные вами надписи, рамки и стрелки.',
  'Your marks': 'Ваши пометки',
  Frame: 'Кадр',
  Loop: 'Повтор',
  'For a page that allows no scripts': 'Для страницы, где скрипты запрещены',
  'Copy the script tag': 'Копировать тег script',
  'This format loses the script and the labels, or their place. RLE keeps them.':
    'Этот формат теряет сценарий и надписи или их место. RLE их сохраняет.',
  'Only the first {limit} labels and arrows of the viewer script are shown.':
    'Показаны только первые {limit} подписей и стрелок из сценария просмотра.',
};
