export default {
  'Cross-surface': 'Plano proyectivo',
  Sphere: 'Esfera',
  'Klein bottle': 'Botella de Klein',
  'Shifted torus': 'Toro desplazado',
  Tube: 'Tubo',
  Strip: 'Franja',
  'The bounded grid “:{text}” is faulty. {cause}': 'La cuadrícula acotada «:{text}» no es válida. {cause}',
  'Only a Klein bottle takes a twist (*), on one pair of edges.':
    'Solo una botella de Klein admite una torsión (*), en un par de bordes.',
  'Only one pair of edges can be shifted.': 'Solo se puede desplazar un par de bordes.',
  'Only a torus, or the twisted edges of a Klein bottle, can be shifted.':
    'Solo se puede desplazar un toro o los bordes torcidos de una botella de Klein.',
  'Only a plain torus or walls can be endless (a size of 0).':
    'Solo un toro simple o unas paredes pueden ser infinitos (de tamaño 0).',
  'A sphere’s width and height must be equal.': 'El ancho y el alto de una esfera deben ser iguales.',
  'The MAP rule “{rule}” must have 86, 22 or 6 base-64 characters, for eight, six or four neighbours.':
    'La regla MAP «{rule}» debe tener 86, 22 o 6 caracteres en base 64, para ocho, seis o cuatro vecinas.',
  'The Wolfram rule “{rule}” must have an even number from 0 to 254.':
    'La regla de Wolfram «{rule}» debe tener un número par de 0 a 254.',
  'The rule “{rule}” has Hensel letters, which Petri does not run with the V neighbourhood.':
    'La regla «{rule}» tiene letras de Hensel, que Petri no admite con la vecindad V.',
  'In the rule “{rule}”, “{term}” is not an arrangement of six neighbours. Only 2, 3 and 4 take the letters o, m and p.':
    'En la regla «{rule}», «{term}» no es una disposición de seis vecinas. Solo 2, 3 y 4 admiten las letras o, m y p.',
  'Under B0 empty space flashes. As in Golly, odd generations are shown inverted, so the background stays dead.':
    'Con B0 el espacio vacío parpadea. Como en Golly, las generaciones impares se muestran invertidas, así que el fondo sigue muerto.',
  'Under this B0 rule empty space is alive for ever. As in Golly, the cells are shown inverted: those you see are the dead ones.':
    'Con esta regla B0 el espacio vacío vive para siempre. Como en Golly, las células se muestran invertidas: las que ves son las muertas.',
  'Golly shows a B0 rule with S8 inverted. On a finite board Petri takes the cells as written, so the pattern may run differently.':
    'Golly muestra invertida una regla B0 con S8. En un tablero finito Petri toma las células tal como están escritas, así que el patrón puede evolucionar de otro modo.',
  'The cells do not fit on the strip, where {axis} runs from {first} to {last}.':
    'Las células no caben en la franja, donde {axis} va de {first} a {last}.',
  'What leaves by a shifted edge comes back further along the opposite one.':
    'Lo que sale por un borde desplazado vuelve por otro punto del opuesto.',
  'What leaves by a twisted edge comes back by the opposite one, mirrored.':
    'Lo que sale por un borde torcido vuelve reflejado por el opuesto.',
  'Two edges are joined, and the tube goes on for ever.': 'Dos bordes están unidos y el tubo no tiene fin.',
  'A corridor between two walls goes on for ever.': 'Un pasillo sin fin entre dos paredes.',
  'Plain torus': 'Toro simple',
  'Torus, top and bottom shifted': 'Toro, desplazado arriba y abajo',
  'Torus, sides shifted': 'Toro, con lados desplazados',
  'Klein bottle, top and bottom twisted': 'Botella de Klein, torcida arriba y abajo',
  'Klein bottle, sides twisted': 'Botella de Klein, con lados torcidos',
  'The top edge is joined to the left, and the bottom to the right.':
    'El borde superior se une al izquierdo, y el inferior al derecho.',
  'Tube of endless width': 'Tubo de ancho infinito',
  'Tube of endless height': 'Tubo de alto infinito',
  'Four walls': 'Cuatro paredes',
  'Strip of endless width': 'Franja de ancho infinito',
  'Strip of endless height': 'Franja de alto infinito',
  'The shift must be a whole number, not “{text}”.': 'El desfase debe ser un número entero, no «{text}».',
  Surface: 'Superficie',
  Shift: 'Desfase',
};
