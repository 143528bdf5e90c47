import type { About } from '../pattern.ts';

/** What starts a line that holds the name, the author or a comment. */
export type Tags = readonly [name: string, author: string, comment: string];

export const RLE_TAGS: Tags = ['#N ', '#O ', '#C '];

const oneLine = (text: string) => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trimEnd();

/** No text can break out of its line and be read as cells. */
export function aboutLines(
  { name, author, comments = [] }: About,
  [nameTag, authorTag, commentTag]: Tags,
): string[] {
  const labelled = (tag: string, text = '') => (oneLine(text) ? [tag + oneLine(text)] : []);
  return [
    ...labelled(nameTag, name),
    ...labelled(authorTag, author),
    ...comments.flatMap((comment) => comment.split(/\r\n|[\r\n]/)).map((line) => oneLine(commentTag + line)),
  ];
}
