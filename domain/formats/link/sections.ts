import { msg } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import { refuseAltered, type ByteReader, type ByteWriter } from './bytes.ts';
import { compressed, decompressed } from './compression.ts';

/**
 * A section's tag is its place in this list, so new ones go at the end. After the first two come the fields of a
 * document, which version 2 had among its `comments`.
 */
const SECTIONS = [
  'comments',
  'ruleFile',
  'author',
  'notes',
  'view',
  'waypoints',
  'loop',
  'marks',
  'speed',
  'look',
  'autoStart',
  'task',
  'answer',
] as const;

/** Each section is a text. One that is absent or empty is not written. */
export type Sections = Partial<Record<(typeof SECTIONS)[number], string>>;

export const hasSections = (sections: Sections): boolean => SECTIONS.some((name) => sections[name]);

export function refuseNewer(): never {
  refuse(
    msg('This link was made by a newer version of Petri. Reload the page to update, then open it again.'),
  );
}

export function packSections(writer: ByteWriter, sections: Sections): void {
  const present = SECTIONS.filter((name) => sections[name]);
  writer.whole(present.length);
  for (const name of present) {
    const body = compressed(0, new TextEncoder().encode(sections[name]));
    writer.whole(SECTIONS.indexOf(name), body.length);
    writer.bytes(body);
  }
}

export function unpackSections(reader: ByteReader): Sections {
  const sections: Sections = {};
  for (let left = reader.number(); left > 0; left--) {
    // The checksum has held, so an unknown tag is no accident.
    const name = SECTIONS[reader.number()] ?? refuseNewer();
    const [kind, body] = decompressed(reader.part(reader.number()));
    if (kind !== 0 || name in sections) refuseAltered();
    sections[name] = new TextDecoder('utf-8', { ignoreBOM: true }).decode(body.bytes());
  }
  return sections;
}
