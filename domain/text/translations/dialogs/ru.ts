export default {
  'Use single keys, such as R and Space, as shortcuts': 'Использовать одиночные клавиши, например R и пробел',
  'On a Mac, ⌘ stands for Ctrl. Press Tab until the board is outlined to get the cell cursor.':
    'На Mac вместо Ctrl нажимайте ⌘. Чтобы появился курсор, нажимайте Tab, пока поле не выделится рамкой.',
  Author: 'Автор',
  Comments: 'Комментарии',
  'Seed of the random fill': 'Зерно случайного заполнения',
  'This pattern has no name, author or comments. You can name it when you save it to My patterns.':
    'У этой фигуры нет имени, автора и комментариев. Имя можно дать при сохранении в «Мои фигуры».',
  'The browser did not allow Petri to use the clipboard. Copy this text yourself; the board is unchanged.':
    'Браузер не дал Petri доступа к буферу обмена. Скопируйте этот текст сами; поле не изменилось.',
  'The usual format. It keeps the rule, the board and the comments.':
    'Обычный формат. Сохраняет правило, поле и комментарии.',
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
  'Paste or type a pattern': 'Вставить или ввести фигуру',
  'Put on the board': 'Поместить на поле',
  'RLE, a picture of . and O, Life 1.05 or 1.06, Macrocell, an apgcode, rows of 0 and 1, or a share link.':
    'RLE, рисунок из . и O, Life 1.05 или 1.06, Macrocell, apgcode, строки из 0 и 1 или ссылка на поле.',
  Pattern: 'Фигура',
  Cells: 'Клетки',
  'At the start': 'В начале',
  'At generation {generation}': 'В поколении {generation}',
  'This pattern starts at generation {earliest}.': 'Эта фигура начинается с поколения {earliest}.',
  'The last generation must not come before the first.': 'Последнее поколение не может идти раньше первого.',
  'That is too many frames: the limit is {limit}.': 'Слишком много кадров: предел — {limit}.',
  'The GIF could not be made: {cause}': 'Не удалось создать GIF: {cause}',
  'Make an animated GIF': 'Создать GIF-анимацию',
  'Save GIF': 'Сохранить GIF',
  'It shows the present view, with its colours and speed.':
    'В неё попадёт текущий вид с его цветами и скоростью.',
  'First generation': 'С поколения',
  'Last generation': 'По поколение',
  '{frames} {frames|frame|frames}. It loops cleanly, because the period is {period}.':
    '{frames} {frames|кадр|кадра|кадров}. Зациклится без скачка, потому что период равен {period}.',
  '{frames} {frames|frame|frames}.': '{frames} {frames|кадр|кадра|кадров}.',
  'Making the GIF': 'Создаём GIF',
  'Saved “{name}” in the library, under My patterns.':
    'Фигура «{name}» сохранена в библиотеке, в разделе «Мои фигуры».',
  'Save to My patterns': 'Сохранить в «Мои фигуры»',
  Save: 'Сохранить',
  'It is kept in this browser only. Export My patterns from the library to have a copy.':
    'Фигура хранится только в этом браузере. Чтобы иметь копию, экспортируйте «Мои фигуры» из библиотеки.',
  'Copied.': 'Скопировано.',
  'The browser did not allow copying. Copy the text yourself.':
    'Браузер не разрешил копирование. Скопируйте текст сами.',
  'Download the file…': 'Скачать файл…',
  'This board is too large for a link. Send the file instead.':
    'Это поле слишком велико для ссылки. Отправьте файл.',
  'The link holds the whole board, cell for cell. Nothing is uploaded.':
    'В ссылке всё поле, клетка в клетку. На сервер ничего не отправляется.',
  'The link holds the whole board, and opens at generation {generation}. Nothing is uploaded.':
    'В ссылке всё поле; оно откроется на поколении {generation}. На сервер ничего не отправляется.',
  Link: 'Ссылка',
  'Copy the link': 'Копировать ссылку',
  'This link has {count} {count|character|characters}, which is too long for many chat programs. The file is safer.':
    'В этой ссылке {count} {count|символ|символа|символов}: для многих мессенджеров это слишком много. Файл надёжнее.',
  'For React, with the petri-life package': 'Для React, с пакетом petri-life',
  'Copy the JSX': 'Копировать JSX',
  'This board is too large to write into JSX. Download it, and give the file’s text to the Board as its pattern.':
    'Это поле слишком велико для JSX. Скачайте его и передайте текст файла в свойство pattern компонента Board.',
  'For any other page': 'Для любой другой страницы',
  'Copy the iframe': 'Копировать iframe',
  'Making the link…': 'Создаём ссылку…',
  Embed: 'Встроить',
  Playing: 'Воспроизведение',
  'Start or pause': 'Пуск или пауза',
  'Step back or forward': 'Шаг назад или вперёд',
  'Slower or faster': 'Медленнее или быстрее',
  'On the board': 'На поле',
  'Move the cursor; with Shift, by ten': 'Двигать курсор; с Shift на десять',
  'Use the tool; again to finish': 'Применить инструмент; ещё раз — завершить',
  'Zoom in or out': 'Приблизить или отдалить',
  Editing: 'Правка',
  'Select all': 'Выделить всё',
  'Cut, copy, paste': 'Вырезать, копировать, вставить',
  Rotate: 'Повернуть',
  Flip: 'Отразить',
  'Files and panels': 'Файлы и панели',
  'Open a file': 'Открыть файл',
  'Born with this many neighbours': 'Число соседей для рождения',
  'Survives with this many neighbours': 'Число соседей для выживания',
  Neighbourhood: 'Окрестность',
  'All eight': 'Все восемь',
  'Four sides (V)': 'Четыре стороны (V)',
  'Hexagonal (H)': 'Шестиугольная (H)',
  States: 'Состояния',
  'Named rules': 'Известные правила',
  'Rule string': 'Запись правила',
  Apply: 'Применить',
  'This rule depends on direction, so toggles cannot show it.':
    'Это правило зависит от направления, и переключателями его не показать.',
  'What leaves by one edge comes back by the opposite one.':
    'Что уходит за край, возвращается с другой стороны.',
  'Everything outside the board is dead.': 'Всё за пределами поля мертво.',
  'There are no edges, so patterns can travel and grow for ever.':
    'Краёв нет: фигуры могут лететь и расти бесконечно.',
  Edges: 'Края',
  Width: 'Ширина',
  Height: 'Высота',
  Resize: 'Изменить',
  '{count} {count|cell|cells} would be cut off.': 'Будет обрезано клеток: {count}.',
  'Make it fit': 'Вместить',
  'Cut off': 'Обрезать',
};
