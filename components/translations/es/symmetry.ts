export default {
  'Hexagons and triangles cannot be turned by a quarter. Turn them by a half, or flip them.':
    'Los hexágonos y los triángulos no admiten un cuarto de vuelta. Dales media vuelta o refléjalos.',
  'Hexagons and triangles can be turned only in a pattern of up to {cells} cells, and 2^46 a side.':
    'Los hexágonos y los triángulos solo se pueden girar en un patrón de hasta {cells} células y 2^46 de lado.',
  'The edges of this board would not be the same after that turn or flip. Use the plane.':
    'Los bordes de este tablero no serían los mismos tras ese giro o reflejo. Usa el plano.',
  'Under B0, only an object on the plane has an apgcode. Use RLE.':
    'Con B0, solo un objeto en el plano tiene apgcode. Usa RLE.',
  'The apgcode “{code}” has states that the rule {rule} lacks. Put its own rule after it, as in xq1_03_3/g3b2s.':
    'El apgcode «{code}» tiene estados que no existen en la regla {rule}. Escribe su regla a continuación, como en xq1_03_3/g3b2s.',
  '{population} {population|cell|cells}, with {escaping} {escaping|ship|ships} flying off for ever. The last object forms at generation {objectsSince}.':
    '{population} {population|célula|células}, con {escaping} {escaping|nave que se aleja|naves que se alejan} para siempre. El último objeto se forma en la generación {objectsSince}.',
  'A spaceship: it travels at {motion}, and comes round the board every {period} {period|generation|generations}.':
    'Una nave: viaja a {motion} y da la vuelta al tablero cada {period} {period|generación|generaciones}.',
  '{count} separate {count|object|objects}': '{count} {count|objeto independiente|objetos independientes}',
  'Made of': 'Se compone de',
  'The rule {rule} lacks the symmetry {symmetry}, so such soups would not stay symmetric. Choose from {names}.':
    'La regla {rule} no tiene la simetría {symmetry}, así que esas sopas dejarían de ser simétricas. Elige entre {names}.',
  '{count} per million soups': '{count} por millón de sopas',
  'Found {count} {count|time|times}, in {soups} {soups|soup|soups}':
    'Encontrado {count} {count|vez|veces}, en {soups} {soups|sopa|sopas}',
  'That move would turn each triangle over. Choose a dx and a dy whose sum is even.':
    'Ese desplazamiento invertiría todos los triángulos. Elige un dx y un dy cuya suma sea par.',
  'Under this rule odd generations are inverted, and {format} cannot say so. The next generation is written.':
    'Con esta regla las generaciones impares se invierten, y {format} no puede indicarlo. Se escribe la generación siguiente.',
  'This rule lacks that symmetry, so the turned cells may run differently.':
    'Esta regla no tiene esa simetría, así que las células giradas pueden evolucionar de otro modo.',
  'Golly does not open an apgcode. It opens RLE.': 'Golly no abre un apgcode. Sí abre RLE.',
  'About {frequency}': 'Aprox. {frequency}',
  'This is an estimate: an earlier release counted this object together with its turned or mirrored forms.':
    'Es una estimación: una versión anterior contaba este objeto junto con sus formas giradas o reflejadas.',
};
