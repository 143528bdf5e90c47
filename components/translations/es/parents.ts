export default {
  'This search needs WebAssembly, which is blocked here.':
    'Esta búsqueda necesita WebAssembly, que aquí está bloqueado.',
  'A parent of this pattern would be sought among more than {limit} cells. Choose a smaller pattern, or fewer generations.':
    'Habría que buscar el predecesor de este patrón entre más de {limit} células. Elige un patrón más pequeño o menos generaciones.',
  'The pattern has no live cells, so draw some first.':
    'El patrón no tiene células vivas: dibuja algunas primero.',
  'Found a parent of {cells} {cells|cell|cells}, {generations} {generations|generation|generations} back.':
    'Se ha encontrado un predecesor de {cells} {cells|célula|células}, {generations} {generations|generación|generaciones} atrás.',
  'The smallest parent, {generations} {generations|generation|generations} back, has {cells} {cells|cell|cells}.':
    'El predecesor más pequeño, {generations} {generations|generación|generaciones} atrás, tiene {cells} {cells|célula|células}.',
  'The smallest parent within {margin} cells of the pattern, {generations} {generations|generation|generations} back, has {cells} {cells|cell|cells}.':
    'El predecesor más pequeño a no más de {margin} células del patrón, {generations} {generations|generación|generaciones} atrás, tiene {cells} {cells|célula|células}.',
  'The search stopped before it found a parent or ruled one out.':
    'La búsqueda se detuvo antes de encontrar un predecesor o descartarlo.',
  'No parent stays within {margin} cells of the pattern. A larger one may exist.':
    'Ningún predecesor se mantiene a no más de {margin} células del patrón. Puede que exista uno mayor.',
  'No pattern of any size becomes this one: it is a Garden of Eden.':
    'Ningún patrón, sea cual sea su tamaño, se convierte en este: es un jardín del Edén.',
  'No pattern of any size becomes this one in {generations} {generations|generation|generations}.':
    'Ningún patrón, sea cual sea su tamaño, se convierte en este en {generations} {generations|generación|generaciones}.',
  'The checkpoint’s list of answers is damaged.': 'La lista de respuestas del punto de control está dañada.',
};
