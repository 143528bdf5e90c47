import { format } from 'node:util';

const escaped = (character: string) => `\\u{${character.codePointAt(0)!.toString(16)}}`;

/** One line, whatever it is given: nothing that a client sends can start another, or steer a terminal. */
export function log(...parts: unknown[]): void {
  const text = parts.map((part) => format('%s', part)).join(' ');
  console.log(new Date().toISOString(), text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, escaped));
}

export const quoted = (name: string): string => JSON.stringify(name);
