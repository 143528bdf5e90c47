import { notationOfName } from '../../rules/named.ts';

/** Some text from the input, and where it starts. */
export interface Excerpt {
  readonly text: string;
  readonly at: number;
}

export const SIGNATURE = /^#\s*Life\s*1\.0|^\[M2\]/i;
/** As in `2k3h@!`, two up and three left. Like the other old offsets, it is not applied. */
export const DBLIFE_MOVE = /^(?:\d*[hjkl])+@!?$/;
const TAG = /^(?:#(CXRLE|RULE(?=\s+[^\s:=])|[CcDNORrPG](?=\s|$)|[CD](?![a-z])|[RrPG](?=[\dB/-]))?|!)?\s?/;
const MAX_COMMENTS = 100_000;

/** Whether text is meant as a rule, valid or not, and is no sentence about one. */
function isRuleAlone(text: string): boolean {
  const isNotation =
    /\d\S*\/|\/\S*\d|^B\d|^MAP\S{22}|^R\d+,[CMSB]/i.test(text.slice(0, 99)) && !/\s\p{L}{2}/u.test(text);
  return isNotation || notationOfName(text) !== undefined;
}

/** What the lines round the cells say. The formats borrow each other's tags, so one reader serves them all. */
export class Notes {
  name?: string;
  author?: string;
  readonly comments: string[] = [];
  /** From the line that starts the cells. As in Golly, no tag changes it. */
  declaredRule?: Excerpt;
  /** From a tag that is meant for the rule. */
  taggedRule?: Excerpt;
  /** From a line such as `Rule: B36/S23`, which is all that some formats have room for. */
  private labelledRule?: Excerpt;
  generation?: Excerpt;
  position?: Excerpt;

  get rule(): Excerpt | undefined {
    return this.declaredRule ?? this.taggedRule ?? this.labelledRule;
  }

  add({ text, at }: Excerpt): void {
    if (SIGNATURE.test(text) || DBLIFE_MOVE.test(text)) return;
    const [lead, tag = ''] = TAG.exec(text)!;
    const rest = { text: text.slice(lead.length), at: at + lead.length };
    const field = (name: string) => {
      const found = new RegExp(`\\b${name}\\s*=\\s*((?:,\\s*|\\S)*)`, 'i').exec(text);
      return found ? { text: found[1]!, at: at + found.index } : undefined;
    };
    if (tag === 'CXRLE') {
      this.position = field('Pos') ?? this.position;
      this.generation = field('Gen') ?? this.generation;
    } else if (tag === 'G' && /^\s*\d/.test(rest.text)) this.generation = rest;
    else if (tag === 'N' && !rest.text) this.taggedRule ??= { text: 'Life', at };
    else if (tag === 'N' && !this.name) this.name = rest.text.trim();
    else if (tag === 'O' && !this.author) this.author = rest.text.trim() || undefined;
    // Old offset lines, which Golly does not apply either.
    else if (/[PR]/.test(tag) && /^\s*-?\d+\s+-?\d+$/.test(rest.text)) return;
    // In RLE, Golly takes a line such as `#R Richard Guy` for a comment.
    else if (tag === 'R' && /\p{L}\s+\p{L}{2}/u.test(rest.text) && !isRuleAlone(rest.text))
      this.addComment(rest);
    else if (/r/i.test(tag)) this.taggedRule = rest;
    else if (!lead && /^(?:rule )?B\d*\/S\d*$/i.test(text) && !this.inSentence()) {
      this.labelledRule ??= { text: text.replace(/^rule /i, ''), at };
    } else this.addComment(rest);
  }

  /** Whether the next line may be the rest of a wrapped sentence. */
  private inSentence(): boolean {
    return /[^.!?。=-]$/.test(this.comments.at(-1) ?? '');
  }

  private addComment({ text, at }: Excerpt): void {
    const [, label = '', value = ''] = /^\s*(name|author|rule)\s*[:=]\s*(.+)/i.exec(text) ?? [];
    const key = label.toLowerCase();
    if ((key === 'name' || key === 'author') && !this[key]) {
      this[key] = value;
      return;
    }
    const rule = value.replace(/ \([^()]*\)$|[,;.]$/, '');
    const isLabel = key === 'rule' && (label !== 'rule' || !this.inSentence());
    if (isLabel && isRuleAlone(rule)) this.labelledRule ??= { text: rule, at };
    else if (this.comments.length < MAX_COMMENTS) this.comments.push(text);
  }
}
