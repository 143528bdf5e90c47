export default {
  Identify: 'Определить',
  'Identify the object': 'Определить объект',
  Period: 'Период',
  Mod: 'Мод',
  'The first generation at which it is a rotation or reflection of its start.':
    'Первое поколение, в котором объект оказывается поворотом или отражением исходного.',
  '{least} to {greatest}': 'от {least} до {greatest}',
  Heat: 'Теплота',
  'Births plus deaths in a generation, on average.': 'Среднее число рождений и смертей за поколение.',
  Volatility: 'Изменчивость',
  'Of the cells that are ever alive, the share that are not always alive.':
    'Доля клеток, живых не всегда, среди всех, что бывают живыми.',
  'Strict volatility': 'Строгая изменчивость',
  'Of the cells that are ever alive, the share whose own period is the whole period.':
    'Доля клеток с полным периодом среди всех, что бывают живыми.',
  'Free transitions': 'Свободные переходы',
  'Of the 102 isotropic transitions, those that no phase uses. Each doubles the rules in which it runs alike.':
    'Те из 102 изотропных переходов, которые не нужны ни одной фазе. Каждый удваивает число правил, в которых объект ведёт себя так же.',
  'Minimum rule': 'Минимальное правило',
  'Maximum rule': 'Максимальное правило',
  'It repeats with period {period}, but is too large to measure. The limits are period {longest}, {cells} cells in all phases together, and {side} cells a side.':
    'Объект повторяется с периодом {period}, но слишком велик для измерения. Пределы: период — {longest}, клеток во всех фазах — {cells}, клеток по стороне — {side}.',
  'There are more than {limit} lanes and timings to try. Aim at a smaller or simpler target.':
    'Сочетаний дорожки и момента больше {limit}. Выберите мишень поменьше или попроще.',
  'Only a spaceship can be aimed at a target.': 'Направить в мишень можно только космический корабль.',
  'A target may have up to {limit} cells. Clear the rest of the board first.':
    'Наибольшее число клеток в мишени — {limit}. Сначала очистите остальное поле.',
  'There is nothing to aim at: the board must settle into still lifes, oscillators or ships.':
    'Целиться не во что: на поле должны остаться натюрморты, осцилляторы или корабли.',
  'No cell of it would be left alive.': 'В фигуре не осталось бы живых клеток.',
  'Its past is not known. Only small still lifes, oscillators and ships can go back further than they were stepped.':
    'Прошлое этой фигуры неизвестно. Дальше, чем сделано шагов вперёд, можно вернуть только небольшие натюрморты, осцилляторы и корабли.',
  'Under a rule with B0, a pattern cannot be stepped apart from its background.':
    'В правиле с B0 фигура не может сделать шаг отдельно от фона.',
  'Only a spaceship has a lane.': 'Дорожка есть только у космического корабля.',
  'Period map': 'Карта периодов',
  Stator: 'Статор',
  'Rotor, period {period}': 'Ротор, период {period}',
  '{cells} {cells|cell|cells}': '{cells} {cells|клетка|клетки|клеток}',
  'As it stands, this is no still life, oscillator or spaceship. Select one object, or let it settle first.':
    'Сейчас это не натюрморт, не осциллятор и не космический корабль. Выделите один объект или дайте фигуре стабилизироваться.',
  Object: 'Объект',
  'There are no live cells here. Draw or select an object to identify it.':
    'Здесь нет живых клеток. Нарисуйте или выделите объект, чтобы определить его.',
  'More tools': 'Другие инструменты',
  'Back along its lane': 'Назад по своей дорожке',
  'Ahead along its lane': 'Вперёд по своей дорожке',
  'To the lane on its left': 'На дорожку левее по ходу',
  'To the lane on its right': 'На дорожку правее по ходу',
  'Step it back': 'Шаг фигуры назад',
  'Step it forward': 'Шаг фигуры вперёд',
  'Or: add its cells': 'Or: добавить клетки',
  'Copy: replace the area': 'Копия: заменить область',
  'Xor: toggle cells': 'Xor: переключить клетки',
  'And: keep shared cells': 'And: оставить общие',
  'Paste mode': 'Режим вставки',
  'Shrink to its cells': 'Сжать до живых клеток',
  'Clear outside': 'Очистить всё вокруг',
  'The collisions could not be loaded. Check the connection, and reload the page.':
    'Не удалось загрузить столкновения. Проверьте соединение и перезагрузите страницу.',
  'Try every collision': 'Перебрать столкновения',
  'This is too large to preview. Place it, and the stats will say how it ends.':
    'Слишком велико для предпросмотра. Поставьте фигуру, и статистика покажет итог.',
  'If placed here': 'Если поставить здесь',
  'Hide the outcome': 'Скрыть итог',
  'Show the outcome before placing': 'Показывать итог до размещения',
  Vanishes: 'Исчезает',
  'Lane {lane}, timing {timing}': 'Дорожка {lane}, момент {timing}',
  'Leaves: {object}': 'Остаётся: {object}',
  'Every outcome': 'Любой итог',
  'Sends out a ship': 'Выпускает корабль',
  '{count} so far…': 'Пока найдено: {count}…',
  'The ship never meets the target. Turn it, and try again.':
    'Корабль не встречается с мишенью. Поверните его и попробуйте снова.',
  '{count} distinct {count|collision|collisions}. Choose one to set it up.':
    '{count} {count|различное столкновение|различных столкновения|различных столкновений}. Выберите одно, чтобы поставить на поле.',
  '{count} {count|collision|collisions}. Choose one to set it up.':
    '{count} {count|столкновение|столкновения|столкновений}. Выберите одно, чтобы поставить на поле.',
  Direction: 'Направление',
  'From every side': 'Со всех сторон',
  'As it is aimed': 'Как направлен',
  Outcome: 'Итог',
  'The board will become an open plane.': 'Поле станет открытой плоскостью.',
  Collisions: 'Столкновения',
  'Show more': 'Показать ещё',
  'What the selection is': 'Что выделено',
  'What the board holds': 'Что на поле',
  'Back to the stats': 'Вернуться к статистике',
  Building: 'Конструирование',
  'Step the selection back or forward': 'Шаг выделения назад или вперёд',
  'Nudge a ship along its lane': 'Сдвинуть корабль по дорожке',
  'Nudge a ship to the next lane': 'Сдвинуть корабль на соседнюю дорожку',
};
