/** JSON in which bigints are decimal strings. */
export const jsonText = (value: object): string =>
  JSON.stringify(value, (_, field: unknown) => (typeof field === 'bigint' ? String(field) : field));
