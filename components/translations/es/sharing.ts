export default {
  Share: 'Compartir',
  'Copied.': 'Copiado.',
  'The browser did not allow copying. Copy the text yourself.':
    'El navegador no permitió copiar. Copia tú el texto.',
  'Download the file…': 'Descargar el archivo…',
  'This board is too large for a link. Send the file instead.':
    'Este tablero es demasiado grande para un enlace. Envía el archivo.',
  'The link holds the whole board, cell for cell. Nothing is uploaded.':
    'El enlace contiene todo el tablero, célula por célula. No se sube nada.',
  'The link holds the whole board, and opens at generation {generation}. Nothing is uploaded.':
    'El enlace contiene todo el tablero y se abre en la generación {generation}. No se sube nada.',
  Link: 'Enlace',
  'Copy the link': 'Copiar el enlace',
  'This link has {count} {count|character|characters}, which is too long for many chat programs. The file is safer.':
    'Este enlace tiene {count} {count|carácter|caracteres}, demasiados para muchos programas de chat. El archivo es más seguro.',
  'For React, with the petri-life package': 'Para React, con el paquete petri-life',
  'Copy the JSX': 'Copiar el JSX',
  'This board is too large to write into JSX. Download it, and give the file’s text to the Board as its pattern.':
    'Este tablero es demasiado grande para escribirlo en JSX. Descárgalo y pasa el texto del archivo a Board en su propiedad pattern.',
  'For any other page': 'Para cualquier otra página',
  'Copy the iframe': 'Copiar el iframe',
  'Making the link…': 'Creando el enlace…',
  Embed: 'Insertar',
  'The library has no pattern called “{name}”. Open the library to search for it.':
    'La biblioteca no tiene ningún patrón llamado «{name}». Ábrela para buscarlo.',
  '{first} {second}': '{first} {second}',
  'This link is cut off: its end is missing. Copy all of it, or ask for the file.':
    'Este enlace está cortado: le falta el final. Cópialo entero o pide el archivo.',
  'This link was made by a newer version of Petri. Reload the page to update, then open it again.':
    'Este enlace se creó con una versión más reciente de Petri. Recarga la página para actualizar y vuelve a abrirlo.',
  'This link was altered on its way, so it cannot be opened. Ask for it again, or for the file.':
    'Este enlace se alteró por el camino y no se puede abrir. Pídelo otra vez o pide el archivo.',
  'The pattern is too large: the limit is {limit} MiB.':
    'El patrón es demasiado grande: el límite es {limit} MiB.',
  '“{key}” does not belong in this link. It may have one of pattern, rle and apgcode, with a rule, a generation and a task.':
    '«{key}» sobra en este enlace. Puede llevar uno entre pattern, rle y apgcode, con una regla, una generación y una tarea.',
  'A link needs exactly one of pattern, rle and apgcode, as in #pattern=glider.':
    'Un enlace necesita exactamente uno entre pattern, rle y apgcode, como en #pattern=glider.',
  'The link asks for generation {generation}, but its pattern starts at generation {start}.':
    'El enlace pide la generación {generation}, pero su patrón empieza en la generación {start}.',
};
