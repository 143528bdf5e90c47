export default {
  'An array of {size} cells is too large: the limit is {limit} cells. Choose a smaller rectangle.':
    'Массив размером {size} слишком велик: предел числа клеток — {limit}. Выберите прямоугольник поменьше.',
  'The cell at {at} of the array is “{text}”, but the states of this rule are 0 to {last}.':
    'Клетка массива в позиции {at} равна «{text}», а у этого правила состояния от 0 до {last}.',
  'The length of the array, {length}, is not a multiple of its width, {width}.':
    'Длина массива, {length}, не кратна его ширине, {width}.',
  'That is more than {limit} populations. Choose a longer step.':
    'Значений популяции получится больше, чем {limit}. Выберите шаг побольше.',
};
