const PUNCTUATION: Readonly<Record<string, string>> = {
  Comma: ',<',
  Period: '.>',
  BracketLeft: '[{',
  BracketRight: ']}',
};

/** The key that was pressed. A letter from another alphabet stands for the Latin key in its place. */
export function keyOf({ key, code, shiftKey }: KeyboardEvent): string {
  // Autofill sends key events that have no key.
  if (key?.length !== 1) return key ?? '';
  if (key <= '~') return key.toLowerCase();
  return code.startsWith('Key')
    ? code.slice(3).toLowerCase()
    : (PUNCTUATION[code]?.[Number(shiftKey)] ?? key);
}
