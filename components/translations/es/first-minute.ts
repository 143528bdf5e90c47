export default {
  Pages: 'Páginas',
  Search: 'Buscar',
  'Draw cells and watch them live': 'Dibuja células y míralas vivir',
  'Sift random boards for rare objects': 'Busca objetos raros en tableros al azar',
  'Eat, grow and outlast the others': 'Come, crece y sobrevive a los demás',
  'More details': 'Más detalles',
  'The verdict is proved.': 'El veredicto está demostrado.',
  'Other tools': 'Otras herramientas',
};
