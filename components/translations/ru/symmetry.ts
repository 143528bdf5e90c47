export default {
  'Hexagons and triangles cannot be turned by a quarter. Turn them by a half, or flip them.':
    'Шестиугольники и треугольники нельзя повернуть на четверть оборота. Поверните их на пол-оборота или отразите.',
  'Hexagons and triangles can be turned only in a pattern of up to {cells} cells, and 2^46 a side.':
    'Шестиугольники и треугольники можно повернуть, только если в фигуре не больше {cells} клеток, а её сторона не больше 2^46.',
  'The edges of this board would not be the same after that turn or flip. Use the plane.':
    'После такого поворота или отражения края этого поля стали бы другими. Перейдите на плоскость.',
};
