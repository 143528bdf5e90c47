export default {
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
  '{first} {second}': '{first} {second}',
  'The library has no pattern called “{name}”. Open the library to search for it.':
    'В библиотеке нет фигуры «{name}». Откройте библиотеку и поищите там.',
  'Your board could not be saved, so reloading would lose it. Download it first.':
    'Поле не удалось сохранить, и при обновлении страницы оно пропадёт. Сначала скачайте его.',
  'Reload anyway': 'Всё равно обновить',
  'A new version of Petri is ready.': 'Готова новая версия Petri.',
  'The browser’s storage is full, so your latest changes were not kept. Download what you need, or free some space.':
    'Хранилище браузера заполнено, и последние изменения не сохранились. Скачайте нужное или освободите место.',
  'The browser is blocking storage, so nothing will be kept after you leave. Download what you need.':
    'Браузер блокирует хранилище, поэтому после ухода со страницы ничего не сохранится. Скачайте нужное.',
  '{title}: saved by a newer Petri, so left untouched. Reload the page to update.':
    '{title}: данные сохранены более новой версией Petri и не тронуты. Обновите страницу.',
  '{title}: the saved copy is damaged. It has been kept, and Petri starts afresh.':
    '{title}: сохранённая копия повреждена. Она не удалена, а Petri начинает заново.',
  'Filling the board…': 'Поле заполняется…',
  'Zoom in to draw.': 'Приблизьте, чтобы рисовать.',
  'To draw on this generation, choose “Edit from here”.':
    'Чтобы рисовать в этом поколении, нажмите «Править отсюда».',
  '{count} {count|cell was|cells were} cut off. Undo brings everything back.':
    'Обрезано клеток: {count}. Отмена всё вернёт.',
  'The effort must be a number above 0, not “{text}”.':
    'Глубина поиска должна быть числом больше 0, а не «{text}».',
  'This is a zip archive or a workbook. Unpack the pattern, or save the sheet as CSV text.':
    'Это zip-архив или электронная таблица. Распакуйте фигуру или сохраните лист как текст CSV.',
  'This is binary data, such as an image, and not a pattern in a text format.':
    'Это двоичные данные, например изображение, а не фигура в текстовом формате.',
  'The gzip file is damaged or cut short.': 'Файл gzip повреждён или обрезан.',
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
  'The pattern is too large for the memory at hand.': 'Фигура слишком велика для доступной памяти.',
  'The apgcode “{code}” holds no cells: only xs, xp and xq codes do.':
    'В apgcode «{code}» нет клеток: они есть только в кодах xs, xp и xq.',
  'The apgcode is too long: the limit is {limit} characters.':
    'Слишком длинный apgcode: предел — {limit} {limit|символ|символа|символов}.',
  'The apgcode “{code}” is cut off, broken across lines or mistyped.':
    'Код apgcode «{code}» обрезан, разбит на строки или набран с ошибкой.',
  'The pattern is {size} and does not fit on the {board} board. Enlarge the board or use the plane.':
    'Фигура {size} не помещается на поле {board}. Увеличьте поле или выберите плоскость.',
  'The pattern crossed the edge of its board, so it was moved onto it.':
    'Фигура выходила за край своего поля, поэтому сдвинута внутрь.',
  'The input is empty: there is no pattern in it.': 'Данные пусты: фигуры в них нет.',
  'No pattern was found. The formats are RLE, plaintext, Life 1.05 and 1.06, Macrocell, apgcode and a matrix of 0 and 1.':
    'Фигура не найдена. Поддерживаются RLE, plaintext, Life 1.05 и 1.06, Macrocell, apgcode и матрица из 0 и 1.',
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
  'The history states were dropped, and only the live cells kept.':
    'Состояния истории отброшены, оставлены только живые клетки.',
  'The rule {rule} has no state {state}.': 'В правиле {rule} нет состояния {state}.',
  'The rule {rule} has no state {state}. Such cells are dead now, so the pattern may run differently.':
    'В правиле {rule} нет состояния {state}. Такие клетки теперь мертвы, и фигура может развиваться иначе.',
  'The pattern ends too soon. It may have been cut off.':
    'Фигура заканчивается слишком рано. Возможно, она обрезана.',
  '“{text}” was taken as a comment.': 'Текст «{text}» принят за комментарий.',
  'The header gives a width of {stated}, but a row is {width} long. The text may have been altered.':
    'В заголовке указана ширина {stated}, но длина одного из рядов — {width}. Возможно, текст искажён.',
  'The text mentions the rule {rule}, but the pattern does not state it, so it runs under Life.':
    'В тексте упомянуто правило {rule}, но в самой записи оно не задано, поэтому действует правило Life.',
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
  'Under this rule no cell is ever born.': 'По этому правилу клетки никогда не рождаются.',
  '{others} or {last}': '{others} или {last}',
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
  'The rule “{rule}” has Hensel letters, which Petri does not run with the V or H neighbourhood.':
    'В правиле «{rule}» есть буквы Хензеля, а с окрестностью V или H Petri их не поддерживает.',
  'In the rule “{rule}”, “{term}” is not an arrangement of neighbours in Hensel notation.':
    'В правиле «{rule}» запись «{term}» не обозначает расположение соседей в нотации Хензеля.',
  'The MAP rule “{rule}” must have 86 base-64 characters, for all eight neighbours.':
    'В MAP-правиле «{rule}» должно быть 86 символов base64, для всех восьми соседей.',
  'a Larger than Life rule': 'правило Larger than Life',
  'a one-dimensional Wolfram rule': 'одномерное правило Вольфрама',
  'a Margolus rule': 'правило Марголуса',
  'a triangular rule': 'правило для треугольной сетки',
  'an isotropic hexagonal rule': 'изотропное шестиугольное правило',
  'an alternating rule': 'чередующееся правило',
  'a rule table': 'табличное правило',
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
  'a Klein bottle': 'бутылка Клейна',
  'a cross-surface': 'проективная плоскость',
  'a sphere': 'сфера',
  'The bounded grid “:{text}” is {grid}, which Petri does not run. Use :T (torus) or :P (walls).':
    'Ограниченное поле «:{text}» — это {grid}. Такие Petri не поддерживает. Укажите :T (тор) или :P (стены).',
  'a shifted torus': 'тор со сдвигом',
  'The rule’s suffix “:{text}” is not a bounded grid. Write it like :T40,30 or :P40,30.':
    'Суффикс правила «:{text}» не задаёт ограниченное поле. Напишите, например, :T40,30 или :P40,30.',
  'an endless strip (a size of 0)': 'бесконечная полоса (размер 0)',
  'The rule {rule} has B0, which would fill the infinite plane at once. Run it on a torus or within walls.':
    'В правиле {rule} есть B0: оно сразу заполнило бы бесконечную плоскость. Запустите его на торе или в стенах.',
  'The pattern is too wide to run: the limit is 2^{limit} cells.':
    'Фигура слишком широка для запуска: предел — 2^{limit} клеток.',
  'Line {line}, column {column}: {cause}': 'Строка {line}, столбец {column}: {cause}',
  'The rule must be text or a Rule. To use a function, pass it through ruleFromFunction.':
    'Правило должно быть текстом или объектом Rule. Функцию оберните в ruleFromFunction.',
  'The pattern must be text, a file’s bytes or a World.':
    'Фигура должна быть текстом, байтами файла или объектом World.',
  'setWorld needs a World, such as the one that readPattern gives.':
    'Для setWorld нужен объект World, например из readPattern.',
  'The board could not be loaded: {cause}': 'Не удалось загрузить поле: {cause}',
  'The speed must be a number above 0, “max” or “exponential”, not {text}.':
    'Скорость должна быть числом больше 0, «max» или «exponential», а не {text}.',
  'The engine stopped and could not be restarted ({cause}). Your board is unchanged.':
    'Движок остановился, и перезапустить его не удалось ({cause}). Поле не изменилось.',
};
