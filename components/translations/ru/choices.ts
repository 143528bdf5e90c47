export default {
  'Press Enter': 'Нажмите Enter',
  'Delete and switch': 'Удалить и сменить',
  '{count} {count|cell|cells} would be deleted, because {rule} lacks {count|its state|their states}.':
    'Будет удалено клеток: {count}. В правиле {rule} нет их состояний.',
  'The earlier {count|rule|rules} of the same name {count|is|are} kept in My rules as {names}.':
    '{count|Прежнее правило|Прежние правила|Прежние правила} с тем же именем {count|осталось|остались|остались} в «Моих правилах» как {names}.',
  'Drag across cells to select them.': 'Проведите по клеткам, чтобы выделить их.',
};
