export default {
  '{finding} It was followed for {searched} {searched|generation|generations}, but not proved.':
    '{finding} Это прослежено на {searched} {searched|поколение|поколения|поколений} вперёд, но не доказано.',
  '{population} {population|cell|cells}, with {escaping} {escaping|ship|ships} flying off.':
    '{population} {population|клетка|клетки|клеток}; {escaping} {escaping|корабль улетает|корабля улетают|кораблей улетают}.',
  'Seems to keep growing': 'Похоже, растёт и дальше',
  'On an open plane this is still growing after {searched} {searched|generation|generations}':
    'На открытой плоскости всё ещё растёт через {searched} {searched|поколение|поколения|поколений}',
  'So far its population keeps to one level, but no repeat has been found.':
    'Пока популяция держится на одном уровне, но повтора не найдено.',
  'So far it is a sawtooth: it grows and collapses, and each round takes {factor} times as long as the last.':
    'Пока это «пила»: популяция растёт и обваливается, и каждый зубец длиннее предыдущего. Множитель — {factor}.',
  'So far it grows and collapses at every scale, as a replicator’s fractal does. On average it follows t to the power {exponent}.':
    'Пока популяция растёт и обваливается на всех масштабах, как у фрактала репликатора. В среднем она следует t в степени {exponent}.',
  'So far it grows like log t: each doubling of the time adds about as many cells.':
    'Пока растёт как log t: каждое удвоение времени добавляет примерно одинаковое число клеток.',
  'So far it grows like √t: in four times the time it gains twice the cells.':
    'Пока растёт как √t: за вчетверо большее время прирост вдвое больше.',
  'So far it grows about in step with the time, but no lasting period has been found.':
    'Пока растёт примерно пропорционально времени, но постоянного периода не найдено.',
  'So far it grows like t log t: each doubling of the time adds the same to its rate.':
    'Пока растёт как t log t: каждое удвоение времени одинаково увеличивает скорость роста.',
  'So far it grows like t²: in twice the time it has four times the cells.':
    'Пока растёт как t²: за вдвое большее время клеток становится вчетверо больше.',
  'So far it grows like t to the power {exponent}.': 'Пока растёт как t в степени {exponent}.',
};
