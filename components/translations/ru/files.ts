export default {
  Name: 'Имя',
  Author: 'Автор',
  Comments: 'Комментарии',
  'Seed of the random fill': 'Зерно случайного заполнения',
  'About this pattern': 'Об этой фигуре',
  'This pattern has no name, author or comments. You can name it when you save it to My patterns.':
    'У этой фигуры нет имени, автора и комментариев. Имя можно дать при сохранении в «Мои фигуры».',
  'Copy as RLE': 'Копировать как RLE',
  'The browser did not allow Petri to use the clipboard. Copy this text yourself; the board is unchanged.':
    'Браузер не дал Petri доступа к буферу обмена. Скопируйте этот текст сами; поле не изменилось.',
  'The usual format. It keeps the rule, the board and the comments.':
    'Обычный формат. Сохраняет правило, поле и комментарии.',
  'Rows of 0 and 1, for a spreadsheet or a program.':
    'Строки из 0 и 1 для электронной таблицы или программы.',
  'A picture of . and O that anyone can read, for small patterns.':
    'Понятный любому рисунок из . и O, для небольших фигур.',
  'The coordinates of each live cell, which are easy for a program to read.':
    'Координаты всех живых клеток: их легко читать программам.',
  'Golly’s format for huge patterns with repeated parts.':
    'Формат Golly для огромных фигур с повторяющимися частями.',
  'A one-line name for a still life, an oscillator or a spaceship.':
    'Однострочное имя натюрморта, осциллятора или корабля.',
  Download: 'Скачать',
  Format: 'Формат',
  Preview: 'Предпросмотр',
  'Writing…': 'Записываем…',
  'Drop the pattern to open it': 'Отпустите файл, чтобы открыть фигуру',
  'RLE, plaintext, Life 1.05 and 1.06, Macrocell and more, gzipped or not.':
    'RLE, plaintext, Life 1.05 и 1.06, Macrocell и другие, можно в gzip.',
  'Open a file…': 'Открыть файл…',
  'Paste or type a pattern…': 'Вставить или ввести фигуру…',
  'Save to My patterns…': 'Сохранить в «Мои фигуры»…',
  'Download…': 'Скачать…',
  'Paste or type a pattern': 'Вставить или ввести фигуру',
  'Put on the board': 'Поместить на поле',
  'RLE, a picture of . and O, Life 1.05 or 1.06, Macrocell, an apgcode, rows of 0 and 1, or a share link.':
    'RLE, рисунок из . и O, Life 1.05 или 1.06, Macrocell, apgcode, строки из 0 и 1 или ссылка на поле.',
  Pattern: 'Фигура',
  'Reading the pattern…': 'Читаем фигуру…',
  'Reading {name}…': 'Читаем {name}…',
  'There are no live cells to copy.': 'Нечего копировать: живых клеток нет.',
  'The clipboard takes at most {limit} cells. Download the board instead.':
    'Предел для буфера обмена — {limit} {limit|клетка|клетки|клеток}. Скачайте поле файлом.',
  'Cut to the clipboard as RLE.': 'Вырезано в буфер обмена как RLE.',
  'Copied the selection as RLE.': 'Выделение скопировано как RLE.',
  'Copied the board as RLE.': 'Поле скопировано как RLE.',
  'The browser could not read it. It may be a folder, or have been moved.':
    'Браузер не смог его прочитать. Возможно, это папка или файл перемещён.',
  'The pattern has no live cells.': 'В фигуре нет живых клеток.',
  '{name} was not opened. {cause}': 'Файл {name} не открыт. {cause}',
  'A board holds one file, so only {name} was opened.':
    'Поле вмещает один файл, поэтому открыт только {name}.',
  'This address holds no board. Download the pattern that it leads to, and open the file.':
    'В этом адресе нет поля. Скачайте фигуру, на которую он ведёт, и откройте файл.',
  'There is no text to paste. Copy a pattern, such as an RLE, first.':
    'Нет текста для вставки. Сначала скопируйте фигуру, например RLE.',
  'This pattern starts at generation {earliest}.': 'Эта фигура начинается с поколения {earliest}.',
  'The last generation must not come before the first.': 'Последнее поколение не может идти раньше первого.',
  'That is too many frames: the limit is {limit}.': 'Слишком много кадров: предел — {limit}.',
  'The GIF could not be made: {cause}': 'Не удалось создать GIF: {cause}',
  'Make an animated GIF': 'Создать GIF-анимацию',
  'Save GIF': 'Сохранить GIF',
  'First generation': 'С поколения',
  'Last generation': 'По поколение',
  '{frames} {frames|frame|frames}. It loops cleanly, because the period is {period}.':
    '{frames} {frames|кадр|кадра|кадров}. Зациклится без скачка, потому что период равен {period}.',
  '{frames} {frames|frame|frames}.': '{frames} {frames|кадр|кадра|кадров}.',
  'Making the GIF': 'Создаём GIF',
  'It plays at {rate} gen/s, slower than the board, because no GIF can play faster.':
    'Скорость — {rate} пок/с: это медленнее, чем на поле, но быстрее GIF не воспроизводится.',
  'It plays at {rate} gen/s.': 'Скорость — {rate} пок/с.',
  'It shows the present view, in its colours.': 'В анимацию попадёт текущий вид с его цветами.',
  'Looking for a loop…': 'Ищем цикл…',
  'Choose among {count} {count|pattern|patterns}': 'Выберите одну из {count} {count|фигуры|фигур|фигур}',
  'Pattern {number}': 'Фигура {number}',
  'Needs the rule {rule}': 'Нужно правило {rule}',
  'Cannot be read': 'Не читается',
  'No name matches. Try fewer letters.': 'Таких названий нет. Попробуйте ввести меньше букв.',
};
