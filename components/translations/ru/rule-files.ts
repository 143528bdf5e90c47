export default {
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
  'In the rule file, “{text}” was read as “{read}”, as Golly reads it.':
    'В файле правила строка «{text}» прочитана как «{read}», как её читает Golly.',
  'Some of the rule’s icons were left out. {cause}': 'Часть значков правила пропущена. {cause}',
};
