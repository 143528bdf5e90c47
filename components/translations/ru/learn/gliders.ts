export default {
  'Gliders and surprises': 'Планеры и сюрпризы',
  'No cell ever moves, yet some patterns fly. Others take ages to make up their minds.':
    'Клетки стоят на месте, но некоторые фигуры летают. А другие очень долго не могут успокоиться.',
  'It moves!': 'Оно движется!',
  'One more cell will make this pattern crawl across the board. Find the place for it.':
    'Ещё одна клетка — и эта фигура поползёт по полю. Найдите для неё место.',
  'It goes in the empty row between the others.': 'Её место — в пустом ряду между остальными.',
  'Put it just above either end of the row of three.':
    'Поставьте её прямо над любым концом ряда из трёх клеток.',
  'This is the glider. Every four generations it rebuilds itself, one square further along a diagonal.':
    'Это планер. Каждые четыре поколения он собирается заново, на клетку дальше по диагонали.',
  'Take aim': 'Прицельтесь',
  'As it is given, this glider flies down and to the right. Turn it and place it so that it reaches the target.':
    'Пока что этот планер летит вправо вниз. Поверните и поставьте его так, чтобы он попал в цель.',
  'A glider flies towards the corner where its two straight sides meet.':
    'Планер летит вперёд тем углом, где сходятся две его прямые стороны.',
  'That corner must point up and to the right, along a diagonal through the target.':
    'Этот угол должен смотреть вправо вверх, вдоль диагонали, проходящей через цель.',
  'A glider can carry a signal as far as you like. Remember that for later.':
    'Планер может нести сигнал сколь угодно далеко. Запомните: это ещё пригодится.',
  'A faster ship': 'Корабль побыстрее',
  'Any pattern that travels is called a spaceship. This one has a hole in its hull: mend it with one cell.':
    'Любую движущуюся фигуру называют кораблём. У этого в корпусе пробоина: заделайте её одной клеткой.',
  'Its bottom edge should be one unbroken row.': 'Его нижний край должен быть сплошным рядом.',
  'This is the lightweight spaceship. It flies straight, and covers two squares while a glider covers one.':
    'Это лёгкий корабль. Он летит прямо и проходит две клетки, пока планер проходит одну.',
  'Seven cells': 'Семь клеток',
  'These seven cells stay busy for over a hundred generations. How do you think they will end?':
    'Эти семь клеток не успокоятся больше ста поколений. Как вы думаете, чем всё закончится?',
  'Nobody can tell by looking. This pattern is called diehard.':
    'На глаз этого не определит никто. Фигуру называют diehard, «умирающий с трудом».',
  'After 130 generations, not a trace is left. In general, the only way to learn a pattern’s fate is to run it.':
    'Через 130 поколений не остаётся и следа. В общем случае узнать судьбу фигуры можно только одним способом: запустить её.',
  'A thousand generations': 'Тысяча поколений',
  'These four cells settle within ten generations. Add one, so that they keep changing for more than a thousand.':
    'Эти четыре клетки успокаиваются меньше чем за десять поколений. Добавьте одну, чтобы они менялись дольше тысячи.',
  'Break the symmetry: a lopsided pattern has more ways to go.':
    'Нарушьте симметрию: у несимметричной фигуры больше путей развития.',
  'Put it just to the right of the top cell.': 'Поставьте её сразу справа от верхней клетки.',
  'This is the R-pentomino, which takes 1,103 generations to settle. The very first glider was spotted escaping from it.':
    'Это R-пентамино: чтобы успокоиться, ему нужно 1103 поколения. Самый первый планер заметили, когда он вылетел именно отсюда.',
};
