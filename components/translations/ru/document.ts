export default {
  'The board’s labels, frame or loop are damaged.': 'Надписи, кадр или повтор этого поля повреждены.',
  'The pattern’s frame and loop apply only when it is opened alone.':
    'Кадр и повтор фигуры действуют, только если открыть её отдельно.',
  'Remove all marks, the frame and the loop': 'Убрать все пометки, кадр и повтор',
  'Apply a change': 'Применить изменение',
  'To the drawing': 'К рисунку',
  'From here': 'С этого места',
  'The browser’s storage is full, so your latest changes are not saved. Nothing has been deleted: choose what may go, or download this board.':
    'Хранилище браузера заполнено, поэтому последние изменения не сохранены. Ничего не удалено: выберите, что можно удалить, или скачайте это поле.',
  'Make room…': 'Освободить место…',
  '{count} {count|mark|marks}': '{count} {count|пометка|пометки|пометок}',
  'Delete {count} {count|board|boards}? This cannot be undone.':
    'Удалить {count} {count|поле|поля|полей}? Это нельзя отменить.',
  'Tidy up…': 'Разобрать…',
  'Boards that you cleared, replaced or closed stay here until you delete them.':
    'Поля, которые вы очистили, заменили или закрыли, остаются здесь, пока вы их не удалите.',
  'Search by name, label, rule or date': 'Поиск по названию, надписи, правилу или дате',
  '{count} {count|board|boards} found.': 'Найдено {count} {count|поле|поля|полей}.',
  'Show more ({count} left)': 'Показать ещё (осталось {count})',
  'There are no earlier boards. If storage is still full, delete some of My patterns, or free some space on this device.':
    'Прежних полей нет. Если хранилище всё ещё заполнено, удалите что-нибудь из «Моих фигур» или освободите место на устройстве.',
  'Choose all': 'Выбрать все',
  '{chosen} of {count} chosen': 'Выбрано {chosen} из {count}',
  'Stops at {stop}': 'Остановка на {stop}',
  'Loops {from}–{to}': 'Повтор {from}–{to}',
  'Loops a period': 'Повтор периода',
};
