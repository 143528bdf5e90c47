export default {
  Share: 'Поделиться',
  'Copied.': 'Скопировано.',
  'The browser did not allow copying. Copy the text yourself.':
    'Браузер не разрешил копирование. Скопируйте текст сами.',
  'Download the file…': 'Скачать файл…',
  'This board is too large for a link. Send the file instead.':
    'Это поле слишком велико для ссылки. Отправьте файл.',
  'The link holds the whole board, cell for cell. Nothing is uploaded.':
    'В ссылке всё поле, клетка в клетку. На сервер ничего не отправляется.',
  'The link holds the whole board, and opens at generation {generation}. Nothing is uploaded.':
    'В ссылке всё поле; оно откроется на поколении {generation}. На сервер ничего не отправляется.',
  Link: 'Ссылка',
  'Copy the link': 'Копировать ссылку',
  'This link has {count} {count|character|characters}, which is too long for many chat programs. The file is safer.':
    'В этой ссылке {count} {count|символ|символа|символов}: для многих мессенджеров это слишком много. Файл надёжнее.',
  'For React, with the petri-life package': 'Для React, с пакетом petri-life',
  'Copy the JSX': 'Копировать JSX',
  'This board is too large to write into JSX. Download it, and give the file’s text to the Board as its pattern.':
    'Это поле слишком велико для JSX. Скачайте его и передайте текст файла в свойство pattern компонента Board.',
  'For any other page': 'Для любой другой страницы',
  'Copy the iframe': 'Копировать iframe',
  'Making the link…': 'Создаём ссылку…',
  Embed: 'Встроить',
  'The library has no pattern called “{name}”. Open the library to search for it.':
    'В библиотеке нет фигуры «{name}». Откройте библиотеку и поищите там.',
  '{first} {second}': '{first} {second}',
  'This link is cut off: its end is missing. Copy all of it, or ask for the file.':
    'Ссылка обрезана: не хватает конца. Скопируйте её целиком или попросите файл.',
  'This link was made by a newer version of Petri. Reload the page to update, then open it again.':
    'Ссылка создана более новой версией Petri. Обновите страницу и откройте ссылку снова.',
  'This link was altered on its way, so it cannot be opened. Ask for it again, or for the file.':
    'Ссылка исказилась при передаче и не открывается. Попросите прислать её снова или отправить файл.',
  'The pattern is too large: the limit is {limit} MiB.': 'Фигура слишком велика: предел — {limit} МиБ.',
  '“{key}” does not belong in this link. It may have one of pattern, rle and apgcode, with a rule, a generation and a task.':
    'Параметр «{key}» в этой ссылке лишний. Допустим один из pattern, rle и apgcode, а также правило, поколение и задача.',
  'A link needs exactly one of pattern, rle and apgcode, as in #pattern=glider.':
    'В ссылке должен быть ровно один из параметров pattern, rle и apgcode, например #pattern=glider.',
  'The link asks for generation {generation}, but its pattern starts at generation {start}.':
    'В ссылке указано поколение {generation}, но её фигура начинается с поколения {start}.',
};
