export default {
  'Golly does not know the notation of {rule}. It runs the same rule as {map}.':
    'Golly не знает записи {rule}. То же правило он выполняет как {map}.',
  'The rule’s string is too long for Golly.': 'Запись правила слишком длинна для Golly.',
  'Golly cannot open the rule {rule}, because its name has letters beyond ASCII.':
    'Golly не откроет правило {rule}: в его имени есть буквы вне ASCII.',
  'Golly cannot open the rule {rule}, because its table uses symmetries_below.':
    'Golly не откроет правило {rule}: в его таблице есть symmetries_below.',
  'Golly does not run {rule}, which has B0 and more than two states.':
    'Golly не выполняет правило {rule}: в нём есть B0 и больше двух состояний.',
  'Golly runs Larger than Life only on the plane, on a plain torus and within walls.':
    'Golly выполняет Larger than Life только на плоскости, на обычном торе и на поле со стенами.',
  'Under this rule Golly enlarges a board to {least} cells a side, so it will run differently.':
    'При этом правиле Golly увеличивает сторону поля до {least}, поэтому фигура поведёт себя иначе.',
  'Golly inverts the cells of this B0 rule where Petri does not, so it may run them differently.':
    'Golly инвертирует клетки этого правила с B0 там, где Petri этого не делает, поэтому фигура может повести себя иначе.',
  'Golly takes cells over {limit} from the origin only from Macrocell.':
    'Клетки дальше {limit} от начала координат Golly принимает только из Macrocell.',
  'Golly does not open Macrocell under the rule {rule}. Use RLE.':
    'Golly не открывает Macrocell с правилом {rule}. Используйте RLE.',
  'Golly does not read the rule that a Macrocell file carries, and needs {rule}.rule. It reads the one in RLE.':
    'Golly не читает правило из файла Macrocell, ему нужен {rule}.rule. Из RLE он правило читает.',
  'Golly misreads this file, because it has a line of more than {limit} bytes.':
    'Golly прочтёт этот файл неверно: в нём есть строка длиннее {limit} байт.',
};
