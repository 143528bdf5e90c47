/** A command of a viewer script, with the words up to the next command. A text in quotes keeps its marks. */
export interface Command {
  readonly name: string;
  readonly words: readonly string[];
}

/** Where a command stands in the comments, once they are joined into one text. */
interface Span {
  readonly start: number;
  end: number;
}

/** Real scripts leave quotation marks in a text unescaped, so only one before a space ends it. */
const WORD = /"(?:\\.|[^"\\]|"(?!\s|\]\]|$)){0,2000}"|\S+/gs;
/** More than any real script has, and few enough to read at once. */
const MAX_WORDS = 200_000;

/** How many words after a command are its own, even though they look like commands. */
const NAMED_ARGUMENTS = new Map([
  ['THEME', 1],
  ['COLOR', 2],
  ['COLOUR', 2],
  ['RLE', 2],
  ['PASTE', 1],
  ['PASTEMODE', 1],
]);

/** Words that only ever qualify the command before them. */
const QUALIFIERS = new Set(['OFF', 'FIXED', 'ALL', 'EVERY', 'INITIAL']);

export const isText = (word = ''): boolean => word.length > 1 && word.startsWith('"') && word.endsWith('"');

/** The words between each `[[` and its `]]`. A section, and a text in it, may run over several lines. */
function scriptWords(comments: readonly string[]): RegExpExecArray[] {
  const text = comments.join(' ');
  const opening = /(?:^|\s)\[\[(?=\s)/g;
  const words: RegExpExecArray[] = [];
  while (opening.test(text)) {
    WORD.lastIndex = opening.lastIndex;
    for (let found = WORD.exec(text); found?.[0] !== ']]'; found = WORD.exec(text)) {
      if (!found || words.length === MAX_WORDS) return words;
      words.push(found);
    }
    opening.lastIndex = WORD.lastIndex;
  }
  return words;
}

/** A text that follows no command which takes one is a command of its own, with an empty name. */
export function commandsIn(comments: readonly string[]): (Command & Span)[] {
  const commands: ({ name: string; words: string[] } & Span)[] = [];
  for (const { 0: word, index: start } of scriptWords(comments)) {
    const last = commands.at(-1);
    const name = word.toUpperCase();
    const end = start + word.length;
    const isOwed = last && last.words.length < (NAMED_ARGUMENTS.get(last.name) ?? 0);
    const takesText = last && /^(?:LABEL|TITLE)$/.test(last.name) && !last.words.some(isText);
    if (isText(word) && !takesText) commands.push({ name: '', words: [word], start, end });
    else if (!isOwed && !QUALIFIERS.has(name) && /^[A-Z]\w*$/.test(name))
      commands.push({ name, words: [], start, end });
    else if (last) {
      last.words.push(word);
      last.end = end;
    }
  }
  return commands;
}
