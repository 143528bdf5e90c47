export default {
  'Earlier boards': 'Прежние поля',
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
  'Give it a name.': 'Введите имя.',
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
};
