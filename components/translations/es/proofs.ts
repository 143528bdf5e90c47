export default {
  '{finding} It was followed for {searched} {searched|generation|generations}, but not proved.':
    '{finding} Se ha seguido durante {searched} {searched|generación|generaciones}, pero no está demostrado.',
  '{population} {population|cell|cells}, with {escaping} {escaping|ship|ships} flying off.':
    '{population} {population|célula|células}, con {escaping} {escaping|nave que se aleja|naves que se alejan}.',
  'Seems to keep growing': 'Parece seguir creciendo',
  'On an open plane this is still growing after {searched} {searched|generation|generations}':
    'En un plano abierto sigue creciendo tras {searched} {searched|generación|generaciones}',
  'So far its population keeps to one level, but no repeat has been found.':
    'Hasta ahora su población se mantiene al mismo nivel, pero no se ha hallado ninguna repetición.',
  'So far it is a sawtooth: it grows and collapses, and each round takes {factor} times as long as the last.':
    'Hasta ahora es un diente de sierra: crece y se desploma, y cada ciclo dura {factor} veces lo que el anterior.',
  'So far it grows and collapses at every scale, as a replicator’s fractal does. On average it follows t to the power {exponent}.':
    'Hasta ahora crece y se desploma a todas las escalas, como el fractal de un replicador. De media sigue t elevado a {exponent}.',
  'So far it grows like log t: each doubling of the time adds about as many cells.':
    'Hasta ahora crece como log t: cada vez que el tiempo se duplica gana más o menos las mismas células.',
  'So far it grows like √t: in four times the time it gains twice the cells.':
    'Hasta ahora crece como √t: en el cuádruple de tiempo gana el doble de células.',
  'So far it grows about in step with the time, but no lasting period has been found.':
    'Hasta ahora crece más o menos en proporción al tiempo, pero no se ha hallado un periodo duradero.',
  'So far it grows like t log t: each doubling of the time adds the same to its rate.':
    'Hasta ahora crece como t log t: cada vez que el tiempo se duplica, su ritmo aumenta lo mismo.',
  'So far it grows like t²: in twice the time it has four times the cells.':
    'Hasta ahora crece como t²: en el doble de tiempo tiene el cuádruple de células.',
  'So far it grows like t to the power {exponent}.': 'Hasta ahora crece como t elevado a {exponent}.',
};
