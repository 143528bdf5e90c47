export default {
  Invert: 'Инвертировать',
  Tile: 'Замостить',
  'The selection is too large for this. Select up to {limit} cells a side.':
    'Выделение для этого слишком велико. Выделите не больше {limit} клеток по стороне.',
  'There are no cells to repeat. Select a pattern, with room beside it.':
    'Повторять нечего. Выделите фигуру вместе со свободным местом рядом.',
  'There is no room for another copy. Select more room beside the pattern.':
    'Для ещё одной копии нет места. Выделите больше места рядом с фигурой.',
  'The browser cannot read the picture {name}. Save it as PNG or JPEG, and try again.':
    'Браузер не может прочитать картинку {name}. Сохраните её в PNG или JPEG и попробуйте снова.',
  'Text or a picture as cells': 'Текст или картинка из клеток',
  'Text or a picture as cells…': 'Текст или картинка из клеток…',
  'Size on the board: {size}': 'Размер на поле: {size}',
  'Choose a picture…': 'Выбрать картинку…',
  'Type a word, or drop a picture anywhere.': 'Введите слово или перетащите сюда картинку.',
  'Height of the letters': 'Высота букв',
  'Type a text': 'Ввести текст',
  'No cell is alive. Try the other parts, or more weight.':
    'Живых клеток нет. Выберите другие части или прибавьте насыщенности.',
  'What comes alive': 'Что оживает',
  'The dark parts': 'Тёмные части',
  'The light parts': 'Светлые части',
  'Longer side': 'Длинная сторона',
  Weight: 'Насыщенность',
  'Show shades, as in a photograph': 'Передавать полутона, как на фотографии',
};
