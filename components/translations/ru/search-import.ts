export default {
  'This browser may clear the search when it is short of space, or after a week without a visit. Export it to keep a copy.':
    'Браузер может стереть поиск, если ему не хватит места или вы не зайдёте неделю. Экспортируйте его, чтобы осталась копия.',
  'Searched {done} of {count} {count|soup|soups}.': 'Проверено супов: {done} из {count}.',
  'Adding the file’s other soups': 'Добавляем остальные супы из файла',
  'Stop here': 'Остановить',
  'Replace the search…': 'Заменить поиск…',
  'Search the other soups': 'Проверить остальные супы',
  'This file overlaps the search': 'Файл пересекается с поиском',
  'Both hold {shared} {shared|soup|soups}, which would be counted twice. The file has {count} more, which Petri can search again and add.':
    'Общих супов: {shared}, и они были бы посчитаны дважды. В файле есть ещё {count}: Petri может проверить их заново и добавить.',
  '{count} {count|soup|soups} that the file lacks would be deleted for good.':
    'Будет навсегда удалено супов, которых нет в файле: {count}.',
  Replace: 'Заменить',
};
