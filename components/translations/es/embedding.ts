export default {
  'Those cells are locked.': 'Esas células están bloqueadas.',
  'Give a list of at most {limit} cells or rectangles.':
    'Indica una lista de células o rectángulos, {limit} como máximo.',
  '“{text}” is not a CSS colour.': '«{text}» no es un color de CSS.',
  '“{name}” must be an object that gives colours to numbers from 1 to {most}.':
    '«{name}» debe ser un objeto que asigne colores a números del 1 al {most}.',
};
