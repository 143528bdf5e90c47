// The rule and symmetry stand in the fragment, so that each tab reloads its own search and no server sees them.

/** As they were typed. A symmetry or a MAP rule may hold a `+`, which is therefore no space here. */
export function choiceIn(fragment: string): { rule?: string; symmetry?: string } {
  const fields = new URLSearchParams(fragment.replace(/^#/, '').replaceAll('+', '%2B'));
  return { rule: fields.get('rule') ?? undefined, symmetry: fields.get('symmetry') ?? undefined };
}

export const searchAddress = (rule: string, symmetry = 'C1'): string =>
  `/search#rule=${rule}${symmetry === 'C1' ? '' : `&symmetry=${symmetry}`}`;
