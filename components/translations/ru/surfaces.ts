export default {
  'Cross-surface': 'Проективная плоскость',
  Sphere: 'Сфера',
  'Klein bottle': 'Бутылка Клейна',
  'Shifted torus': 'Тор со сдвигом',
  Tube: 'Труба',
  Strip: 'Полоса',
  'The bounded grid “:{text}” is faulty. {cause}': 'Ограниченное поле «:{text}» задано с ошибкой. {cause}',
  'Only a Klein bottle takes a twist (*), on one pair of edges.':
    'Перекрут (*) бывает только у бутылки Клейна и только на одной паре краёв.',
  'Only one pair of edges can be shifted.': 'Сдвинуть можно только одну пару краёв.',
  'Only a torus, or the twisted edges of a Klein bottle, can be shifted.':
    'Сдвиг бывает только у тора и у перекрученных краёв бутылки Клейна.',
  'Only a plain torus or walls can be endless (a size of 0).':
    'Бесконечными (размер 0) бывают только простой тор и стены.',
  'A sphere’s width and height must be equal.': 'Ширина и высота сферы должны быть равны.',
  'The MAP rule “{rule}” must have 86, 22 or 6 base-64 characters, for eight, six or four neighbours.':
    'В правиле MAP «{rule}» должно быть 86, 22 или 6 символов base64: для восьми, шести или четырёх соседей.',
  'The Wolfram rule “{rule}” must have an even number from 0 to 254.':
    'Номер правила Вольфрама «{rule}» должен быть чётным, от 0 до 254.',
  'The rule “{rule}” has Hensel letters, which Petri does not run with the V neighbourhood.':
    'В правиле «{rule}» есть буквы Хенселя, а с окрестностью V Petri их не поддерживает.',
  'In the rule “{rule}”, “{term}” is not an arrangement of six neighbours. Only 2, 3 and 4 take the letters o, m and p.':
    'В правиле «{rule}» запись «{term}» не задаёт расположение шести соседей. Буквы o, m и p бывают только после 2, 3 и 4.',
  'Under B0 empty space flashes. As in Golly, odd generations are shown inverted, so the background stays dead.':
    'При B0 пустое пространство мигает. Как и в Golly, нечётные поколения показаны инвертированными, поэтому фон остаётся мёртвым.',
  'Under this B0 rule empty space is alive for ever. As in Golly, the cells are shown inverted: those you see are the dead ones.':
    'При этом правиле с B0 пустое пространство оживает навсегда. Как и в Golly, клетки показаны инвертированными: вы видите мёртвые.',
  'Golly shows a B0 rule with S8 inverted. On a finite board Petri takes the cells as written, so the pattern may run differently.':
    'Golly показывает правило с B0 и S8 инвертированным. На конечном поле Petri берёт клетки как они записаны, поэтому узор может развиваться иначе.',
  'The cells do not fit on the strip, where {axis} runs from {first} to {last}.':
    'Клетки не помещаются на полосе, где {axis} идёт от {first} до {last}.',
  'What leaves by a shifted edge comes back further along the opposite one.':
    'Что уходит за сдвинутый край, возвращается с противоположного со смещением.',
  'What leaves by a twisted edge comes back by the opposite one, mirrored.':
    'Что уходит за перекрученный край, возвращается с противоположного отражённым.',
  'Two edges are joined, and the tube goes on for ever.': 'Два края склеены, а труба тянется бесконечно.',
  'A corridor between two walls goes on for ever.': 'Коридор между двумя стенами тянется бесконечно.',
  'Plain torus': 'Простой тор',
  'Torus, top and bottom shifted': 'Тор, сдвиг верха и низа',
  'Torus, sides shifted': 'Тор, сдвиг боковых краёв',
  'Klein bottle, top and bottom twisted': 'Бутылка Клейна, перекрут верха и низа',
  'Klein bottle, sides twisted': 'Бутылка Клейна, перекрут боков',
  'The top edge is joined to the left, and the bottom to the right.':
    'Верхний край склеен с левым, а нижний — с правым.',
  'Tube of endless width': 'Труба бесконечной ширины',
  'Tube of endless height': 'Труба бесконечной высоты',
  'Four walls': 'Четыре стены',
  'Strip of endless width': 'Полоса бесконечной ширины',
  'Strip of endless height': 'Полоса бесконечной высоты',
  'The shift must be a whole number, not “{text}”.': 'Сдвиг должен быть целым числом, а не «{text}».',
  Surface: 'Поверхность',
  Shift: 'Сдвиг',
};
