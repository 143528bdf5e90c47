export default {
  'A board of {board} with {states} {states|state|states} takes {size} MiB, and the limit is {limit} MiB. Make it smaller, or use the plane.':
    'Un tablero de {board} con {states} {states|estado|estados} ocupa {size} MiB, y el límite es de {limit} MiB. Hazlo más pequeño o usa el plano.',
  'The argument {name} must be of type {type}, not {text}.':
    'El argumento {name} debe ser de tipo {type}, no {text}.',
  '{text} is not a Rule. Make one with parseRule or ruleFromFunction; JSON cannot carry one.':
    '{text} no es un Rule. Créalo con parseRule o ruleFromFunction; JSON no puede transportarlo.',
  '{text} is not a World. JSON cannot carry one: use structuredClone, or writePattern and readPattern.':
    '{text} no es un World. JSON no puede transportarlo: usa structuredClone, o writePattern y readPattern.',
  'A coordinate must be a whole number, not {text}.': 'Una coordenada debe ser un número entero, no {text}.',
  'A coordinate is too large: the limit is 2^1024.':
    'Una coordenada es demasiado grande: el límite es 2^1024.',
};
