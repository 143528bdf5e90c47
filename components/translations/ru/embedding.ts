export default {
  'Those cells are locked.': 'Эти клетки менять нельзя.',
  'Give a list of at most {limit} cells or rectangles.':
    'Укажите список клеток или прямоугольников, не длиннее {limit}.',
  '“{text}” is not a CSS colour.': '«{text}» — не цвет CSS.',
  '“{name}” must be an object that gives colours to numbers from 1 to {most}.':
    '«{name}» должно быть объектом, который задаёт цвета для чисел от 1 до {most}.',
};
