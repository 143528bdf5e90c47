export default {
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
  'Still growing': 'Продолжают расти',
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
