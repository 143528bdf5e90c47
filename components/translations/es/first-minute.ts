export default {
  Pages: 'Páginas',
  Search: 'Buscar',
  'Draw cells and watch them live': 'Dibuja células y míralas vivir',
  'Sift random boards for rare objects': 'Busca objetos raros en tableros al azar',
  'Eat, grow and outlast the others': 'Come, crece y sobrevive a los demás',
  'More details': 'Más detalles',
  'The verdict is proved.': 'El veredicto está demostrado.',
  'Other tools': 'Otras herramientas',
  'In the Game of Life, cells live or die by their neighbours.':
    'En el juego de la vida, las células viven o mueren según sus vecinas.',
  'Press Start.': 'Pulsa Iniciar.',
  'Draw on the board as it plays, and see what you stir up.':
    'Dibuja en el tablero en marcha y mira lo que provocas.',
  'Back to the first board': 'Volver al primer tablero',
  'Generations now count from your last poke.': 'Las generaciones se cuentan desde tu último trazo.',
};
