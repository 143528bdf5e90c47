export type MessageValues = Readonly<Record<string, string | number | bigint | Message>>;

/**
 * A sentence that can be shown in any language. The English template is also the translation key.
 * `{name}` stands for a value, and `{name|cell|cells}` for the word form that suits that number.
 */
export interface Message {
  readonly template: string;
  readonly values?: MessageValues;
}

export interface Language {
  readonly code: string;
  readonly translations: Readonly<Record<string, string>>;
}

export const ENGLISH: Language = { code: 'en', translations: {} };

/** The template must be a string literal: a test finds them in the source to check the translations. */
export const msg = (template: string, values?: MessageValues): Message =>
  values ? { template, values } : { template };

/** Forms are written as one|other, or as one|few|many in a language that has all three. */
function pluralForm(count: number | bigint, forms: string[], code: string): string {
  // Only the last digits decide, and a huge bigint would lose them as a number.
  const ending = typeof count === 'bigint' && count > 1000n ? 1000 + Number(count % 1000n) : Number(count);
  const category = new Intl.PluralRules(code).select(ending);
  if (category === 'one') return forms[0]!;
  return category === 'many' ? forms.at(-1)! : forms[1]!;
}

/** Numbers are grouped as the language does it; pass a string to show one as it is. */
export function render({ template, values = {} }: Message, language = ENGLISH): string {
  const text = Object.hasOwn(language.translations, template) ? language.translations[template]! : template;
  return text.replace(/\{(\w+)(?:\|([^}]*))?\}/g, (placeholder, name: string, forms?: string) => {
    const value = values[name];
    if (value === undefined) return placeholder;
    if (typeof value === 'string') return value;
    if (typeof value === 'object') return render(value, language);
    return forms === undefined
      ? value.toLocaleString(language.code)
      : pluralForm(value, forms.split('|'), language.code);
  });
}

/** A user's text, cut to a length that a message can quote. */
export const excerpt = (text: string, length = 48): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;
