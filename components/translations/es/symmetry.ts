export default {
  'Hexagons and triangles cannot be turned by a quarter. Turn them by a half, or flip them.':
    'Los hexágonos y los triángulos no admiten un cuarto de vuelta. Dales media vuelta o refléjalos.',
  'Hexagons and triangles can be turned only in a pattern of up to {cells} cells, and 2^46 a side.':
    'Los hexágonos y los triángulos solo se pueden girar en un patrón de hasta {cells} células y 2^46 de lado.',
  'The edges of this board would not be the same after that turn or flip. Use the plane.':
    'Los bordes de este tablero no serían los mismos tras ese giro o reflejo. Usa el plano.',
};
