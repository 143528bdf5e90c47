import { notationOfName } from '../../rules/named.ts';

/** Some text from the input, and where it starts. */
export interface Quoted {
  readonly text: string;
  readonly at: number;
}

export const SIGNATURE = /^#\s*Life\s*1\.0|^\[M2\]/i;
const MAX_COMMENTS = 100_000;

/** What the lines round the cells say. The formats borrow each other's tags, so one reader serves them all. */
export class Notes {
  name?: string;
  author?: string;
  readonly comments: string[] = [];
  rule?: Quoted;
  generation?: Quoted;
  position?: Quoted;

  add({ text, at }: Quoted): void {
    if (SIGNATURE.test(text)) return;
    const [lead, tag = ''] = /^(?:#(CXRLE|[CcDNORrPG](?=\s|$)|[CD](?![a-z])|[RrPG](?=[\dB/-]))?|!)?\s?/.exec(
      text,
    )!;
    const rest = { text: text.slice(lead.length), at: at + lead.length };
    const field = (name: string) => {
      const found = new RegExp(`\\b${name}\\s*=\\s*((?:,\\s*|\\S)*)`, 'i').exec(text);
      return found ? { text: found[1]!, at: at + found.index } : undefined;
    };
    if (tag === 'CXRLE') {
      this.position = field('Pos') ?? this.position;
      this.generation = field('Gen') ?? this.generation;
    } else if (tag === 'G' && /^\s*\d/.test(rest.text)) this.generation = rest;
    else if (tag === 'N' && !rest.text) this.rule ??= { text: 'Life', at };
    else if (tag === 'N' && !this.name) this.name = rest.text.trim();
    else if (tag === 'O' && !this.author) this.author = rest.text.trim() || undefined;
    // Old offset lines, which Golly does not apply either.
    else if (/[PR]/.test(tag) && /^\s*-?\d+\s+-?\d+$/.test(rest.text)) return;
    else if (/r/i.test(tag)) this.rule = rest;
    else this.addComment(rest);
  }

  private addComment({ text, at }: Quoted): void {
    const [, label = '', value = ''] = /^\s*(name|author|rule)\s*[:=]\s*(.+)/i.exec(text) ?? [];
    const key = label.toLowerCase();
    if ((key === 'name' || key === 'author') && !this[key]) {
      this[key] = value;
      return;
    }
    const rule = key === 'rule' ? value.replace(/[,;.]$/, '') : /^(?:rule )?(B\d*\/S\d*)$/i.exec(text)?.[1];
    if (rule && (/\d\S*\/|\/\S*\d|^B\d/i.test(rule.slice(0, 99)) || notationOfName(rule))) {
      this.rule ??= { text: rule, at };
    } else if (this.comments.length < MAX_COMMENTS) this.comments.push(text);
  }
}
