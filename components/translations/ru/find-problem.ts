export default {
  'Patterns cannot be found under the rule {rule}. Choose a two-state rule on the 3×3 block, without B0.':
    'При правиле {rule} искать фигуры нельзя. Выберите правило с двумя состояниями на блоке 3×3, без B0.',
  'In a search, {name} must be a whole number from {least} to {most}, and not {value}.':
    'В поиске значение {name} должно быть целым числом от {least} до {most}, а не {value}.',
  'The symmetry {symmetry} does not suit this rule, period, move and box. Choose from {names}.':
    'Симметрия {symmetry} не подходит к этим правилу, периоду, сдвигу и рамке. Выберите из: {names}.',
  'No symmetry suits this rule, period, move and box.':
    'Ни одна симметрия не подходит к этим правилу, периоду, сдвигу и рамке.',
  'Give both a width and a height. Only an orthogonal ship may have a width alone.':
    'Укажите и ширину, и высоту. Одной ширины достаточно только для ортогонального корабля.',
  'Known cells need a box with a width and a height.':
    'Для известных клеток нужна рамка с шириной и высотой.',
  'This box has {cells} cells in all its generations, and the limit is {limit}. Make it smaller.':
    'Число клеток этой рамки во всех поколениях — {cells}, а предел — {limit}. Уменьшите её.',
};
