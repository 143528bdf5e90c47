export const MAX_NAME_LENGTH = 16;

/** A genus, like the bots' names, so it reads the same in every language. */
export const DEFAULT_NAME = 'Paramecium';

/** Replays tell bots from people by these names, so the list can never change. */
export const BOT_NAMES: readonly string[] = (
  'Amoeba Volvox Euglena Stentor Diatom Hydra Rotifer Daphnia Nostoc Vibrio Chlorella Spirulina ' +
  'Vorticella Didinium Arcella Bacillus Navicula Pandorina Cyclops Planaria Noctiluca Gonium Bodo Coleps ' +
  'Closterium Anabaena Ceratium Synura Lacrymaria'
).split(' ');

export const isPersonName = (name: string): boolean => !BOT_NAMES.includes(name);

const cutTo = (name: string, length: number) => Array.from(name).slice(0, length).join('').trim();

/** One short line, without control characters or marks that would reorder the text round it. */
export const cleanName = (name: string): string =>
  cutTo(name.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, ' ').trim(), MAX_NAME_LENGTH);

/** The same for names that differ only in case, spacing or characters that do not show. */
const lookOf = (name: string) =>
  name
    .normalize('NFKC')
    .replace(/[\p{Default_Ignorable_Code_Point}\s]/gu, '')
    .toLowerCase();

/** The name that a person gets. One that a bot may have, or another person has, is numbered: "Hydra 2". */
export function personName(typed: string, otherPeople: readonly string[]): string {
  const taken = new Set([...BOT_NAMES, ...otherPeople].map(lookOf));
  const wanted = lookOf(cleanName(typed)) ? cleanName(typed) : DEFAULT_NAME;
  let name = wanted;
  for (let number = 2; taken.has(lookOf(name)); number++)
    name = `${cutTo(wanted, MAX_NAME_LENGTH - ` ${number}`.length)} ${number}`;
  return name;
}
