export default {
  Pages: 'Страницы',
  Search: 'Поиск',
  'Draw cells and watch them live': 'Рисуйте клетки и смотрите, как они живут',
  'Sift random boards for rare objects': 'Ищите редкие объекты на случайных полях',
  'Eat, grow and outlast the others': 'Ешьте, растите и переживите остальных',
  'More details': 'Подробнее',
  'The verdict is proved.': 'Вердикт доказан.',
  'Other tools': 'Прочие инструменты',
  'In the Game of Life, cells live or die by their neighbours.':
    'В игре «Жизнь» судьбу каждой клетки решают её соседи.',
  'Press Start.': 'Нажмите «Пуск».',
  'Draw on the board as it plays, and see what you stir up.':
    'Рисуйте прямо на ходу и смотрите, что из этого выйдет.',
  'Back to the first board': 'Вернуть исходное поле',
  'Generations now count from your last poke.': 'Поколения теперь считаются от вашего последнего штриха.',
};
