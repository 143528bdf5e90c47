export default {
  'Golly does not know the notation of {rule}. It runs the same rule as {map}.':
    'Golly no conoce la notación de {rule}. Ejecuta la misma regla como {map}.',
  'The rule’s string is too long for Golly.': 'La cadena de la regla es demasiado larga para Golly.',
  'Golly cannot open the rule {rule}, because its name has letters beyond ASCII.':
    'Golly no puede abrir la regla {rule}, porque su nombre tiene letras que no son ASCII.',
  'Golly cannot open the rule {rule}, because its table uses symmetries_below.':
    'Golly no puede abrir la regla {rule}, porque su tabla usa symmetries_below.',
  'Golly does not run {rule}, which has B0 and more than two states.':
    'Golly no ejecuta {rule}, que tiene B0 y más de dos estados.',
  'Golly runs Larger than Life only on the plane, on a plain torus and within walls.':
    'Golly solo ejecuta Larger than Life en el plano, en un toro simple y entre paredes.',
  'Under this rule Golly enlarges a board to {least} cells a side, so it will run differently.':
    'Con esta regla Golly amplía el tablero a {least} células por lado, así que evolucionará de otra forma.',
  'Golly inverts the cells of this B0 rule where Petri does not, so it may run them differently.':
    'Golly invierte las células de esta regla con B0 donde Petri no lo hace, así que pueden evolucionar de otra forma.',
  'Golly takes cells over {limit} from the origin only from Macrocell.':
    'Golly solo admite células a más de {limit} del origen si vienen en Macrocell.',
  'Golly does not open Macrocell under the rule {rule}. Use RLE.':
    'Golly no abre Macrocell con la regla {rule}. Usa RLE.',
  'Golly does not read the rule that a Macrocell file carries, and needs {rule}.rule. It reads the one in RLE.':
    'Golly no lee la regla que lleva un archivo Macrocell, y necesita {rule}.rule. La de un RLE sí la lee.',
  'Golly misreads this file, because it has a line of more than {limit} bytes.':
    'Golly lee mal este archivo, porque tiene una línea de más de {limit} bytes.',
};
