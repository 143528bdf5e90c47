export default {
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
};
