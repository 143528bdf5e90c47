export default {
  // Shared controls and the frame of a page
  'Open in Petri': 'Открыть в Petri',
  'Colour cells': 'Цвет клеток',
  Plain: 'Один цвет',
  'By age, with trails': 'Возраст и след',
  Palette: 'Палитра',
  Ember: 'Угли',
  Ocean: 'Океан',
  Ink: 'Чернила',
  'Safe for colour blindness': 'При дальтонизме',
  'Grid lines': 'Сетка',
  Cells: 'Клетки',
  'At the start': 'В начале',
  'At generation {generation}': 'В поколении {generation}',
  'Your board could not be saved, so reloading would lose it. Download it first.':
    'Поле не удалось сохранить, и при обновлении страницы оно пропадёт. Сначала скачайте его.',
  'Reload anyway': 'Всё равно обновить',
  'A new version of Petri is ready.': 'Готова новая версия Petri.',
  Reload: 'Обновить',
  'The browser’s storage is full, so your latest changes were not kept. Download what you need, or free some space.':
    'Хранилище браузера заполнено, и последние изменения не сохранились. Скачайте нужное или освободите место.',
  'The browser is blocking storage, so nothing will be kept after you leave. Download what you need.':
    'Браузер блокирует хранилище, поэтому после ухода со страницы ничего не сохранится. Скачайте нужное.',
  '{title}: saved by a newer Petri, so left untouched. Reload the page to update.':
    '{title}: данные сохранены более новой версией Petri и не тронуты. Обновите страницу.',
  '{title}: the saved copy is damaged. It has been kept, and Petri starts afresh.':
    '{title}: сохранённая копия повреждена. Она не удалена, а Petri начинает заново.',

  // The board
  'Zoom in to draw.': 'Приблизьте, чтобы рисовать.',
  'To draw on this generation, choose “Edit from here”.':
    'Чтобы рисовать в этом поколении, нажмите «Править отсюда».',
  'The rule must be text or a Rule. To use a function, pass it through ruleFromFunction.':
    'Правило должно быть текстом или объектом Rule. Функцию оберните в ruleFromFunction.',
  'The pattern must be text, a file’s bytes or a World.':
    'Фигура должна быть текстом, байтами файла или объектом World.',
  'setWorld needs a World, such as the one that readPattern gives.':
    'Для setWorld нужен объект World, например из readPattern.',
  'The board could not be loaded: {cause}': 'Не удалось загрузить поле: {cause}',
  'Filling the board…': 'Поле заполняется…',
  'The speed must be a number above 0, “max” or “exponential”, not {text}.':
    'Скорость должна быть числом больше 0, «max» или «exponential», а не {text}.',
  '“{name}” must be one of {choices}, not “{text}”.':
    '«{name}» принимает одно из значений {choices}, а не «{text}».',
  '“{name}” must be a number, not “{text}”.': '«{name}» должно быть числом, а не «{text}».',
  '“{address}” could not be fetched: the server answered {status}.':
    'Не удалось загрузить «{address}»: сервер ответил {status}.',
  '“{address}” could not be fetched. Its server is out of reach, or does not let other sites read it (CORS).':
    'Не удалось загрузить «{address}». Сервер недоступен или не разрешает читать файл другим сайтам (CORS).',

  // Playback and settings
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

  // Rules and worlds
  'The pattern is {size} and does not fit on the {board} board. Enlarge the board or use the plane.':
    'Фигура {size} не помещается на поле {board}. Увеличьте поле или выберите плоскость.',
  'The rule {rule} has no state {state}.': 'В правиле {rule} нет состояния {state}.',
  'The cache limit must be a whole number of bytes from 4 MiB to 2 GiB, not {text}.':
    'Предел кеша должен быть целым числом байтов от 4 МиБ до 2 ГиБ, а не {text}.',
  'The pattern needs more memory than the engine can have: its cache is limited to {limit} MiB.':
    'Фигуре нужно больше памяти, чем доступно движку: его кеш ограничен {limit} МиБ.',
  'The {size} pattern does not fit at {at}: it would cross the edge of the {board} board.':
    'Фигура {size} не помещается в точке {at}: она выйдет за край поля {board}.',
  'The cell {x},{y} is off the board: x runs from 0 to {lastX} and y from 0 to {lastY}.':
    'Клетка {x},{y} вне поля: x может быть от 0 до {lastX}, а y — от 0 до {lastY}.',
  'The pattern does not fit on a board of that size. Make the board larger, or use the plane.':
    'Фигура не помещается на поле такого размера. Увеличьте поле или выберите плоскость.',
  'This cell will be born.': 'Эта клетка родится.',
  'This cell stays dead.': 'Эта клетка останется мёртвой.',
  'This cell is dying.': 'Эта клетка угасает.',
  'This cell will survive.': 'Эта клетка выживет.',
  'This cell will die.': 'Эта клетка умрёт.',
  'Whatever its neighbours do, it fades for {steps} more {steps|generation|generations}.':
    'Независимо от соседей она будет угасать ещё {steps} {steps|поколение|поколения|поколений}.',
  'It has {count} live {count|neighbour|neighbours}, and this rule goes by exactly where they stand.':
    'Живых соседей: {count}. В этом правиле важно, где именно они стоят.',
  'It has {count} live {count|neighbour|neighbours} in the arrangement “{term}”, and this rule goes by the arrangement.':
    'Живых соседей: {count}, в расположении «{term}». В этом правиле важно расположение.',
  '{others} or {last}': '{others} или {last}',
  'Under this rule no cell is ever born.': 'По этому правилу клетки никогда не рождаются.',
  'It has {count} live {count|neighbour|neighbours}. A birth needs {allowed}.':
    'Живых соседей: {count}. Для рождения нужно {allowed}.',
  'Under this rule no cell ever survives.': 'По этому правилу клетки никогда не выживают.',
  'It has {count} live {count|neighbour|neighbours}, which is too few. Survival needs {allowed}.':
    'Живых соседей: {count}, это слишком мало. Для выживания нужно {allowed}.',
  'It has {count} live {count|neighbour|neighbours}, which is too many. Survival needs {allowed}.':
    'Живых соседей: {count}, это слишком много. Для выживания нужно {allowed}.',
  'It has {count} live {count|neighbour|neighbours}. Survival needs {allowed}.':
    'Живых соседей: {count}. Для выживания нужно {allowed}.',
  'That line is too long: the limit is {limit} cells.':
    'Линия слишком длинная: предел — {limit} {limit|клетка|клетки|клеток}.',
  'Generation {text} is too large: the limit is 1e200.':
    'Номер поколения {text} слишком велик: предел — 1e200.',
  '“{text}” is not a generation. Give a whole number from 0, such as 5206, 1e12 or 2^40.':
    '«{text}» — не номер поколения. Введите целое число от 0, например 5206, 1e12 или 2^40.',
  'The rule “{rule}” counts {count} neighbours, but a cell has only {most}.':
    'В правиле «{rule}» указано число соседей {count}, но у клетки их только {most}.',
  'In the rule “{rule}”, “{term}” is not an arrangement of neighbours in Hensel notation.':
    'В правиле «{rule}» запись «{term}» не обозначает расположение соседей в нотации Хензеля.',
  'a Margolus rule': 'правило Марголуса',
  'a triangular rule': 'правило для треугольной сетки',
  'an alternating rule': 'чередующееся правило',
  'The rule is empty. Write one like B3/S23.': 'Правило не задано. Введите, например, B3/S23.',
  '“{rule}” is {family}, which Petri does not run.': '«{rule}» — это {family}. Такие Petri не поддерживает.',
  '“{rule}” is not a rule that Petri knows. Write one like B3/S23, B2-a/S12 or 345/2/4.':
    'Petri не знает правила «{rule}». Введите, например, B3/S23, B2-a/S12 или 345/2/4.',
  'The rule “{rule}” must have from 2 to {limit} states.':
    'Число состояний в правиле «{rule}» должно быть от 2 до {limit}.',
  'The rule “{rule}” has B0, which a Generations rule cannot have.':
    'В правиле «{rule}» есть B0, а в правилах Generations это недопустимо.',
  'A rule function must return 0 or 1, but it returned {answer} for state {state} with neighbours {neighbours}.':
    'Функция правила должна возвращать 0 или 1, но вернула {answer} для состояния {state} с соседями {neighbours}.',
  'The density must be from 0 to 1, not {text}.': 'Плотность должна быть от 0 до 1, а не {text}.',
  'The seed must be a whole number from 0 to 4294967295, not {text}.':
    'Зерно должно быть целым числом от 0 до 4294967295, а не {text}.',
  'The width': 'Ширина',
  'The height': 'Высота',
  '{side} must be a whole number from 1 to {limit}, not “{text}”.':
    '{side} должна быть целым числом от 1 до {limit}, а не «{text}».',
  '{side} must be at least 1, not {text}.': '{side} должна быть не меньше 1, а не {text}.',
  '{side} {text} is too large: the limit is {limit} cells.':
    '{side} {text} слишком велика: предел — {limit} {limit|клетка|клетки|клеток}.',
  'The topology must be torus, walls or plane, not “{text}”.':
    'Топология должна быть torus, walls или plane, а не «{text}».',
  'The rule’s suffix “:{text}” is not a bounded grid. Write it like :T40,30 or :P40,30.':
    'Суффикс правила «:{text}» не задаёт ограниченное поле. Напишите, например, :T40,30 или :P40,30.',
  'The rule {rule} has B0, which would fill the infinite plane at once. Run it on a torus or within walls.':
    'В правиле {rule} есть B0: оно сразу заполнило бы бесконечную плоскость. Запустите его на торе или в стенах.',
  'The pattern is too wide to run: the limit is 2^{limit} cells.':
    'Фигура слишком широка для запуска: предел — 2^{limit} клеток.',
  'The engine stopped and could not be restarted ({cause}). Your board is unchanged.':
    'Движок остановился, и перезапустить его не удалось ({cause}). Поле не изменилось.',
  Dead: 'Мёртвая',
  Alive: 'Живая',
  'Dying, stage {stage}': 'Угасает, стадия {stage}',
  'Petri knows no surface called “{text}”.': 'Petri не знает поверхности «{text}».',
  'The rule “{rule}” cannot have “{part}” there. Write it like R5,C0,S33-57,B34-45,NM.':
    'В правиле «{rule}» на этом месте не может стоять «{part}». Запишите его так: R5,C0,S33-57,B34-45,NM.',
  'In the rule “{rule}”, the counts {span} run backwards.':
    'В правиле «{rule}» интервал {span} записан в обратном порядке.',
  'The rule “{rule}” lacks its {letter} part. Write it like R5,C0,S33-57,B34-45,NM.':
    'В правиле «{rule}» не хватает части {letter}. Запишите его так: R5,C0,S33-57,B34-45,NM.',
  'The rule “{rule}” has no neighbourhood that Petri knows. After N comes one of {shapes}, or W or @ with hexadecimal digits.':
    'Petri не знает окрестности из правила «{rule}». После N ставится один из знаков {shapes} либо W или @ с шестнадцатеричными цифрами.',
  'In the rule “{rule}”, the number of digits after N{letter} must be {wanted}, not {count}.':
    'В правиле «{rule}» число цифр после N{letter} должно быть {wanted}, а не {count}.',
  'The rule “{rule}” needs one state weight for each state, {states} in all.':
    'В правиле «{rule}» нужен вес для каждого состояния, всего {states}.',
  'The range of the rule “{rule}” must be from 1 to {limit}.':
    'Радиус в правиле «{rule}» должен быть от 1 до {limit}.',
  'The counts in the rule “{rule}” can be at most {limit}.':
    'Число соседей в правиле «{rule}» не может быть больше {limit}.',
  'A range of {range} on a board of {board} takes {size} MiB, and the limit is {limit} MiB.':
    'Радиус {range} на поле {board} занимает {size} МиБ, а предел — {limit} МиБ.',

  // Editing
  Delete: 'Удалить',
  Place: 'Поставить',
  'Choose a cell to see why it will live or die.':
    'Выберите клетку, чтобы узнать, почему она выживет или умрёт.',
  'Placing a pattern': 'Размещение фигуры',
  'Click the board to place it. Shift-click places several.':
    'Щёлкните по полю, чтобы поставить. С Shift — несколько раз.',
  'Drag it into position.': 'Перетащите на место.',
  'Switch to the plane': 'На плоскость',
  'Clear first': 'Очистить поле',
  'Open alone': 'Открыть отдельно',
  '{axis} must be a whole number.': 'Координата {axis} должна быть целым числом.',
  'This {size} pattern does not fit on the board.': 'Фигура {size} не помещается на поле.',
  'It does not fit here: it crosses the edge of the board.':
    'Здесь фигура не помещается: она выходит за край поля.',
  Selection: 'Выделение',
  '{size}, drag to move': '{size}, можно перетащить',
  Copy: 'Копировать',
  Cut: 'Вырезать',
  'Fill at random': 'Заполнить случайно',
  Deselect: 'Снять выделение',
  'Rotate left': 'Повернуть влево',
  'Rotate right': 'Повернуть вправо',
  'Flip left to right': 'Отразить по горизонтали',
  'Flip top to bottom': 'Отразить по вертикали',

  // Shortcuts
  'Use single keys, such as R and Space, as shortcuts': 'Использовать одиночные клавиши, например R и пробел',
  'On a Mac, ⌘ stands for Ctrl. Press Tab until the board is outlined to get the cell cursor.':
    'На Mac вместо Ctrl нажимайте ⌘. Чтобы появился курсор, нажимайте Tab, пока поле не выделится рамкой.',
  'Save to My patterns': 'Сохранить в «Мои фигуры»',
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

  // Statistics and fate
  'The effort must be a number above 0, not “{text}”.':
    'Глубина поиска должна быть числом больше 0, а не «{text}».',

  // Files and pictures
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

  // Links and sharing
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
  'The library has no pattern called “{name}”. Open the library to search for it.':
    'В библиотеке нет фигуры «{name}». Откройте библиотеку и поищите там.',
  '{first} {second}': '{first} {second}',
  'This link is cut off: its end is missing. Copy all of it, or ask for the file.':
    'Ссылка обрезана: не хватает конца. Скопируйте её целиком или попросите файл.',
  'This link was made by a newer version of Petri. Reload the page to update, then open it again.':
    'Ссылка создана более новой версией Petri. Обновите страницу и откройте ссылку снова.',
  'This link was altered on its way, so it cannot be opened. Ask for it again, or for the file.':
    'Ссылка исказилась при передаче и не открывается. Попросите прислать её снова или отправить файл.',
  'The pattern is too large: the limit is {limit} MiB.': 'Фигура слишком велика: предел — {limit} МиБ.',
  '“{key}” does not belong in this link. It may have one of pattern, rle and apgcode, with a rule and a generation.':
    'Параметр «{key}» в этой ссылке лишний. Допустим один из pattern, rle и apgcode, а также правило и поколение.',
  'A link needs exactly one of pattern, rle and apgcode, as in #pattern=glider.':
    'В ссылке должен быть ровно один из параметров pattern, rle и apgcode, например #pattern=glider.',
  'The link asks for generation {generation}, but its pattern starts at generation {start}.':
    'В ссылке указано поколение {generation}, но её фигура начинается с поколения {start}.',

  // Reading and writing patterns
  'This is binary data, such as an image, and not a pattern in a text format.':
    'Это двоичные данные, например изображение, а не фигура в текстовом формате.',
  'The gzip file is damaged or cut short.': 'Файл gzip повреждён или обрезан.',
  'The text mentions the rule {rule}, but the pattern does not state it, so it runs under Life.':
    'В тексте упомянуто правило {rule}, но в самой записи оно не задано, поэтому действует правило Life.',
  'The pattern is too large for the memory at hand.': 'Фигура слишком велика для доступной памяти.',
  'The apgcode “{code}” holds no cells: only xs, xp and xq codes do.':
    'В apgcode «{code}» нет клеток: они есть только в кодах xs, xp и xq.',
  'The apgcode is too long: the limit is {limit} characters.':
    'Слишком длинный apgcode: предел — {limit} {limit|символ|символа|символов}.',
  'The apgcode “{code}” is cut off, broken across lines or mistyped.':
    'Код apgcode «{code}» обрезан, разбит на строки или набран с ошибкой.',
  'The pattern crossed the edge of its board, so it was moved onto it.':
    'Фигура выходила за край своего поля, поэтому сдвинута внутрь.',
  'The input is empty: there is no pattern in it.': 'Данные пусты: фигуры в них нет.',
  'This node refers to node {node}, which is not an earlier node of half its size.':
    'Этот узел ссылается на узел {node}, а должен — на более ранний узел вдвое меньшего размера.',
  'This empty row could be dead cells or a gap. Fill it with 0 or remove it.':
    'Эта пустая строка может означать и мёртвые клетки, и пропуск. Заполните её нулями или удалите.',
  'The empty lines between the rows were left out.': 'Пустые строки между рядами пропущены.',
  'A matrix holds only 0 and 1, not “{text}”. For a list of coordinates, put #Life 1.06 above it.':
    'В матрице допустимы только 0 и 1, а не «{text}». Если это список координат, напишите над ним #Life 1.06.',
  'The first column was taken as labels.': 'Первый столбец принят за подписи.',
  'This row is {length} long, but the first is {width}.': 'Длина этой строки — {length}, а первой — {width}.',
  'The pattern is too large: the limit is 2^{limit} cells across.':
    'Фигура слишком велика: предел — 2^{limit} клеток в поперечнике.',
  'The pattern has too many live cells: the limit here is {limit}.':
    'В фигуре слишком много живых клеток: предел здесь — {limit}.',
  'The spaces here could be dead cells or layout. Write dead cells as dots.':
    'Пробелы здесь могут означать и мёртвые клетки, и отступы. Обозначьте мёртвые клетки точками.',
  'Every other line is empty, and each was read as a dead row.':
    'Каждая вторая строка пуста; все они прочитаны как ряды мёртвых клеток.',
  'A count must be 1 or more, and be followed by what it repeats.':
    'Число повторов должно быть не меньше 1, а за ним должно идти то, что повторяется.',
  'The header gives a width of {stated}, but a row is {width} long. The text may have been altered.':
    'В заголовке указана ширина {stated}, но длина одного из рядов — {width}. Возможно, текст искажён.',
  'The history states were dropped, and only the live cells kept.':
    'Состояния истории отброшены, оставлены только живые клетки.',
  'The rule {rule} has no state {state}. Such cells are dead now, so the pattern may run differently.':
    'В правиле {rule} нет состояния {state}. Такие клетки теперь мертвы, и фигура может развиваться иначе.',
  'The pattern ends too soon. It may have been cut off.':
    'Фигура заканчивается слишком рано. Возможно, она обрезана.',
  '“{text}” was taken as a comment.': 'Текст «{text}» принят за комментарий.',
  'Another pattern starts here. Only the first was read.':
    'Здесь начинается другая фигура. Прочитана только первая.',
  '“{text}” does not belong in this pattern.': 'В записи этой фигуры не может быть «{text}».',
  '{format} cannot hold the rule {rule}: other programs will assume Life. RLE keeps it.':
    '{format} не хранит правило {rule}: другие программы решат, что это Life. RLE его сохраняет.',
  '{format} cannot hold dying states: only live cells are written. RLE keeps them.':
    '{format} не хранит угасающие состояния: записываются только живые клетки. RLE их сохраняет.',
  '{format} cannot hold the board’s edges: it will open on the plane. RLE keeps them.':
    '{format} не хранит края поля: файл откроется на плоскости. RLE их сохраняет.',
  'Petri does not write the format “{format}”.': 'Petri не записывает формат «{format}».',
  'An apgcode holds only two states. Use RLE or Macrocell.':
    'В apgcode только два состояния. Выберите RLE или Macrocell.',
  'Only a still life, oscillator or spaceship has an apgcode, up to period {period}, {cells} cells and {side} cells a side. Use RLE.':
    'Код apgcode есть только у натюрмортов, осцилляторов и кораблей: период до {period}, клеток до {cells}, сторона до {side}. Выберите RLE.',
  'The pattern is too large to write cell by cell: the limits are {cells} cells and {size} MiB. Use Macrocell.':
    'Фигура слишком велика для записи по клеткам: пределы — {cells} {cells|клетка|клетки|клеток} и {size} МиБ. Выберите Macrocell.',
  'Line {line}, column {column}: {cause}': 'Строка {line}, столбец {column}: {cause}',
  'Some text is not UTF-8, and its letters were lost. Save the file as UTF-8 to keep them.':
    'Часть текста не в кодировке UTF-8, и её буквы потеряны. Чтобы они остались, сохраните файл в UTF-8.',
  'This text is not UTF-8. Save the file as UTF-8 and open it again.':
    'Этот текст не в кодировке UTF-8. Сохраните файл в UTF-8 и откройте его снова.',
  'An apgcode names the object, so it will open in another phase or direction. RLE keeps them.':
    'Apgcode лишь называет объект, поэтому он откроется в другой фазе или ориентации. RLE их сохраняет.',
  'No pattern was found. The formats are RLE, plaintext, Life 1.05 and 1.06, Macrocell, MCell, dblife, apgcode and a matrix of 0 and 1.':
    'Фигура не найдена. Поддерживаются RLE, plaintext, Life 1.05 и 1.06, Macrocell, MCell, dblife, apgcode и матрица из 0 и 1.',
  'Petri does not run MCell’s “{game}” rules.': 'Petri не поддерживает правила «{game}» из MCell.',
  'MCell’s diversities, such as noise and black holes, were left out.':
    'Возмущения MCell, такие как шум и чёрные дыры, пропущены.',
  'Golly may store the cells of a B0 rule inverted. Petri takes them as written, so the pattern may run differently.':
    'Golly может хранить клетки правила B0 инвертированными. Petri читает их как записано, поэтому фигура может развиваться иначе.',

  // Saving
  'Earlier boards': 'Прежние поля',
  'Your latest unsaved work, from before you opened a link or a file, and from other tabs and visits.':
    'Недавние несохранённые поля: до открытия ссылки или файла, из других вкладок и прошлых посещений.',
  'Unnamed board': 'Поле без имени',
  'Deleted “{name}”.': 'Фигура «{name}» удалена.',
  'Save this board…': 'Сохранить это поле…',
  'Import…': 'Импорт…',
  'Export all': 'Экспорт всех',
  'Bring it back': 'Вернуть',
  'Saved patterns that are damaged or come from a newer Petri: {count}. They are left untouched, and an export includes them.':
    'Сохранённых фигур, повреждённых или из более новой версии Petri: {count}. Они не тронуты и войдут в экспорт.',
  'Nothing here yet. Save a board that you like, and it stays in this browser.':
    'Здесь пока пусто. Сохраните понравившееся поле, и оно останется в этом браузере.',
  'Saved patterns': 'Сохранённые фигуры',
  Rename: 'Переименовать',
  'Rename the pattern': 'Переименовать фигуру',
  'Give the pattern a name.': 'Дайте фигуре имя.',
  'Saved “{name}” in the library, under My patterns.':
    'Фигура «{name}» сохранена в библиотеке, в разделе «Мои фигуры».',
  Save: 'Сохранить',
  'It is kept in this browser only. Export My patterns from the library to have a copy.':
    'Фигура хранится только в этом браузере. Чтобы иметь копию, экспортируйте «Мои фигуры» из библиотеки.',
  '{count} {count|cell|cells}': '{count} {count|клетка|клетки|клеток}',
  'Its cells are damaged and cannot be opened.': 'Её клетки повреждены, открыть их нельзя.',
  'The saved cells are missing.': 'Сохранённые клетки не найдены.',
  'The file is too large: the limit is {limit} MiB.': 'Файл слишком велик: предел — {limit} МиБ.',
  'This file was exported by a newer Petri. Reload the page to update, then import it again.':
    'Этот файл экспортирован более новой версией Petri. Обновите страницу и повторите импорт.',
  '{name} is not an export of My patterns, or it is damaged. Nothing was imported.':
    'Файл {name} повреждён или не является экспортом раздела «Мои фигуры». Ничего не импортировано.',
  'Imported {count} {count|pattern|patterns}. Already in My patterns: {present}.':
    'Импортировано фигур: {count}. Уже было в разделе «Мои фигуры»: {present}.',
  'Imported {count} {count|pattern|patterns}.': 'Импортировано фигур: {count}.',
  '{outcome} These entries of the file could not be read: {places}.':
    '{outcome} Не удалось прочитать эти записи файла: {places}.',
  'Board preferences': 'Настройки поля',
  'Your board was saved by a newer Petri, so it is left untouched. Reload the page to update.':
    'Ваше поле сохранено более новой версией Petri, поэтому оно не тронуто. Обновите страницу.',
  'Your saved board is damaged and cannot be opened. It has been left as it is.':
    'Сохранённое поле повреждено и не открывается. Оно оставлено как есть.',
  'Your board': 'Ваше поле',
  'Deleted patterns: {count}': 'Удалённые фигуры: {count}',
  'Restore “{name}”': 'Вернуть «{name}»',
  'Delete “{name}” for good': 'Удалить «{name}» навсегда',
  'Delete for good': 'Удалить навсегда',
  'There are no live cells to save. Draw or open a pattern first.':
    'Нет живых клеток, сохранять нечего. Сначала нарисуйте или откройте фигуру.',
  'Not saved': 'Не сохранено',
  'This browser may clear My patterns when it is short of space, or after a week without a visit. Export them to keep a copy.':
    'Браузер может стереть «Мои фигуры», если ему не хватит места или вы не зайдёте неделю. Экспортируйте их, чтобы осталась копия.',
  'The board that you left could not be saved. Until this tab closes, it is in the library, under My patterns.':
    'Не удалось сохранить прежнее поле. Пока эта вкладка открыта, оно лежит в библиотеке, в разделе «Мои фигуры».',
  'Export a copy': 'Экспортировать копию',
  'New board': 'Новое поле',
  'Next board': 'Следующее поле',
  'Open boards': 'Открытые поля',
  'Board {number}': 'Поле {number}',
  'Duplicate this board': 'Создать копию поля',
  'Close “{title}”': 'Закрыть «{title}»',
  Reopen: 'Открыть снова',
  'Closed “{title}”. Earlier boards are in the library, under My patterns.':
    'Закрыто: «{title}». Прежние поля — в библиотеке, в разделе «Мои фигуры».',

  // Lessons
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

  // The library
  'Found by {discoverer} in {year}.': 'Открытие: {discoverer}, {year} год.',
  'Found by {discoverer}.': 'Открытие: {discoverer}.',
  'Found in {year}.': 'Открытие: {year} год.',
  'Made for {rule}. Open switches to that rule; Place keeps the board’s.':
    'Для правила {rule}. «Открыть» включит его, «Поставить» сохранит правило поля.',
  'Add it to the present board': 'Добавить на текущее поле',
  'Replace the board with this pattern alone': 'Заменить поле одной этой фигурой',
  Open: 'Открыть',
  'Pattern library': 'Библиотека фигур',
  'Loading the library…': 'Загружаем библиотеку…',
  'The library could not be loaded. Check your connection, then try again or reload the page.':
    'Библиотека не загрузилась. Проверьте соединение и повторите или обновите страницу.',
  'Try again': 'Повторить',
  'My patterns': 'Мои фигуры',
  'Search patterns': 'Поиск фигур',
  'Search {count} {count|pattern|patterns}': 'Поиск среди {count} {count|фигуры|фигур|фигур}',
  Shelves: 'Разделы',
  '{count} {count|pattern|patterns} found.': 'Найдено фигур: {count}.',
  'Nothing matches “{query}”. Try a name, a discoverer or a period, or choose a shelf.':
    'По запросу «{query}» ничего нет. Введите название, автора или период либо выберите раздел.',
  'Search results': 'Результаты поиска',

  // The catalogue
  'Still lifes': 'Натюрморты',
  'Shapes in which no cell is born and none dies.':
    'Фигуры, в которых ни одна клетка не рождается и не умирает.',
  Oscillators: 'Осцилляторы',
  'They return to the same shape in the same place, again and again.':
    'Снова и снова принимают прежнюю форму на прежнем месте.',
  Spaceships: 'Корабли',
  'They return to the same shape in a new place. The speed c is one cell a generation.':
    'Космические корабли принимают прежнюю форму на новом месте. Скорость c — одна клетка за поколение.',
  Methuselahs: 'Долгожители',
  'Small beginnings that take many generations to settle.':
    'Маленькие фигуры, которым нужно много поколений, чтобы стабилизироваться.',
  Guns: 'Ружья',
  'They stay in place and fire gliders for ever.': 'Стоят на месте и без конца стреляют планерами.',
  'Puffers and rakes': 'Паровозы и грабли',
  'A puffer travels and leaves debris behind; a rake leaves spaceships.':
    'Паровоз движется и оставляет за собой мусор, а грабли — корабли.',
  'Endless growth': 'Бесконечный рост',
  'More ways to grow without limit, some of them faster and faster.':
    'Другие способы расти без предела, порой всё быстрее и быстрее.',
  'Other rules': 'Другие правила',
  'Change the rule, and different things live. Opening one of these sets its rule.':
    'С другим правилом и жизнь другая. Если открыть такую фигуру, включится её правило.',
  'Start here': 'Для начала',
  'The classics. Choose one to read about it and put it on the board.':
    'Классика. Выберите фигуру, чтобы прочитать о ней и поставить её на поле.',
  '{speed} oblique': '{speed} наискось',
  'Moves {far} along and {near} across every {period} {period|generation|generations}.':
    'Сдвигается на {far} вперёд и на {near} вбок за {period} {period|поколение|поколения|поколений}.',
  '{speed} diagonal': '{speed} диаг.',
  'Moves {far} {far|cell|cells} diagonally every {period} {period|generation|generations}.':
    'Проходит {far} {far|клетку|клетки|клеток} по диагонали за {period} {period|поколение|поколения|поколений}.',
  '{speed} straight': '{speed} прямо',
  'Moves one cell in every generation.': 'Проходит одну клетку за поколение.',
  'Moves {far} {far|cell|cells} in a straight line every {period} {period|generation|generations}.':
    'Проходит {far} {far|клетку|клетки|клеток} по прямой за {period} {period|поколение|поколения|поколений}.',
  'Never changes.': 'Никогда не меняется.',
  'Period {period}': 'Период {period}',
  'Repeats every {period} {period|generation|generations}.':
    'Повторяется раз в {period} {period|поколение|поколения|поколений}.',
  'Lasts {after}': 'Живёт {after}',
  'Settles after {after} {after|generation|generations}.':
    'Стабилизируется через {after} {after|поколение|поколения|поколений}.',
  'Dies at {after}': 'Гибнет на {after}',
  'Dies out after {after} {after|generation|generations}.':
    'Вымирает через {after} {after|поколение|поколения|поколений}.',
  '+{cells} every {period}': '+{cells} за {period}',
  'Gains {cells} {cells|cell|cells} in every generation, for ever.':
    'Бесконечно растёт на {cells} {cells|клетку|клетки|клеток} за поколение.',
  'Gains {cells} {cells|cell|cells} every {period} {period|generation|generations}, for ever.':
    'Бесконечно растёт на {cells} {cells|клетку|клетки|клеток} за {period} {period|поколение|поколения|поколений}.',
  Quadratic: 'Рост как t²',
  'Grows ever faster: in twice the time it has about four times the cells.':
    'Растёт всё быстрее: за вдвое большее время клеток примерно вчетверо больше.',
  'Copies itself': 'Репликатор',
  'Becomes {copies} {copies|copy|copies} of itself in {after} {after|generation|generations}.':
    'Превращается в {copies} {copies|свою копию|свои копии|своих копий} за {after} {after|поколение|поколения|поколений}.',
  'Its four corners race outwards and fill the plane behind them with stripes.':
    'Четыре его угла мчатся в стороны и заполняют плоскость за собой полосами.',
  'An earlier and larger relative of Max, which brings half of the cells that it covers to life.':
    'Более ранний и крупный родственник Max: оживляет половину клеток на захваченной площади.',
  'It spreads in three directions instead of four, and so stripes only half of the plane.':
    'Растёт в три стороны вместо четырёх и потому покрывает полосами лишь половину плоскости.',
  'A fleet that builds glider guns as it flies: the first pattern known to grow faster and faster.':
    'Флотилия, которая на лету строит планерные ружья: первая известная фигура с ускоряющимся ростом.',
  'A tiny puffer that keeps launching switch engines, each of which lays a trail of its own.':
    'Крошечный паровоз, который запускает один свич-двигатель за другим, и каждый оставляет свой след.',
  'No pattern with fewer cells can grow for ever.':
    'Ни одна фигура из меньшего числа клеток не может расти бесконечно.',
  'A 5×5 square has room for a pattern that never stops growing.':
    'В квадрате 5×5 умещается фигура, которая никогда не перестаёт расти.',
  'A single broken line of cells turns into two switch engines.':
    'Одна прерывистая линия клеток превращается в два свич-двигателя.',
  'It looks harmless, but a glider-producing switch engine is hiding inside.':
    'Выглядит безобидно, но внутри прячется свич-двигатель, выпускающий планеры.',
  'Watch the population: it counts upwards without ever missing a number.':
    'Следите за популяцией: она растёт, не пропуская ни одного числа.',
  'A crab pulls one end of a tub away, and draws it out into an ever longer barge.':
    'Краб тянет бадью за один конец и вытягивает её во всё более длинную баржу.',
  'One end flies off and the other stays put, with a flickering wick between them.':
    'Один конец улетает, другой стоит на месте, а между ними мерцает фитиль.',
  'The front lays blinkers slightly faster than the back burns them, so the ship keeps lengthening.':
    'Нос ставит мигалки чуть быстрее, чем корма их сжигает, поэтому корабль всё удлиняется.',
  'It sweeps over the whole plane like Max, but leaves the inside empty.':
    'Охватывает всю плоскость, как Max, но внутри оставляет пустоту.',
  'Two queen bees collide to make a stream of gliders: the first proof that a pattern can grow for ever.':
    'Две пчелиные матки сталкиваются и рождают поток планеров: первое доказательство того, что фигура может расти бесконечно.',
  'A handful of blocks pass a Herschel back and forth, and a glider escapes on every lap.':
    'Несколько блоков гоняют гершель туда и обратно, и на каждом круге вылетает планер.',
  'The second kind of gun ever found, made from two twin bees shuttles.':
    'Второй открытый вид ружья, собранный из двух челноков с пчёлами-близнецами.',
  'Two pairs of twin bees meet head on and fire in two directions at once.':
    'Две пары пчёл-близнецов встречаются лоб в лоб и стреляют сразу в две стороны.',
  'Two copies of one oscillator strike sparks off each other, and fire faster than Gosper’s gun.':
    'Две копии одного осциллятора высекают друг из друга искры и стреляют чаще ружья Госпера.',
  'A large oscillator, with extra parts that shape its spare sparks into gliders.':
    'Крупный осциллятор с добавочными деталями, которые превращают его лишние искры в планеры.',
  'A rarity among small guns, because its period is an odd number.':
    'Редкость среди небольших ружей: его период нечётный.',
  'It fires half as often as Gosper’s first gun, which leaves more room between the gliders.':
    'Стреляет вдвое реже первого ружья Госпера, так что между планерами больше места.',
  'Twin bees shuttles drive it, and it fires two gliders in every cycle.':
    'Работает на челноках с пчёлами-близнецами и выпускает два планера за цикл.',
  'A honey farm tries to form again and again, and the still lifes round it never let it.':
    'Пасека раз за разом пытается сложиться, но натюрморты вокруг ей не дают.',
  'A B-heptomino shuttles to and fro and drops a glider every 52 generations.':
    'B-гептамино снуёт туда и обратно и сбрасывает планер каждые 52 поколения.',
  'Five cells that boil for over a thousand generations; the first glider was spotted in their debris.':
    'Пять клеток бурлят больше тысячи поколений; среди их обломков заметили первый планер.',
  'Seven cells grow into an oak of 633, including thirteen gliders that fly away.':
    'Из семи клеток вырастает дуб в 633 клетки, считая тринадцать улетающих планеров.',
  'It struggles on for a long while, then vanishes without leaving a single cell.':
    'Долго борется за жизнь, а потом исчезает, не оставив ни одной клетки.',
  'Six cells that end as four blocks, a formation known as the blockade.':
    'Шесть клеток становятся четырьмя блоками; такое построение называют блокадой.',
  'It is named for its lifespan, and leaves three blocks and a blinker.':
    'Названа «веком» за срок своей жизни и оставляет три блока и мигалку.',
  'Engineers steer this shape along tracks of still lifes to carry signals.':
    'Конструкторы ведут эту фигуру по дорожкам из натюрмортов, чтобы передавать сигналы.',
  'It surges forward before it falls apart, which makes it the engine of many puffers.':
    'Рвётся вперёд, прежде чем распасться, и потому служит двигателем многих паровозов.',
  'A small arch that appears all the time in soups and bursts out symmetrically.':
    'Маленькая арка, которая то и дело возникает в супах и симметрично взрывается.',
  'Eight cells that send out exactly twelve gliders.':
    'Восемь клеток, которые выпускают ровно двенадцать планеров.',
  'She lays a beehive, turns round, lays another, and then crashes into the first.':
    'Она ставит улей, разворачивается, ставит второй, а затем врезается в первый.',
  'Two short lines that unfold into a mirrored display.':
    'Две короткие линии разворачиваются в зеркальный узор.',
  'Two gliders collide, and the wreck burns for hundreds of generations.':
    'Два планера сталкиваются, и обломки горят сотни поколений.',
  'The name is Latin for “much in little”, and it starts with only seven cells.':
    'Название по-латыни значит «многое в малом»: вначале здесь всего семь клеток.',
  'Nine cells that breed for more than three times as long as the acorn.':
    'Девять клеток плодятся втрое с лишним дольше, чем растёт жёлудь (Acorn).',
  'It grows up into the rabbits, and so outlasts them by one generation.':
    'Крольчата вырастают в кроликов (Rabbits) и потому живут на одно поколение дольше.',
  'Its name is its lifespan, all packed into a box of 5×8 cells.':
    'В названии — срок её жизни, и всё это умещается в рамке 5×8 клеток.',
  'Twenty scattered cells that end up as thousands.': 'Двадцать разбросанных клеток превращаются в тысячи.',
  'Nineteen cells that leave more than three thousand behind them.':
    'Девятнадцать клеток оставляют после себя больше трёх тысяч.',
  'Two tiny clusters, thirteen cells in all, meet and set off a very long fire.':
    'Две крошечные группы, всего тринадцать клеток, встречаются и разжигают очень долгий пожар.',
  'The smallest oscillator: its ends die of loneliness just as two new ones are born.':
    'Самый маленький осциллятор: его концы умирают от одиночества, и тут же рождаются два новых.',
  'Two offset rows of three that seem to puff in and out.':
    'Два сдвинутых ряда по три клетки, которые будто раздуваются и опадают.',
  'Two blocks whose facing corners die of overcrowding and are born again at once.':
    'Два блока, соседние углы которых гибнут от перенаселения и сразу рождаются вновь.',
  'Six cells that flip into their own mirror image, so that they seem to turn.':
    'Шесть клеток переходят в своё зеркальное отражение, и кажется, что они вращаются.',
  'Four blinkers in a ring, one of the most familiar sights in a dying soup.':
    'Четыре мигалки по кругу — одна из самых привычных картин в затухающем супе.',
  'A short barber’s pole, whose stripes seem to slide between two fixed ends.':
    'Короткий столбик цирюльника: его полоски будто скользят между неподвижными концами.',
  'The barber’s pole again, two cells longer: any length works.':
    'Тот же столбик цирюльника, но на две клетки длиннее: годится любая длина.',
  'Two cells flash in the gap between two halves that never change.':
    'Две клетки вспыхивают в зазоре между двумя неизменными половинами.',
  'Every live cell dies in every generation, yet the pattern lives for ever.':
    'В каждом поколении гибнут все живые клетки, и всё же фигура живёт вечно.',
  'Large and ornate as it is, it arises from random soups more often than any other period-3 oscillator.':
    'Большой и нарядный, он всё же возникает в случайных супах чаще любого другого осциллятора периода 3.',
  'With only twelve cells in its smallest phase, it still went unnoticed for nineteen years.':
    'В наименьшей фазе в нём всего двенадцать клеток, но его не замечали девятнадцать лет.',
  'A loaf stands almost still while a few cells swirl round its corner.':
    'Каравай почти неподвижен, а у его угла кружатся несколько клеток.',
  'Only three of its cells ever change; the rest are there to hold them.':
    'Меняются только три его клетки; остальные нужны, чтобы их удерживать.',
  'The outline of a plus sign, which breaks up and redraws itself.':
    'Контур знака плюс, который распадается и рисует себя заново.',
  'A closed outline that twinkles in three beats and keeps the symmetry of a square.':
    'Замкнутый контур, который мерцает на три такта и сохраняет симметрию квадрата.',
  'Like the jam it grows on a loaf, but it takes one more generation to come round.':
    'Как и джем (Jam), сидит на каравае, но её цикл на одно поколение длиннее.',
  'A mere twelve cells at its smallest, mirrored about a diagonal.':
    'Всего двенадцать клеток в наименьшей фазе, симметричных относительно диагонали.',
  'Three cells make a quarter turn each generation, inside a frame held by four blocks.':
    'Три клетки делают четверть оборота за поколение внутри рамки, которую держат четыре блока.',
  'It looks like a set of interlaced initials.': 'Похожа на переплетённые инициалы.',
  'No oscillator of period 5 was known before this breathing ring.':
    'До этого дышащего кольца не знали ни одного осциллятора периода 5.',
  'Like a volcanic vent, it keeps puffing out a pair of cells that fade at once.':
    'Словно жерло вулкана, раз за разом выдыхает пару клеток, которые тут же гаснут.',
  'Two eaters keep biting a six-cell shape, which keeps growing back.':
    'Два пожирателя всё кусают фигуру из шести клеток, а она всё отрастает.',
  'In one of its phases it spells out its own period in binary.':
    'В одной из фаз он выписывает собственный период в двоичной системе.',
  'Two blocks take bites out of the shape between them, and all three recover.':
    'Два блока откусывают от фигуры между ними, и все трое восстанавливаются.',
  'All the action takes place inside a casing that never moves.':
    'Всё действие происходит внутри неподвижного корпуса.',
  'In one phase it is just two 3×3 squares that touch at a corner.':
    'В одной из фаз это просто два квадрата 3×3, которые касаются углами.',
  'Four bars curl into spiral arms and straighten out again.':
    'Четыре полосы закручиваются в спиральные рукава и снова выпрямляются.',
  'A block keeps a small explosion in check, and is rebuilt every time.':
    'Блок сдерживает небольшой взрыв и каждый раз восстанавливается.',
  'A few cells slosh from side to side in a sealed box.':
    'Несколько клеток плещутся из стороны в сторону в запаянной коробке.',
  'Step through it slowly and it pulls faces at you.':
    'Пройдите цикл по шагам, и он будет корчить вам рожицы.',
  'Four eaters trim a row of six cells that would otherwise fade away.':
    'Четыре пожирателя подстригают ряд из шести клеток, который иначе бы исчез.',
  'Four eaters nibble a pentadecathlon and cut its period from 15 to 9.':
    'Четыре пожирателя обгрызают пентадекатлон и сокращают его период с 15 до 9.',
  'Four eaters sit round a dish and pass it on from one to the next.':
    'Четыре пожирателя сидят вокруг блюда и передают его друг другу.',
  'It turns itself upside down every seven generations.':
    'Переворачивается вверх ногами каждые семь поколений.',
  'Draw ten cells in a row and they fall into this cycle by themselves.':
    'Нарисуйте десять клеток в ряд, и они сами войдут в этот цикл.',
  'Nobody designed it: it turned up in a computer search through random soups.':
    'Его никто не придумывал: он нашёлся при компьютерном переборе случайных супов.',
  'Four identical arms churn round an empty centre.':
    'Четыре одинаковых рукава бурлят вокруг пустого центра.',
  'The queen leaves a beehive at each turn, and a block clears it away before she returns.':
    'На каждом развороте матка оставляет улей, а блок убирает его до её возвращения.',
  'A queen bee shuttle with an eater at one end, whose spark can turn a passing glider.':
    'Челнок пчелиной матки с пожирателем на конце; его искра может повернуть пролетающий планер.',
  'The seed of a pulsar is bounced between four tubs and never gets to bloom.':
    'Зародыш пульсара мечется между четырьмя бадьями и никак не может распуститься.',
  'A pi-heptomino is caught and turned a quarter of the way round, again and again.':
    'Пи-гептамино снова и снова ловят и поворачивают на четверть оборота.',
  'Life was almost forty years old before anyone found an oscillator of this period.':
    '«Жизни» было почти сорок лет, когда впервые нашли осциллятор с таким периодом.',
  'Two B-heptominoes fly back and forth side by side, and blocks tidy up after them.':
    'Два B-гептамино бок о бок летают туда и обратно, а блоки убирают за ними.',
  'A new way to beat at period 46, found 46 years after the twin bees.':
    'Новый способ биться с периодом 46, найденный через 46 лет после пчёл-близнецов.',
  'It looks like an explosion out of control, until every cell falls back into place.':
    'Похож на неуправляемый взрыв, пока каждая клетка не вернётся на своё место.',
  'Four corner blocks are all that keeps this long dance from spilling out.':
    'Лишь четыре блока по углам не дают этому долгому танцу выплеснуться наружу.',
  'Eight copies of one reaction keep each other in check through a very long cycle.':
    'Восемь копий одной реакции сдерживают друг друга на протяжении очень долгого цикла.',
  'Modified Life needs three to five neighbours for survival, and each of these five cells has three or four.':
    'В Modified Life для выживания нужно от трёх до пяти соседей, а у каждой из этих пяти клеток их три или четыре.',
  'Both cells die at once, but not before they give birth to the other diagonal.':
    'Обе клетки сразу умирают, но успевают породить другую диагональ.',
  'Birth on two neighbours lets it move a cell in every generation, which no ship can do in Life.':
    'Рождение при двух соседях позволяет ему проходить клетку за поколение, чего не может ни один корабль в «Жизни».',
  'Five cells that do not even touch make a slow ship, in a rule where most things explode.':
    'Пять клеток, которые даже не соприкасаются, образуют медленный корабль в правиле, где почти всё взрывается.',
  'Its thick bar would die of overcrowding in Life, but this rule likes a crowd.':
    'В «Жизни» его толстая перекладина погибла бы от перенаселения, но это правило любит тесноту.',
  'Two diagonal pairs, close enough to change each other’s rhythm.':
    'Две диагональные пары стоят так близко, что меняют ритм друг друга.',
  'A dense knot with four arms, which churns without ever spreading.':
    'Плотный узел с четырьмя рукавами, который бурлит, но не разрастается.',
  'Ten loose cells that flare up and fall back instead of exploding.':
    'Десять разрозненных клеток вспыхивают и опадают, вместо того чтобы взорваться.',
  'An unusually long cycle for a rule this explosive.': 'Необычно долгий цикл для такого взрывного правила.',
  'The five cells that settle down in Life spread without end under this rule.':
    'Пять клеток, которые в «Жизни» успокаиваются, по этому правилу разрастаются без конца.',
  'One extra way to be born, on six neighbours, gives a pattern that copies itself.':
    'Ещё один способ родиться — при шести соседях — даёт фигуру, которая копирует себя.',
  'A blinker keeps destroying one of a replicator’s copies, so the pair travels as a ship.':
    'Мигалка всякий раз уничтожает одну из копий репликатора, и пара летит как корабль.',
  'This rule treats live and dead alike, so a hole of this shape would swim through a solid field.':
    'Для этого правила живое и мёртвое равноправны: дыра такой формы поплыла бы по сплошь живому полю.',
  'A solid nose followed by a tail that keeps changing shape.':
    'Сплошной нос, а за ним хвост, который всё время меняет форму.',
  'Life’s unruly R-pentomino is a well-behaved oscillator under Day & Night.':
    'Буйное R-пентамино из «Жизни» в Day & Night становится смирным осциллятором.',
  'Eleven cells that wobble like a drop of liquid.': 'Одиннадцать клеток дрожат, как капля жидкости.',
  'No cell ever survives in Seeds, so this ship is built anew in every generation.':
    'В Seeds не выживает ни одна клетка, так что этот корабль в каждом поколении строится заново.',
  'Even though every cell dies at once, four of them are enough to start an endless blaze.':
    'Хотя каждая клетка сразу умирает, четырёх хватает, чтобы разжечь бесконечный пожар.',
  'Nothing can be born in the dying cells behind it, so the only way is forwards.':
    'В угасающих клетках позади ничто не может родиться, поэтому путь один — вперёд.',
  'Most things in Brian’s Brain race along rows and columns, but this one takes the diagonal.':
    'В Brian’s Brain почти всё носится по строкам и столбцам, а эта фигура идёт по диагонали.',
  'Four sparks chase each other in a circle, in a rule where almost nothing stays in one place.':
    'Четыре искры гоняются друг за другом по кругу в правиле, где почти ничто не стоит на месте.',
  'Cells take two generations to fade in Star Wars, which gives this shot its tail.':
    'В Star Wars клетки угасают два поколения, поэтому у этого выстрела есть хвост.',
  'A spark runs round and round a fixed cross.': 'Искра без конца бегает вокруг неподвижного креста.',
  'A longer wall gives the spark a longer lap.': 'Чем длиннее стена, тем дольше круг искры.',
  'These four cells become a traffic light in Life, but in tlife they fly.':
    'В «Жизни» эти четыре клетки становятся светофором, а в tlife они летят.',
  'A small, slow swimmer from a rule that is rich in moving things.':
    'Маленький неторопливый пловец из правила, богатого на движущиеся фигуры.',
  'Six cells are all that it takes to grow for ever under this rule.':
    'По этому правилу для бесконечного роста хватает шести клеток.',
  'This rule has a small diagonal ship of its own, half as fast as Life’s glider.':
    'В этом правиле есть свой маленький диагональный корабль, вдвое медленнее планера из «Жизни».',
  'It digs one straight corridor for ever.': 'Без конца роет один прямой коридор.',
  'No cell ever dies under this rule, so moving means growing at the tip.':
    'По этому правилу клетки не умирают, так что двигаться — значит расти с конца.',
  'Under the Replicator rule every drawing copies itself, so try your own initial.':
    'По правилу Replicator любой рисунок копирует себя: попробуйте первую букву своего имени.',
  'The first pattern found that travels like a spaceship but leaves a trail.':
    'Первая найденная фигура, которая движется как корабль, но оставляет след.',
  'Two lightweight ships escort an engine whose smoke takes thousands of generations to fall into a rhythm.':
    'Два лёгких корабля сопровождают двигатель, дым которого входит в ритм лишь через тысячи поколений.',
  'It lays a tidy row of blinkers as it flies.': 'На лету выкладывает ровный ряд мигалок.',
  'It swam out of a symmetric random soup, and it leaves nothing but blocks.':
    'Выплыла из симметричного случайного супа и оставляет за собой одни блоки.',
  'A fleet of ships that paves its path with pairs of blocks.':
    'Флотилия, которая мостит свой путь парами блоков.',
  'It flies at full speed, but drops something only once in a long while.':
    'Летит на полной скорости, но роняет что-нибудь лишь изредка.',
  'Its tail always seems about to tear it apart, and never does.':
    'Кажется, что хвост вот-вот разорвёт его, но этого никогда не случается.',
  'One of the very few endless growers that arise from random soups by themselves.':
    'Одна из очень немногих бесконечно растущих фигур, которые сами возникают в случайных супах.',
  'It crawls along the diagonal and fires gliders that run on ahead of it.':
    'Ползёт по диагонали и выпускает планеры, которые его обгоняют.',
  'A rake is a gun that flies; this one sends its gliders forwards.':
    'Грабли — это летающее ружьё; эти посылают планеры вперёд.',
  'The space rake with its escort moved, so that the gliders leave backwards.':
    'Космические грабли со сдвинутым эскортом, отчего планеры уходят назад.',
  'It sheds a glider every eight generations, in a dense line behind it.':
    'Сбрасывают по планеру каждые восемь поколений, плотной цепочкой позади себя.',
  'A small convoy that turns its own exhaust into gliders.':
    'Небольшой конвой, который превращает собственный выхлоп в планеры.',
  'Five cells that crawl across the board: the smallest spaceship, and the signal in most Life machines.':
    'Пять клеток, ползущих по полю: самый маленький космический корабль и сигнал в большинстве машин «Жизни».',
  'The smallest ship that flies straight, at the highest speed that Life allows a ship.':
    'Самый маленький корабль, летящий по прямой, и притом с наибольшей для кораблей «Жизни» скоростью.',
  'One cell longer than the lightweight, it throws off a spark from its belly.':
    'На клетку длиннее лёгкого корабля и выбрасывает искру из брюха.',
  'The last of its family: one cell longer, and its own spark would wreck it.':
    'Последний в семействе: будь он на клетку длиннее, его погубила бы собственная искра.',
  'A small passenger that can only travel beside a bigger ship.':
    'Маленький пассажир, который может лететь только рядом с кораблём побольше.',
  'No cell in it or near it ever has more than six live neighbours.':
    'Ни у одной клетки в нём или рядом не бывает больше шести живых соседей.',
  'Four lightweight ships push a beehive along before it has time to form.':
    'Четыре лёгких корабля толкают улей, не давая ему сложиться.',
  'Two lightweight ships tow a plume that flares up and fades without a trace.':
    'Два лёгких корабля тянут шлейф, который вспыхивает и бесследно гаснет.',
  'Its tail throws off large sparks, which other ships can turn into lasting objects.':
    'Его хвост выбрасывает большие искры, которые другие корабли могут превратить в устойчивые объекты.',
  'A very dirty puffer with one more escort, which cleans up all of its mess.':
    'Очень грязный паровоз с ещё одним кораблём эскорта, который убирает весь его мусор.',
  'The first ship found at this speed; its name lists its cells, its period and its step.':
    'Первый найденный корабль с такой скоростью; в названии указаны число клеток, период и шаг.',
  'A stout ship that drops a two-cell spark behind it as it plods along.':
    'Грузный корабль, который бредёт, роняя позади искру из двух клеток.',
  'An arrowhead that can be built by crashing gliders together.':
    'Наконечник стрелы, который можно собрать, сталкивая планеры.',
  'Two mirrored lobes ripple as it moves.': 'Два зеркальных полушария колышутся на ходу.',
  'Its sting is a spark at the back, which can nudge the things that it passes.':
    'Её жало — искра сзади, которая может задевать то, мимо чего она летит.',
  'It keeps the glider’s pace, but along a straight line instead of a diagonal.':
    'Держит темп планера, но идёт по прямой, а не по диагонали.',
  'When it was found, no slower ship was known to fly straight.':
    'Когда её нашли, более медленных кораблей, летящих по прямой, не знали.',
  'Wide and flat, it scuttles along with sparks at the tips of its legs.':
    'Широкий и плоский, он семенит с искрами на кончиках лап.',
  'Thirty cells with no symmetry, at a speed between the turtle’s and the lightweight’s.':
    'Тридцать клеток без всякой симметрии; быстрее черепахи, но медленнее лёгкого корабля.',
  'Before this long beast, no ship was known to move at its speed.':
    'До этого длинного зверя не знали ни одного корабля с такой скоростью.',
  'It lazily pushes a loaf along, and despite its small size it stayed hidden for over forty years.':
    'Лениво толкает каравай и, несмотря на малый размер, скрывался больше сорока лет.',
  'It covers two cells in every seven generations, like the two days off in a week.':
    'Проходит две клетки за семь поколений — как два выходных в неделе.',
  'So small and so slow that its discovery, after decades of searches, came as a shock.':
    'Так мал и так нетороплив, что его открытие после десятилетий поисков всех потрясло.',
  'A copperhead that drags a blaze of sparks behind it.': 'Copperhead, за которым тянется пламя из искр.',
  'For nineteen years the glider was the only diagonal ship known; this was the second.':
    'Девятнадцать лет планер был единственным известным диагональным кораблём; этот стал вторым.',
  'A loose constellation of cells that keeps pace with a glider.':
    'Рассыпанное созвездие клеток, которое не отстаёт от планера.',
  'A long-necked diagonal ship whose sparks can be put to work.':
    'Длинношеий диагональный корабль, искры которого можно пустить в дело.',
  'Look at its head: an ordinary glider is towing all the rest.':
    'Взгляните на голову: обычный планер тянет за собой всё остальное.',
  'It sidles along the diagonal with just 25 cells in its smallest phase.':
    'Идёт боком по диагонали; в наименьшей фазе в нём всего 25 клеток.',
  'A diagonal ship that a glider would slowly overtake.':
    'Диагональный корабль, который планер понемногу обогнал бы.',
  'Its two claws are gliders, held back to a crawl by the body that they pull.':
    'Его клешни — два планера, которые еле ползут из-за тела на буксире.',
  'Two unstable switch engines burn up each other’s exhaust, and so fly for ever.':
    'Два неустойчивых свич-двигателя сжигают выхлоп друг друга и потому летят вечно.',
  'It moves like a chess knight: two cells one way for every cell the other.':
    'Ходит как шахматный конь: на две клетки в одну сторону и на одну в другую.',
  'Each of its four cells has three live neighbours, so nothing ever changes; no still life is more common.':
    'У каждой из четырёх клеток по три живых соседа, поэтому ничего не меняется; это самый частый натюрморт.',
  'A ring of six cells that litters the remains of almost every large random soup.':
    'Кольцо из шести клеток; такими усеяны остатки почти любого большого случайного супа.',
  'The commonest still life with seven cells, shaped like a beehive with one corner pushed out.':
    'Самый частый натюрморт из семи клеток, похожий на улей с выдвинутым углом.',
  'No other still life has exactly five cells.': 'Других натюрмортов ровно из пяти клеток нет.',
  'The empty cell in the middle has four neighbours, one too many to be born.':
    'У пустой клетки в середине четыре соседа — на одного больше, чем нужно для рождения.',
  'Despite its name it goes nowhere: it is a boat with a second corner filled in.':
    'Вопреки названию, никуда не плывёт: это лодка, у которой заполнен и второй угол.',
  'Four pairs of cells round a square of empty water, the same from every side.':
    'Четыре пары клеток вокруг квадрата чистой воды, со всех сторон одинаково.',
  'A tub stretched along its diagonal, and it can be stretched as far as you like.':
    'Бадья, растянутая по диагонали; тянуть её можно сколько угодно.',
  'Two more cells make a boat longer, and the trick can be repeated without end.':
    'Ещё две клетки удлиняют лодку, и этот приём можно повторять без конца.',
  'A barge with both of its corners filled in.': 'Баржа, у которой заполнены оба угла.',
  'A slanted ring of eight cells that looks the same upside down.':
    'Наклонное кольцо из восьми клеток, которое вверх ногами выглядит так же.',
  'It swallows a glider that hits it in the right place, then repairs itself.':
    'Глотает планер, попавший в нужное место, а затем восстанавливается.',
  'A sturdier eater, which can swallow gliders that arrive on several neighbouring paths.':
    'Пожиратель покрепче: глотает планеры, прилетающие по нескольким соседним дорожкам.',
  'Its two halves do not touch, yet each would turn into a block without the other.':
    'Его половины не соприкасаются, но каждая без другой превратилась бы в блок.',
  'Six cells in just two rows, and far rarer in soups than the beehive of the same count.':
    'Шесть клеток всего в двух рядах; в супах встречается куда реже улья, в котором их столько же.',
  'Two ships that meet corner to corner and leave each other in peace.':
    'Два корабля касаются углами и не мешают друг другу.',
  'Two ponds joined at a corner, where four cells have three neighbours instead of two.':
    'Два пруда, соединённых углами; там у четырёх клеток по три соседа вместо двух.',
  'Nine cells with a crown and a turned-up brim.': 'Девять клеток с тульёй и загнутыми полями.',
  'The hook at each end keeps the diagonal stroke from wearing away.':
    'Крючки на концах не дают диагональному штриху истаять.',
  'For its fourteen cells, it forms by chance surprisingly often.':
    'Для своих четырнадцати клеток на удивление часто возникает случайно.',
  'Named after an Irish cudgel, it has no symmetry at all.':
    'Названа в честь ирландской дубинки и лишена всякой симметрии.',
  'A diagonal line would shrink from both ends, were it not for these two hooks.':
    'Диагональная линия таяла бы с обоих концов, если бы не эти два крючка.',
  'It is unchanged by a quarter turn, but differs from its mirror image.':
    'Не меняется при повороте на четверть оборота, но отличается от своего отражения.',
  'Two eaters joined by their tails make one still life.':
    'Два пожирателя, сцепленные хвостами, образуют один натюрморт.',
  'The cells in the gap have four neighbours each, so the two blocks never merge.':
    'У клеток в зазоре по четыре соседа, поэтому два блока никогда не сливаются.',
  'Four beehives that often appear together: a row of seven cells turns into them.':
    'Четыре улья, которые часто появляются вместе: в них превращается ряд из семи клеток.',
  'Four loaves in two touching pairs, which can all come from one small reaction.':
    'Четыре каравая двумя сомкнутыми парами; все они могут возникнуть из одной небольшой реакции.',
  'A small, quick reflector made of still lifes. It turns a glider through a right angle.':
    'Маленький и быстрый отражатель из натюрмортов. Он поворачивает планер на прямой угол.',
  'It sends a glider back the way that it came, on another lane.':
    'Отправляет планер обратно, но по другой дорожке.',
  'It turns a glider back as the boojum reflector does, and is ready for the next one sooner.':
    'Разворачивает планер, как и отражатель буджум, но быстрее готов к следующему.',
  'It turns a glider into a Herschel, the seven-cell signal that conduits carry.':
    'Превращает планер в гершель — сигнал из семи клеток, который передают каналы.',
  'The usual way to stop a glider: seven cells, which mend within four generations.':
    'Обычный способ остановить планер: семь клеток, которые восстанавливаются за четыре поколения.',
  'Its block takes the blow, and the rest of the eater rebuilds it.':
    'Удар принимает блок, а остальная часть пожирателя восстанавливает его.',
  'A large eater whose working part is a loaf.': 'Большой пожиратель, рабочая часть которого — каравай.',
  'Two still lifes that work as one eater, and take gliders from two directions.':
    'Два натюрморта работают как один пожиратель и принимают планеры с двух направлений.',
  'It fits some tight places where the smaller eaters would be in the way.':
    'Помещается в некоторых тесных местах, где пожиратели поменьше мешали бы.',
  'A conduit that carries a Herschel straight on.': 'Канал, который передаёт гершель прямо.',
  'A conduit that carries a Herschel straight on and mirrors it.':
    'Канал, который передаёт гершель прямо и зеркально отражает его.',
  'A conduit that turns a Herschel to the left.': 'Канал, который поворачивает гершель налево.',
  'A conduit that turns a Herschel to the right.': 'Канал, который поворачивает гершель направо.',
  'A conduit that turns a Herschel to the right and mirrors it.':
    'Канал, который поворачивает гершель направо и зеркально отражает его.',
  'A conduit that sends a Herschel back.': 'Канал, который разворачивает гершель назад.',
  'The gliders meet, and leave this still life and nothing else.':
    'Планеры сталкиваются и оставляют только этот натюрморт.',
  'The gliders meet, and leave this oscillator and nothing else.':
    'Планеры сталкиваются и оставляют только этот осциллятор.',
  'The gliders meet, and this spaceship flies out of the crash.':
    'Планеры сталкиваются, и из столкновения вылетает этот корабль.',
  Circuits: 'Схемы',
  'Reflectors, eaters and conduits: still lifes that steer a signal and are left unharmed.':
    'Отражатели, пожиратели и каналы: натюрморты, которые направляют сигнал и остаются целыми.',
  Syntheses: 'Синтезы',
  'Gliders that collide to build an object.': 'Планеры, которые сталкиваются и строят объект.',
  'Eats a glider': 'Съедает планер',
  'The glider is gone by generation {after}.': 'К поколению {after} планер исчезает.',
  'The output reaches its marked place at generation {after}.':
    'Выходной сигнал достигает отмеченного места в поколении {after}.',
  Reflector: 'Отражатель',
  Converter: 'Конвертер',
  'Herschel conduit': 'Канал гершеля',
  '{gliders} {gliders|glider|gliders}': '{gliders} {gliders|планер|планера|планеров}',
  'It is complete at generation {after}.': 'Объект готов в поколении {after}.',
  Input: 'Вход',
  Output: 'Выход',
  'From the collection of {collector}.': 'Из коллекции: {collector}.',

  // The arena
  'Petri: the arena': 'Petri: арена',
  'Arena menu': 'Меню арены',
  'End the match and watch it': 'Завершить матч и посмотреть',
  'Save replay': 'Сохранить повтор',
  'Open a replay…': 'Открыть повтор…',
  'Best scores': 'Рекорды',
  'The recording is full, so the replay holds the first {minutes} {minutes|minute|minutes} of this match.':
    'Запись заполнена, поэтому в повтор попало только начало матча: {minutes} {minutes|минута|минуты|минут}.',
  '{file}: {cause}': '{file}: {cause}',
  'The browser could not read this file.': 'Браузер не смог прочитать этот файл.',
  'Arena settings': 'Настройки арены',
  Eject: 'Выброс',
  Split: 'Деление',
  'Arena. The arrow keys steer, Space splits, W ejects mass and P pauses.':
    'Арена. Стрелки — движение, пробел — деление, W — выброс массы, P — пауза.',
  'Map of the arena': 'Карта арены',
  Score: 'Счёт',
  'Rank {rank} of {players}': '№ {rank} из {players}',
  Leaderboard: 'Лидеры',
  'Eat, grow, split': 'Ешь, расти, делись',
  'Swallow anything smaller than you and flee from anything larger. Spiky viruses split big cells.':
    'Глотайте всех, кто меньше вас, и убегайте от тех, кто больше. Колючие вирусы разрывают крупные клетки.',
  'Your name': 'Ваше имя',
  Bots: 'Боты',
  'Living food': 'Живой корм',
  'Graze on gliders and oscillators that follow the rules of Life.':
    'Питайтесь планерами и осцилляторами, которые живут по правилам «Жизни».',
  Play: 'Играть',
  Spectate: 'Смотреть',
  'Steer with the mouse or the arrow keys. Space splits, and W ejects mass.':
    'Управляйте мышью или стрелками. Пробел — деление, W — выброс массы.',
  'Hold a finger where you want to go. The buttons split and eject mass.':
    'Держите палец там, куда хотите плыть. Кнопки — деление и выброс массы.',
  'Your best against these bots: {score}': 'Ваш рекорд против этих ботов: {score}',
  'Follow the player above': 'Следить за игроком выше',
  'Follow the player below': 'Следить за игроком ниже',
  Spectating: 'Наблюдение',
  'Join the match': 'Вступить в матч',
  'Leave the match': 'Выйти из матча',
  Replay: 'Повтор',
  'Speed: {speed}×': 'Скорость: {speed}×',
  'Close the replay': 'Закрыть повтор',
  'This replay did not end as it was recorded, so what you saw may differ from the match.':
    'Повтор закончился не так, как был записан, поэтому увиденное может отличаться от матча.',
  Paused: 'Пауза',
  'Time alive': 'Время жизни',
  'Best rank': 'Лучшее место',
  'Pellets eaten': 'Съедено корма',
  'Cells eaten': 'Съедено клеток',
  'Eaten by {name}': 'Вас съел игрок {name}',
  'Highest score': 'Наибольший счёт',
  'Your best yet': 'Ваш новый рекорд',
  'Your best: {score}': 'Ваш рекорд: {score}',
  'Play again': 'Играть снова',
  'No scores yet. Play a match, and your best will be kept in this browser.':
    'Рекордов пока нет. Сыграйте матч, и лучшие результаты сохранятся в этом браузере.',
  Steer: 'Двигаться',
  'Split, to catch a smaller cell': 'Разделиться, чтобы поймать клетку поменьше',
  'Eject mass; hold to keep ejecting': 'Выбросить массу; удерживайте, чтобы продолжать',
  'Pause or resume': 'Пауза или продолжение',
  'Follow another player while watching': 'Следить за другим игроком при просмотре',
  Easy: 'Слабые',
  Normal: 'Обычные',
  Hard: 'Сильные',
  'This file is too large to be an arena replay: the limit is {limit} MiB.':
    'Файл слишком велик для повтора арены: предел — {limit} МиБ.',
  'This replay is damaged: its “{field}” is missing or wrong.':
    'Повтор повреждён: значение «{field}» отсутствует или неверно.',
  'This replay is damaged: the messages of tick {tick} cannot be read.':
    'Повтор повреждён: не читаются сообщения такта {tick}.',
  'This replay is damaged: it is cut short or is no longer valid JSON.':
    'Повтор повреждён: он обрезан или в нём нарушен формат JSON.',
  'This file is not an arena replay. Choose one that was made with “Save replay”.':
    'Это не повтор арены. Выберите файл, созданный командой «Сохранить повтор».',
  'This replay was saved by a newer Petri. Reload the page to update.':
    'Этот повтор сохранён более новой версией Petri. Обновите страницу.',
  'This replay is damaged: its contents do not match its checksum.':
    'Повтор повреждён: содержимое не совпадает с контрольной суммой.',
  'End this match?': 'Завершить этот матч?',
  'End it and watch': 'Завершить и смотреть',
  'Opening the replay ends your match. Your score is kept, but its recording is lost unless you save it.':
    'Если открыть повтор, ваш матч закончится. Счёт останется, а запись матча пропадёт, если её не сохранить.',
  'Save this match': 'Сохранить этот матч',
  'Leave the match and watch it': 'Выйти из матча и посмотреть',
  'Room: {people} {people|person|people}': 'Комната: {people} {people|человек|человека|человек}',
  'Invitation link': 'Ссылка-приглашение',
  'Whoever has this link can join.': 'Войти может любой, у кого есть эта ссылка.',
  'Copy link': 'Копировать ссылку',
  'Public room': 'Общая комната',
  'Private room': 'Закрытая комната',
  'An online match cannot be paused. Your cells wait where they are, and can be eaten.':
    'Сетевой матч нельзя поставить на паузу. Ваши клетки стоят на месте, и их могут съесть.',
  'The server keeps only the last {minutes} {minutes|minute|minutes} of this match.':
    'Сервер хранит только конец этого матча: {minutes} {minutes|минуту|минуты|минут}.',
  'The server cannot be reached. Check your connection, or play against bots.':
    'Сервер недоступен. Проверьте соединение или сыграйте с ботами.',
  'The connection was lost for too long. Join again to start afresh.':
    'Связи не было слишком долго. Войдите снова, чтобы начать заново.',
  'The connection has dropped. Reconnecting…': 'Связь прервалась. Восстанавливаем…',
  'Play against bots instead': 'Лучше сыграть с ботами',
  'This invitation cannot be used': 'Это приглашение не работает',
  'This site has no server for online play.': 'У этого сайта нет сервера для игры по сети.',
  'You are invited': 'Вас пригласили',
  Person: 'Человек',
  'Play online': 'Играть по сети',
  Invite: 'Пригласить',
  Reconnecting: 'Нет связи',
  Eaten: 'Съеден',
  Watching: 'Смотрит',
  People: 'Люди',
  'The match goes on': 'Матч продолжается',
  'You were eaten': 'Вас съели',
  'Connecting…': 'Подключение…',
  'Bots: {difficulty}. The food is alive.': 'Боты: {difficulty}. Корм живой.',
  'Bots: {difficulty}.': 'Боты: {difficulty}.',
  'The server could not understand this page. Reload it and try again.':
    'Сервер не понял эту страницу. Перезагрузите её и попробуйте снова.',
  'This page and the server are of different versions. Reload the page to update.':
    'У страницы и сервера разные версии. Перезагрузите страницу, чтобы обновить её.',
  'The server does not take players from this site.': 'Сервер не принимает игроков с этого сайта.',
  'This invitation is cut short or mistyped. Ask for the link again.':
    'Приглашение обрезано или содержит опечатку. Попросите ссылку ещё раз.',
  'This room is full: it holds {limit} people. Try again later.':
    'Комната заполнена: в ней {limit} мест. Попробуйте позже.',
  'The server has no space for another room. Try again later.':
    'На сервере нет места для ещё одной комнаты. Попробуйте позже.',
  'Too many players are connected from your network. Try again when one has left.':
    'Из вашей сети подключено слишком много игроков. Попробуйте, когда кто-нибудь выйдет.',
  'Your network has made too many requests. Try again in a minute.':
    'Из вашей сети пришло слишком много запросов. Попробуйте через минуту.',
  'The server closed the connection, because it sent too many messages.':
    'Сервер закрыл соединение: по нему пришло слишком много сообщений.',
  'The server closed the connection, because it sent a message that is not valid.':
    'Сервер закрыл соединение: по нему пришло недопустимое сообщение.',
  'The server has closed this room. Join again in a moment.':
    'Сервер закрыл эту комнату. Войдите снова чуть позже.',
  'The room has been lost. Join again to start afresh.':
    'Комнаты больше нет. Войдите снова, чтобы начать заново.',
  'Opening the replay takes you out of the room. Its recording is lost unless you save it.':
    'Открыв повтор, вы выйдете из комнаты. Её запись пропадёт, если её не сохранить.',

  // Arguments and limits
  'A board of {board} with {states} {states|state|states} takes {size} MiB, and the limit is {limit} MiB. Make it smaller, or use the plane.':
    'Поле {board} с {states} {states|состоянием|состояниями|состояниями} занимает {size} МиБ, а предел — {limit} МиБ. Уменьшите его или выберите плоскость.',
  'The argument {name} must be of type {type}, not {text}.':
    'Аргумент {name} должен иметь тип {type}, а не {text}.',
  '{text} is not a Rule. Make one with parseRule or ruleFromFunction; JSON cannot carry one.':
    '{text} — не Rule. Создайте правило через parseRule или ruleFromFunction; JSON его не передаёт.',
  '{text} is not a World. JSON cannot carry one: use structuredClone, or writePattern and readPattern.':
    '{text} — не World. JSON его не передаёт: используйте structuredClone или writePattern и readPattern.',
  'A coordinate must be a whole number, not {text}.': 'Координата должна быть целым числом, а не {text}.',
  'A coordinate is too large: the limit is 2^1024.': 'Координата слишком велика: предел — 2^1024.',

  // Rule files
  'State {state}': 'Состояние {state}',
  'The rule is too large to compile: the limit is {limit} branches in its decision diagram.':
    'Правило слишком велико для компиляции: предел числа ветвей в его диаграмме решений — {limit}.',
  'This holds the rule {rule}, but no pattern. Open a pattern that uses the rule.':
    'Здесь есть правило {rule}, но нет фигуры. Откройте фигуру, в которой оно используется.',
  'The zip holds {count} {count|pattern|patterns}. Only the first, {file}, was read.':
    'В архиве {count} {count|фигура|фигуры|фигур}. Прочитана только первая, {file}.',
  'The zip file is damaged, cut short or locked with a password.':
    'Архив zip повреждён, обрезан или защищён паролем.',
  'This zip archive or workbook holds no pattern or rule file. For a workbook, save the sheet as CSV text.':
    'В этом архиве zip или книге нет ни фигуры, ни файла правила. Если это книга, сохраните лист как текст CSV.',
  Confluent: 'Узел',
  'Confluent, about to fire': 'Узел перед срабатыванием',
  'Confluent, firing': 'Сработавший узел',
  'Confluent, firing twice': 'Узел, срабатывающий дважды',
  'Crossing, firing across': 'Пересечение с сигналом по горизонтали',
  'Crossing, firing up or down': 'Пересечение с сигналом по вертикали',
  'Crossing, firing both ways': 'Пересечение с двумя сигналами',
  Empty: 'Пусто',
  'Being built from {signals}': 'Строится по сигналам {signals}',
  'Ordinary arrow, facing {heading}': 'Обычная стрелка на {heading}',
  'Special arrow, facing {heading}': 'Особая стрелка на {heading}',
  '{name}, excited': '{name}, возбуждённая',
  north: 'север',
  east: 'восток',
  south: 'юг',
  west: 'запад',
  'Marked square': 'Закрашенная клетка',
  'Ant on an empty square, facing {heading}': 'Муравей на пустой клетке, смотрит на {heading}',
  'Ant on a marked square, facing {heading}': 'Муравей на закрашенной клетке, смотрит на {heading}',
  'Electron head': 'Голова электрона',
  'Electron tail': 'Хвост электрона',
  Wire: 'Провод',
  'A rule file must have a line that starts with @RULE and its name.':
    'В файле правила должна быть строка, которая начинается с @RULE и его имени.',
  'In {file}: {cause}': 'В файле {file}: {cause}',
  'This XPM picture has fewer lines than its header states.':
    'В этом изображении XPM меньше строк, чем указано в его заголовке.',
  'The rule file has neither a @TABLE nor a @TREE section.':
    'В файле правила нет ни раздела @TABLE, ни раздела @TREE.',
  '“{name}” cannot be a rule’s name. Use letters, digits, - and _, and no rule string.':
    '«{name}» не может быть именем правила. Используйте буквы, цифры, - и _, но не запись правила.',
  '“{text}” does not belong in this rule file.': 'Тексту «{text}» не место в этом файле правила.',
  'The rule file is too large: the limit is {limit} MiB.':
    'Файл правила слишком велик: предел — {limit} МиБ.',
  '{what} must be a whole number from {least} to {most}, not “{text}”.':
    'Значение {what} должно быть целым числом от {least} до {most}, а не «{text}».',
  '“{text}” is neither a state nor a variable defined above.':
    '«{text}» — не состояние и не переменная, определённая выше.',
  'There is no state {state}: the rule’s states are 0 to {last}.':
    'Состояния {state} нет: у правила есть состояния от 0 до {last}.',
  '{field} must be given before this line.': 'Перед этой строкой нужно указать {field}.',
  '{field} cannot be “{text}” here. The choices are: {choices}.':
    'Здесь {field} не может быть «{text}». Варианты: {choices}.',
  'A {name} transition has {wanted} entries, but this one has {found}.':
    'Число элементов в переходе {name} должно быть {wanted}, а здесь их {found}.',
  'The output “{text}” must be a state, or a variable among the inputs.':
    'Результат «{text}» должен быть состоянием или переменной, которая есть среди входов.',
  'The table is too large to compile: the limit is {limit} transitions, once its symmetries and bound variables are written out.':
    'Таблица слишком велика для компиляции: предел числа переходов после раскрытия симметрий и связанных переменных — {limit}.',
  'A node of this tree has {wanted} numbers, but this one has {found}.':
    'Чисел в узле этого дерева должно быть {wanted}, а здесь их {found}.',
  'This node refers to node {node}, which is not an earlier node one level down.':
    'Этот узел ссылается на узел {node}, но среди предыдущих узлов уровнем ниже такого нет.',
  'num_nodes is {stated}, but the tree has {found}. It may have been cut off.':
    'В num_nodes указано {stated}, а узлов в дереве {found}. Возможно, файл обрезан.',
  'The last node must be the root, of depth {depth}.':
    'Последний узел должен быть корнем с глубиной {depth}.',
  'A rule function must return a state from 0 to {last}, but it returned {answer} for state {state} with neighbours {neighbours}.':
    'Функция правила должна возвращать состояние от 0 до {last}, но вернула {answer} для состояния {state} с соседями {neighbours}.',
  'A rule function can have 2 to 7 states, or up to 34 with the von Neumann neighbourhood, not {states}. For more, write a rule table.':
    'У функции правила может быть от 2 до 7 состояний, а с окрестностью фон Неймана — до 34, но не {states}. Если нужно больше, напишите таблицу правила.',
  '“{rule}” is not a rule that Petri knows. Write one like B3/S23, or supply the rule file {rule}.rule, whose text can follow the “!” of an RLE.':
    'Правило «{rule}» Petri неизвестно. Напишите правило вида B3/S23 или предоставьте файл правила {rule}.rule: его текст может идти после «!» в RLE.',
  'Petri has the rule {rule} built in, and a file cannot replace it.':
    'Правило {rule} встроено в Petri, и файл не может его заменить.',
  'The board now runs {rule}, which is kept in My rules.':
    'Теперь на поле действует {rule}. Оно хранится в «Моих правилах».',
  'Added {count} {count|rule|rules} to My rules.':
    'В «Мои правила» добавлено {count} {count|правило|правила|правил}.',
  'Use {name}': 'Применить {name}',
  Use: 'Применить',
  'Download {name}': 'Скачать {name}',
  'Delete {name}': 'Удалить {name}',
  'This pattern needs a rule file': 'Этой фигуре нужен файл правила',
  'My rules…': 'Мои правила…',
  'Choose a rule file…': 'Выбрать файл правила…',
  'Add the rule': 'Добавить правило',
  'Petri does not have the rule {rule}. Choose, drop or paste {rule}.rule, and the pattern will open.':
    'В Petri нет правила {rule}. Выберите, перетащите или вставьте {rule}.rule, и фигура откроется.',
  'A .rule file defines a rule of up to 256 states. Those that you open are kept in this browser.':
    'Файл .rule задаёт правило, у которого может быть до 256 состояний. Открытые вами файлы хранятся в этом браузере.',
  'Kept rules': 'Сохранённые правила',
  'Text of a rule file': 'Текст файла правила',

  // Surfaces
  'The bounded grid “:{text}” is faulty. {cause}': 'Ограниченное поле «:{text}» задано с ошибкой. {cause}',
  'Only a Klein bottle takes a twist (*), on one pair of edges.':
    'Перекрут (*) бывает только у бутылки Клейна и только на одной паре краёв.',
  'Only one pair of edges can be shifted.': 'Сдвинуть можно только одну пару краёв.',
  'Only a torus, or the twisted edges of a Klein bottle, can be shifted.':
    'Сдвиг бывает только у тора и у перекрученных краёв бутылки Клейна.',
  'Only a plain torus or walls can be endless (a size of 0).':
    'Бесконечными (размер 0) бывают только простой тор и стены.',
  'A sphere’s width and height must be equal.': 'Ширина и высота сферы должны быть равны.',
  'The MAP rule “{rule}” must have 86, 22 or 6 base-64 characters, for eight, six or four neighbours.':
    'В правиле MAP «{rule}» должно быть 86, 22 или 6 символов base64: для восьми, шести или четырёх соседей.',
  'The Wolfram rule “{rule}” must have an even number from 0 to 254.':
    'Номер правила Вольфрама «{rule}» должен быть чётным, от 0 до 254.',
  'The rule “{rule}” has Hensel letters, which Petri does not run with the V neighbourhood.':
    'В правиле «{rule}» есть буквы Хенселя, а с окрестностью V Petri их не поддерживает.',
  'In the rule “{rule}”, “{term}” is not an arrangement of six neighbours. Only 2, 3 and 4 take the letters o, m and p.':
    'В правиле «{rule}» запись «{term}» не задаёт расположение шести соседей. Буквы o, m и p бывают только после 2, 3 и 4.',
  'Under B0 empty space flashes. As in Golly, odd generations are shown inverted, so the background stays dead.':
    'При B0 пустое пространство мигает. Как и в Golly, нечётные поколения показаны инвертированными, поэтому фон остаётся мёртвым.',
  'Under this B0 rule empty space is alive for ever. As in Golly, the cells are shown inverted: those you see are the dead ones.':
    'При этом правиле с B0 пустое пространство оживает навсегда. Как и в Golly, клетки показаны инвертированными: вы видите мёртвые.',
  'Golly shows a B0 rule with S8 inverted. On a finite board Petri takes the cells as written, so the pattern may run differently.':
    'Golly показывает правило с B0 и S8 инвертированным. На конечном поле Petri берёт клетки как они записаны, поэтому узор может развиваться иначе.',
  'The cells do not fit on the strip, where {axis} runs from {first} to {last}.':
    'Клетки не помещаются на полосе, где {axis} идёт от {first} до {last}.',
  'What leaves by a shifted edge comes back further along the opposite one.':
    'Что уходит за сдвинутый край, возвращается с противоположного со смещением.',
  'What leaves by a twisted edge comes back by the opposite one, mirrored.':
    'Что уходит за перекрученный край, возвращается с противоположного отражённым.',
  'Two edges are joined, and the tube goes on for ever.': 'Два края склеены, а труба тянется бесконечно.',
  'A corridor between two walls goes on for ever.': 'Коридор между двумя стенами тянется бесконечно.',
  'Plain torus': 'Простой тор',
  'Torus, top and bottom shifted': 'Тор, сдвиг верха и низа',
  'Torus, sides shifted': 'Тор, сдвиг боковых краёв',
  'Klein bottle, top and bottom twisted': 'Бутылка Клейна, перекрут верха и низа',
  'Klein bottle, sides twisted': 'Бутылка Клейна, перекрут боков',
  'The top edge is joined to the left, and the bottom to the right.':
    'Верхний край склеен с левым, а нижний — с правым.',
  'Tube of endless width': 'Труба бесконечной ширины',
  'Tube of endless height': 'Труба бесконечной высоты',
  'Four walls': 'Четыре стены',
  'Strip of endless width': 'Полоса бесконечной ширины',
  'Strip of endless height': 'Полоса бесконечной высоты',
  'The shift must be a whole number, not “{text}”.': 'Сдвиг должен быть целым числом, а не «{text}».',
  Surface: 'Поверхность',
  Shift: 'Сдвиг',

  // Soup search
  'Petri does not search the symmetry “{text}”. Choose from {names}.':
    'Petri не ведёт поиск с симметрией «{text}». Выберите одну из: {names}.',
  'The seed is too long: the limit is {limit} characters.':
    'Зерно слишком длинное: предел — {limit} символов.',
  'Soups are counted in whole numbers from 0 to {limit}, so {text} is out of range.':
    'Супы нумеруются целыми числами от 0 до {limit}, поэтому {text} не подходит.',
  'A search under the rule {first} cannot be merged with one under {second}.':
    'Поиск по правилу {first} нельзя объединить с поиском по правилу {second}.',
  'A search with the symmetry {first} cannot be merged with one with {second}.':
    'Поиск с симметрией {first} нельзя объединить с поиском с симметрией {second}.',
  'These searches overlap in part, and {count} {count|soup|soups} would be counted twice.':
    'Эти поиски частично пересекаются: пришлось бы дважды учесть {count} {count|суп|супа|супов}.',
  'There is no search to merge.': 'Нет поисков, которые можно объединить.',
  'This search is damaged: its “{field}” is missing or wrong.':
    'Файл поиска повреждён: поле «{field}» отсутствует или неверно.',
  'This search is damaged: it is cut short or is no longer valid JSON.':
    'Файл поиска повреждён: он оборван или больше не является корректным JSON.',
  'This file is not a soup search that Petri saved.':
    'Этот файл не является поиском по супам, сохранённым в Petri.',
  'This search was saved by a newer Petri. Update to open it.':
    'Этот поиск сохранён в более новой версии Petri. Обновите программу, чтобы открыть его.',
  'The rule {rule} cannot be searched. Choose a two-state rule on the eight neighbours, or a Generations rule.':
    'По правилу {rule} нельзя вести поиск. Выберите правило с двумя состояниями и восемью соседями или правило Generations.',
  'The rule {rule} cannot be searched, because under B0 empty space comes alive.':
    'По правилу {rule} нельзя вести поиск: при B0 пустое пространство оживает.',
  'The rule {rule} is explosive: {explosions} of {tried} trial soups grew past {cells} cells. Such soups leave no ash to count, so choose a rule in which most of them settle.':
    'Правило {rule} взрывное: в {explosions} из {tried} пробных супов число клеток превысило {cells}. Такие супы не оставляют пепла для подсчёта, поэтому выберите правило, в котором большинство супов стабилизируется.',

  // States
  Trail: 'След',
  'Marked, alive': 'Помеченная, живая',
  'Marked, dead': 'Помеченная, мёртвая',
  'Alive from the start': 'Живая с самого начала',
  Wall: 'Стена',
  'Alive, no trail {number}': 'Живая, без следа {number}',
  'Trail stop, alive': 'Обрыв следа, живая',
  'Trail stop, dead': 'Обрыв следа, мёртвая',
  'Alive, trail {number}': 'Живая, след {number}',
  'Trail {number}': 'След {number}',
  'Vanishing label': 'Исчезающая метка',
  'Removable label': 'Стираемая метка',
  'Cycling label {number}': 'Циклическая метка {number}',
  'Hidden label': 'Скрытая метка',
  'Killer, on': 'Убийца, включена',
  'Killer, off': 'Убийца, выключена',
  'Always on': 'Всегда включена',
  'Always off': 'Всегда выключена',
  'Blinking killer, on': 'Мигающая убийца, включена',
  'Blinking killer, off': 'Мигающая убийца, выключена',
  'Egg, on': 'Яйцо, включено',
  'Egg, off': 'Яйцо, выключено',
  'Blinking, on': 'Мигающая, включена',
  'Blinking, off': 'Мигающая, выключена',
  'Blinking egg, on': 'Мигающее яйцо, включено',
  'Blinking egg, off': 'Мигающее яйцо, выключено',
  Inverter: 'Инвертор',
  Catalyst: 'Катализатор',
  'Catalyst and killer': 'Катализатор-убийца',
  'On for births': 'Включена для рождения',
  'On for survival': 'Включена для выживания',
  'Blinking, on for births': 'Мигающая, включена для рождения',
  'Blinking, on for survival': 'Мигающая, включена для выживания',
  'The rule “{rule}” has dying states, but {marking} needs a rule of two states.':
    'В правиле «{rule}» есть состояния угасания, а для {marking} нужно правило с двумя состояниями.',
  '{format} holds only two states, so every live cell is written alike. RLE keeps them all.':
    '{format} хранит только два состояния, поэтому все живые клетки записываются одинаково. RLE сохраняет их все.',
  'State to draw': 'Состояние для рисования',
  'This cell stays “{state}”.': 'Эта клетка останется в состоянии «{state}».',
  'This cell turns from “{state}” to “{next}”.': 'Эта клетка перейдёт из состояния «{state}» в «{next}».',
  'A wall never changes, and kills the live cells that touch it.':
    'Стена никогда не меняется и убивает живые клетки, которые её касаются.',
  'It touches a wall, which kills it.': 'Она касается стены и от этого гибнет.',
  'Its neighbours make no difference to it.': 'Соседи на неё не влияют.',
  'It touches a cell that kills its neighbours.': 'Она касается клетки, которая убивает своих соседей.',
  'It touches a cell that brings its neighbours to life.':
    'Она касается клетки, которая оживляет своих соседей.',
  'Beside a catalyst, a birth needs an ordinary live neighbour.':
    'Рядом с катализатором для рождения нужен обычный живой сосед.',
  'Its neighbours’ weights add up to {count}. A birth needs {allowed}.':
    'Сумма весов её соседей — {count}. Для рождения нужно {allowed}.',
  'Its neighbours’ weights add up to {count}. Survival needs {allowed}.':
    'Сумма весов её соседей — {count}. Для выживания нужно {allowed}.',
  'It touches {count} electron {count|head|heads}. A wire carries the signal on from 1 or 2.':
    'Рядом с ней {count} {count|голова|головы|голов} электрона. Провод передаёт сигнал дальше, если их 1 или 2.',
  'The rule says so for a cell with nothing beside it.':
    'Так велит правило для клетки, рядом с которой ничего нет.',
  'The rule says so for these neighbours: {neighbours}.':
    'Так велит правило при таких соседях: {neighbours}.',
  'The rule says so for these neighbours.': 'Так велит правило при таких соседях.',
  'Life-like': 'Похожие на «Жизнь»',
  'With dying states': 'С угасанием',
  'With trails and marks': 'Со следами и метками',
  'Circuits and machines': 'Схемы и машины',
  'Larger than Life': 'Larger than Life',
  'Hexagons and triangles': 'Шестиугольники и треугольники',
  'No rule has that name. Type its rule string below.':
    'Правила с таким названием нет. Введите его запись ниже.',
  'Rules found': 'Найденные правила',
  'My rules': 'Мои правила',
  'Find a rule': 'Найти правило',
  'Trails and marks': 'Следы и метки',
  'Live cells only': 'Только живые клетки',
  'One electron circles a loop of ten cells, and sends another down the wire on every lap.':
    'Один электрон кружит по петле из десяти клеток и на каждом круге посылает другой по проводу.',
  'The upper diode lets every electron through. The lower one faces the other way, and stops them all.':
    'Верхний диод пропускает каждый электрон. Нижний повёрнут в другую сторону и не пропускает ни одного.',
  'The two loops feed it 0+0, 1+0, 0+1 and 1+1 in turn. The lower wire carries the ones of each sum, and the upper wire the twos.':
    'Две петли по очереди подают 0+0, 1+0, 0+1 и 1+1. По нижнему проводу идут единицы каждой суммы, по верхнему — двойки.',
  'It turns right on an empty square and left on a marked one, and flips each. After about 10,000 steps of wandering, it builds a highway.':
    'На пустой клетке он поворачивает направо, на помеченной — налево, и каждую перекрашивает. Проблуждав около 10 000 шагов, он строит магистраль.',
  'Each cell counts 120 neighbours. This blob sets off like a ship, bursts, and comes back the way it went.':
    'У каждой клетки 120 соседей. Этот комок отправляется в путь, как корабль, взрывается и возвращается той же дорогой.',
  'The top and bottom edges are joined with a twist, so the glider comes back as its mirror image. It needs two laps to get home.':
    'Верхний и нижний края склеены с переворотом, поэтому планер возвращается зеркальным. Чтобы попасть домой, ему нужно два круга.',

  // The workbench
  Period: 'Период',
  Mod: 'Мод',
  'The first generation at which it is a rotation or reflection of its start.':
    'Первое поколение, в котором объект оказывается поворотом или отражением исходного.',
  '{least} to {greatest}': 'от {least} до {greatest}',
  Heat: 'Теплота',
  'Births plus deaths in a generation, on average.': 'Среднее число рождений и смертей за поколение.',
  Volatility: 'Изменчивость',
  'Of the cells that are ever alive, the share that are not always alive.':
    'Доля клеток, живых не всегда, среди всех, что бывают живыми.',
  'Strict volatility': 'Строгая изменчивость',
  'Of the cells that are ever alive, the share whose own period is the whole period.':
    'Доля клеток с полным периодом среди всех, что бывают живыми.',
  'Free transitions': 'Свободные переходы',
  'Of the 102 isotropic transitions, those that no phase uses. Each doubles the rules in which it runs alike.':
    'Те из 102 изотропных переходов, которые не нужны ни одной фазе. Каждый удваивает число правил, в которых объект ведёт себя так же.',
  'Minimum rule': 'Минимальное правило',
  'Maximum rule': 'Максимальное правило',
  'It repeats with period {period}, but is too large to measure. The limits are period {longest}, {cells} cells in all phases together, and {side} cells a side.':
    'Объект повторяется с периодом {period}, но слишком велик для измерения. Пределы: период — {longest}, клеток во всех фазах — {cells}, клеток по стороне — {side}.',
  'There are more than {limit} lanes and timings to try. Aim at a smaller or simpler target.':
    'Сочетаний дорожки и момента больше {limit}. Выберите мишень поменьше или попроще.',
  'Only a spaceship can be aimed at a target.': 'Направить в мишень можно только космический корабль.',
  'A target may have up to {limit} cells. Clear the rest of the board first.':
    'Наибольшее число клеток в мишени — {limit}. Сначала очистите остальное поле.',
  'There is nothing to aim at: the board must settle into still lifes, oscillators or ships.':
    'Целиться не во что: на поле должны остаться натюрморты, осцилляторы или корабли.',
  'No cell of it would be left alive.': 'В фигуре не осталось бы живых клеток.',
  'Its past is not known. Only small still lifes, oscillators and ships can go back further than they were stepped.':
    'Прошлое этой фигуры неизвестно. Дальше, чем сделано шагов вперёд, можно вернуть только небольшие натюрморты, осцилляторы и корабли.',
  'Under a rule with B0, a pattern cannot be stepped apart from its background.':
    'В правиле с B0 фигура не может сделать шаг отдельно от фона.',
  'Only a spaceship has a lane.': 'Дорожка есть только у космического корабля.',
  'Period map': 'Карта периодов',
  Stator: 'Статор',
  'Rotor, period {period}': 'Ротор, период {period}',
  '{cells} {cells|cell|cells}': '{cells} {cells|клетка|клетки|клеток}',
  'As it stands, this is no still life, oscillator or spaceship. Select one object, or let it settle first.':
    'Сейчас это не натюрморт, не осциллятор и не космический корабль. Выделите один объект или дайте фигуре стабилизироваться.',
  Object: 'Объект',
  'There are no live cells here. Draw or select an object to identify it.':
    'Здесь нет живых клеток. Нарисуйте или выделите объект, чтобы определить его.',
  'More tools': 'Другие инструменты',
  'Back along its lane': 'Назад по своей дорожке',
  'Ahead along its lane': 'Вперёд по своей дорожке',
  'To the lane on its left': 'На дорожку левее по ходу',
  'To the lane on its right': 'На дорожку правее по ходу',
  'Step it back': 'Шаг фигуры назад',
  'Step it forward': 'Шаг фигуры вперёд',
  'Or: add its cells': 'Or: добавить клетки',
  'Copy: replace the area': 'Копия: заменить область',
  'Xor: toggle cells': 'Xor: переключить клетки',
  'And: keep shared cells': 'And: оставить общие',
  'Paste mode': 'Режим вставки',
  'Shrink to its cells': 'Сжать до живых клеток',
  'Clear outside': 'Очистить всё вокруг',
  'The collisions could not be loaded. Check the connection, and reload the page.':
    'Не удалось загрузить столкновения. Проверьте соединение и перезагрузите страницу.',
  'Try every collision': 'Перебрать столкновения',
  'This is too large to preview. Place it, and the stats will say how it ends.':
    'Слишком велико для предпросмотра. Поставьте фигуру, и статистика покажет итог.',
  'If placed here': 'Если поставить здесь',
  'Hide the outcome': 'Скрыть итог',
  'Show the outcome before placing': 'Показывать итог до размещения',
  Vanishes: 'Исчезает',
  'Lane {lane}, timing {timing}': 'Дорожка {lane}, момент {timing}',
  'Leaves: {object}': 'Остаётся: {object}',
  'Every outcome': 'Любой итог',
  'Sends out a ship': 'Выпускает корабль',
  '{count} so far…': 'Пока найдено: {count}…',
  'The ship never meets the target. Turn it, and try again.':
    'Корабль не встречается с мишенью. Поверните его и попробуйте снова.',
  '{count} distinct {count|collision|collisions}. Choose one to set it up.':
    '{count} {count|различное столкновение|различных столкновения|различных столкновений}. Выберите одно, чтобы поставить на поле.',
  '{count} {count|collision|collisions}. Choose one to set it up.':
    '{count} {count|столкновение|столкновения|столкновений}. Выберите одно, чтобы поставить на поле.',
  Direction: 'Направление',
  'From every side': 'Со всех сторон',
  'As it is aimed': 'Как направлен',
  Outcome: 'Итог',
  'The board will become an open plane.': 'Поле станет открытой плоскостью.',
  Collisions: 'Столкновения',
  'Show more': 'Показать ещё',
  'What the selection is': 'Что выделено',
  'What the board holds': 'Что на поле',
  'Back to the stats': 'Вернуться к статистике',
  Building: 'Конструирование',
  'Step the selection back or forward': 'Шаг выделения назад или вперёд',
  'Nudge a ship along its lane': 'Сдвинуть корабль по дорожке',
  'Nudge a ship to the next lane': 'Сдвинуть корабль на соседнюю дорожку',

  // Direction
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
  'Remove the viewer script': 'Убрать сценарий просмотра',
  'Your marks': 'Ваши пометки',
  Frame: 'Кадр',
  Loop: 'Повтор',
  'For a page that allows no scripts': 'Для страницы, где скрипты запрещены',
  'Copy the script tag': 'Копировать тег script',
  'This format loses the script and the labels, or their place. RLE keeps them.':
    'Этот формат теряет сценарий и надписи или их место. RLE их сохраняет.',

  // The search page
  'Soup search': 'Поиск в супах',
  'Petri: soup search': 'Petri: поиск в супах',
  'What lives in this rule?': 'Что живёт в этом правиле?',
  'Search for rarer objects': 'Искать более редкие объекты',
  'Spaceship, period {period}': 'Корабль, период {period}',
  'Still life of {cells} {cells|cell|cells}': 'Натюрморт из {cells} {cells|клетки|клеток|клеток}',
  '1 in {soups} {soups|soup|soups}': '1 на {soups} {soups|суп|супа|супов}',
  '{count} per soup': '{count} на суп',
  New: 'Новый',
  'Show {count} more': 'Показать ещё {count}',
  'Open on the Life page': 'Открыть на странице «Жизнь»',
  'Skip to generation {generation}': 'Перейти к поколению {generation}',
  'Play the soup {id}, and the object appears in the box.': 'Запустите суп {id}, и объект появится в рамке.',
  'The soup {id} does not leave this object.': 'Суп {id} не оставляет этого объекта.',
  'Shown on the board': 'Что показано на поле',
  'Soup {number}': 'Суп {number}',
  'Found {count} {count|time|times}': 'Найден {count} {count|раз|раза|раз}',
  'The code {apgcode} does not hold this object’s cells, so it is shown in its soups.':
    'Код {apgcode} не содержит клеток этого объекта, поэтому он показан в своих супах.',
  Settle: 'Стабилизируются',
  Grow: 'Растут',
  'Die out': 'Вымирают',
  Undecided: 'Исход не выяснен',
  'At a density of {density}: {shares}': 'При плотности {density}: {shares}',
  'Share of live cells in a 16×16 soup': 'Доля живых клеток в супе 16×16',
  'From {soups} random {soups|soup|soups}':
    'По {soups} {soups|случайному супу|случайным супам|случайным супам}',
  'Trying random soups…': 'Перебираем случайные супы…',
  'These soups left no still life, oscillator or spaceship. Try another rule.':
    'Эти супы не оставили ни натюрмортов, ни осцилляторов, ни кораблей. Попробуйте другое правило.',
  'A soup under {rule}, {symmetry}': 'Суп по правилу {rule}, {symmetry}',
  'Soup id, from Petri or Catagolue': 'Идентификатор супа из Petri или Catagolue',
  Gun: 'Ружьё',
  Puffer: 'Паровоз',
  Rake: 'Грабли',
  '{count} {count|generation|generations}': '{count} {count|поколение|поколения|поколений}',
  'Linear growth': 'Линейный рост',
  'Quadratic growth': 'Квадратичный рост',
  '{kind}, period {period}': '{kind}, период {period}',
  More: 'Ещё',
  'How the soups end': 'Чем кончаются супы',
  'Longest-lived': 'Самые долгоживущие',
  'Largest at the end': 'Самые большие в конце',
  'Latest to die out': 'Вымершие позже всех',
  'Growing for ever': 'Растут бесконечно',
  'Rare find': 'Редкая находка',
  'First seen after {soups} {soups|soup|soups}': 'Впервые после {soups} {soups|супа|супов|супов}',
  'When the search first meets a rare object, it appears here.':
    'Когда поиск впервые встретит редкий объект, он появится здесь.',
  'What comes out of random cells?': 'Что получается из случайных клеток?',
  'A patch of random cells is called a soup. Petri runs soup after soup to its end, and collects the objects that are left. Most are common, and a few are very rare.':
    'Участок случайных клеток называют супом. Petri доводит до конца один суп за другим и собирает оставшиеся объекты. Большинство из них обычны, а некоторые очень редки.',
  'Press Start. Nothing is sent anywhere.': 'Нажмите «Пуск». Никакие данные никуда не отправляются.',
  'No symmetry': 'Без симметрии',
  'A half turn': 'Пол-оборота',
  'A quarter turn': 'Четверть оборота',
  'One mirror': 'Одно зеркало',
  'Two mirrors': 'Два зеркала',
  'Four mirrors': 'Четыре зеркала',
  'Symmetry of the soups': 'Симметрия супов',
  'Each rule and symmetry keeps a search of its own.':
    'Для каждого правила и симметрии хранится отдельный поиск.',
  'Processor cores': 'Ядра процессора',
  '{cores} of {most}': '{cores} из {most}',
  'More cores search faster, and use more power.':
    'Чем больше ядер, тем быстрее поиск и выше расход энергии.',
  'Soups are searched on the open plane, so leave out the colon and what follows it.':
    'Поиск в супах ведётся на открытой плоскости, поэтому уберите двоеточие и всё, что после него.',
  Soups: 'Супы',
  'Per second': 'В секунду',
  'Kinds of object': 'Видов объектов',
  '{cores} {cores|core|cores}': '{cores} {cores|ядро|ядра|ядер}',
  'Rarest first': 'Сначала редкие',
  'A search can be imported up to {limit} MiB.': 'Импортировать можно поиск размером до {limit} МиБ.',
  'Added {count} {count|soup|soups} to the search.':
    'К поиску {count|добавлен|добавлено|добавлено} {count} {count|суп|супа|супов}.',
  'The search already holds all these soups, so nothing was added.':
    'Все эти супы уже есть в поиске, поэтому ничего не добавлено.',
  'The stored search cannot be read, so it is left untouched and new soups are not kept. {cause}':
    'Сохранённый поиск не удаётся прочитать, поэтому он оставлен как есть, а новые супы не сохраняются. {cause}',
  'The browser’s storage is full, so the newest soups are not kept. Export the search, or free some space.':
    'Хранилище браузера заполнено, поэтому последние супы не сохраняются. Экспортируйте поиск или освободите место.',
  'The browser is blocking storage, so this search will not be kept. Export it before you leave.':
    'Браузер блокирует хранилище, поэтому этот поиск не сохранится. Экспортируйте его перед уходом.',
  Export: 'Экспорт',
  'Delete this search?': 'Удалить этот поиск?',
  'Delete this search…': 'Удалить этот поиск…',
  'All that was found under {rule}, {symmetry} will be deleted for good. Export it first to keep a copy.':
    'Всё, что найдено по правилу {rule}, {symmetry}, будет удалено навсегда. Чтобы сохранить копию, сначала экспортируйте поиск.',
  'Export the search': 'Экспортировать поиск',
  'Import a search…': 'Импортировать поиск…',
  'Open a soup by its id…': 'Открыть суп по идентификатору…',
};
