export default {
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
  Reactions: 'Реакции',
  'Fuses, sparks, collisions, Gardens of Eden and other curiosities.':
    'Фитили, искры, столкновения, сады Эдема и другие диковины.',
  'It starts with {cells} {cells|cell|cells}. Open it to see what they do.':
    'В начале — {cells} {cells|клетка|клетки|клеток}. Откройте фигуру, чтобы увидеть, что будет дальше.',
  'Also called {names}.': 'Другие названия: {names}.',
  'Cells and name from LifeWiki.': 'Клетки и название взяты из LifeWiki.',
  'Fetching its cells…': 'Загружаем клетки…',
  'The library has no pattern called “{name}”. Find its id with searchLibrary.':
    'В библиотеке нет фигуры «{name}». Найдите её id с помощью searchLibrary.',
};
