export default {
  Invert: 'Invertir',
  Tile: 'Repetir en mosaico',
  'The selection is too large for this. Select up to {limit} cells a side.':
    'La selección es demasiado grande para esto. Selecciona hasta {limit} células por lado.',
  'There are no cells to repeat. Select a pattern, with room beside it.':
    'No hay células que repetir. Selecciona un patrón, con espacio a su lado.',
  'There is no room for another copy. Select more room beside the pattern.':
    'No cabe otra copia. Selecciona más espacio junto al patrón.',
  'The browser cannot read the picture {name}. Save it as PNG or JPEG, and try again.':
    'El navegador no puede leer la imagen {name}. Guárdala como PNG o JPEG y vuelve a intentarlo.',
  'Text or a picture as cells': 'Texto o imagen como células',
  'Text or a picture as cells…': 'Texto o imagen como células…',
  'Size on the board: {size}': 'Tamaño en el tablero: {size}',
  'Choose a picture…': 'Elegir una imagen…',
  'Type a word, or drop a picture anywhere.': 'Escribe una palabra o suelta una imagen en cualquier parte.',
  'Height of the letters': 'Altura de las letras',
  'Type a text': 'Escribir un texto',
  'No cell is alive. Try the other parts, or more weight.':
    'No hay células vivas. Prueba con las otras partes o con más grosor.',
  'What comes alive': 'Qué cobra vida',
  'The dark parts': 'Las partes oscuras',
  'The light parts': 'Las partes claras',
  'Longer side': 'Lado mayor',
  Weight: 'Grosor',
  'Show shades, as in a photograph': 'Mostrar tonos, como en una fotografía',
};
