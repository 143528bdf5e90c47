export default {
  'Patterns cannot be found under the rule {rule}. Choose a two-state rule on the 3×3 block, without B0.':
    'No se pueden buscar patrones con la regla {rule}. Elige una regla de dos estados sobre el bloque de 3×3, sin B0.',
  'In a search, {name} must be a whole number from {least} to {most}, and not {value}.':
    'En una búsqueda, {name} debe ser un número entero entre {least} y {most}, y no {value}.',
  'The symmetry {symmetry} does not suit this rule, period, move and box. Choose from {names}.':
    'La simetría {symmetry} no es compatible con esta regla, periodo, desplazamiento y caja. Elige entre {names}.',
  'No symmetry suits this rule, period, move and box.':
    'Ninguna simetría es compatible con esta regla, periodo, desplazamiento y caja.',
  'Give both a width and a height. Only an orthogonal ship may have a width alone.':
    'Indica el ancho y el alto. Solo una nave ortogonal puede tener únicamente ancho.',
  'Known cells need a box with a width and a height.':
    'Las células conocidas necesitan una caja con ancho y alto.',
  'This box has {cells} cells in all its generations, and the limit is {limit}. Make it smaller.':
    'Esta caja tiene {cells} células entre todas sus generaciones, y el límite es {limit}. Hazla más pequeña.',
};
