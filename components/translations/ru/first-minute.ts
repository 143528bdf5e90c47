export default {
  Pages: 'Страницы',
  Search: 'Поиск',
  'Draw cells and watch them live': 'Рисуйте клетки и смотрите, как они живут',
  'Sift random boards for rare objects': 'Ищите редкие объекты на случайных полях',
  'Eat, grow and outlast the others': 'Ешьте, растите и переживите остальных',
  'More details': 'Подробнее',
  'The verdict is proved.': 'Вердикт доказан.',
  'Other tools': 'Прочие инструменты',
};
