export default {
  'It holds no pattern that Petri can read.': 'Здесь нет ни одной фигуры, которую Petri может прочитать.',
  'The browser could not read the files. They may have been moved.':
    'Браузер не смог прочитать файлы. Возможно, их переместили.',
  'Keep as a shelf': 'Сохранить как раздел',
  'Keep as a shelf…': 'Сохранить как раздел…',
  Keep: 'Сохранить',
  'Its patterns are copied into this browser, and the library’s search finds them with the rest.':
    'Фигуры будут скопированы в этот браузер, и поиск библиотеки станет находить их вместе с остальными.',
  'No preview': 'Без миниатюры',
  '{count} {count|pattern|patterns}, kept in this browser.':
    '{count} {count|фигура|фигуры|фигур} в этом браузере.',
  'Delete the shelf “{name}”? The files that it came from stay as they are.':
    'Удалить раздел «{name}»? Исходные файлы останутся как есть.',
  'Files that could not be read: {count} ({names}).': 'Не удалось прочитать файлов: {count} ({names}).',
  'Rename the shelf': 'Переименовать раздел',
  'Add a shelf': 'Добавить раздел',
  'Keep a whole collection, such as Golly’s or LifeWiki’s, and search it with the rest.':
    'Сохраните целую коллекцию, например из Golly или LifeWiki, и ищите в ней вместе с остальным.',
  'From a zip…': 'Из zip…',
  'From a folder…': 'Из папки…',
  'Shelves that are damaged or come from a newer Petri: {count}. They are left untouched.':
    'Разделов, которые повреждены или созданы более новым Petri: {count}. Они оставлены как есть.',
};
