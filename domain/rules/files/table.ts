// Reads the text of a @TABLE section. `transitions.ts` compiles it.
import { MAX_STATES, type CellState } from '../../cells/cell.ts';
import { excerpt, msg, type Message } from '../../text/message.ts';
import { NEIGHBOURHOODS, type Neighbourhood } from './neighbourhoods.ts';
import {
  leadingNumber,
  numberIn,
  refuseAt,
  refuseLine,
  refuseUndeclared,
  stateIn,
  withoutComment,
  type Line,
  type Section,
  type Spellings,
} from './sections.ts';

/** A state, a set in braces or a variable. A variable that a transition uses twice is one state in both places. */
export interface Term {
  readonly states: readonly CellState[];
  readonly variable?: string;
}

export interface Transition {
  /** The centre, and then the ring. */
  readonly inputs: readonly Term[];
  readonly output: Term;
  readonly symmetry: string;
}

export interface Table {
  readonly states: number;
  readonly neighbourhood: Neighbourhood;
  /** The first that matches a cell decides it. */
  readonly transitions: readonly Transition[];
  readonly spellings: Spellings;
  /** For each line of which a part was passed over. */
  readonly notices: readonly Message[];
}

const DESCRIPTOR = /^(n_states|neighbou?rhood|symmetries)\s*[:=]\s*(.*)$/i;
/** Petri's own. It holds for the transitions below it, where the last `symmetries` holds for them all. */
export const SYMMETRIES_BELOW = /^[^\S\n]*symmetries_below\s*[:=]\s*(.*)$/im;
const VARIABLE = /^var\s+([^\s={},]+)(.*)$/i;
const MEMBER = /[^\s={},]+/g;
const ENTRY = /\{[^{}]*\}|[^\s,]+/g;

function choice(line: Line, text: string, field: string, choices: readonly string[]): string {
  const chosen = choices.find((name) => name.toLowerCase() === text.toLowerCase());
  const values = { field, text: excerpt(text), choices: choices.join(', ') };
  return (
    chosen ?? refuseAt(line, msg('{field} cannot be “{text}” here. The choices are: {choices}.', values))
  );
}

const symmetryIn = (line: Line, text: string, { symmetries }: Neighbourhood) =>
  choice(line, text, 'symmetries', ['none', ...symmetries, 'permute']);

const fieldOf = ({ text }: Line) => DESCRIPTOR.exec(text)?.[1]!.toLowerCase().replace('our', 'or');
const valueOf = ({ text }: Line) => DESCRIPTOR.exec(text)![2]!;

class TableReader implements Table {
  readonly states: number;
  readonly neighbourhood: Neighbourhood;
  readonly transitions: Transition[] = [];
  readonly spellings = new Map<number, string>();
  readonly notices: Message[] = [];
  private readonly variables = new Map<string, Term>();
  private symmetry?: string;
  /** Golly has no sets within a transition, so each is spelled as a variable, whose name starts with this. */
  private setPrefix = 'set';
  private readonly setNames = new Map<string, string>();

  constructor(heading: Line, lines: readonly Line[]) {
    const descriptors = lines.filter(fieldOf);
    const rest = lines.filter((line) => !fieldOf(line));
    // As in Golly, the last line about a field holds for the whole table.
    const last = (field: string) => descriptors.findLast((line) => fieldOf(line) === field);
    const required = (field: string) =>
      last(field) ?? refuseUndeclared(rest[0] ?? lines.at(-1) ?? heading, field);

    const count = required('n_states');
    this.states = numberIn(count, leadingNumber(valueOf(count)), 'n_states', 2, MAX_STATES);
    const shape = required('neighborhood');
    const names = NEIGHBOURHOODS.map(({ name }) => name);
    this.neighbourhood = NEIGHBOURHOODS[names.indexOf(choice(shape, valueOf(shape), 'neighborhood', names))]!;
    const symmetries = last('symmetries');
    this.symmetry = symmetries && symmetryIn(symmetries, valueOf(symmetries), this.neighbourhood);

    while (lines.some(({ text }) => text.includes(this.setPrefix))) this.setPrefix += '_';
    const { symmetry = 'none' } = this;
    for (const line of rest) this.read(line);
    this.spellDescriptors(lines, descriptors, {
      n_states: String(this.states),
      neighborhood: this.neighbourhood.name,
      symmetries: symmetry,
    });
  }

  /** Golly needs all three at the top, and the neighbourhood before its symmetry. */
  private spellDescriptors(lines: readonly Line[], descriptors: Line[], values: Record<string, string>) {
    const spelled = (field = '') => `${field}:${values[field]}`;
    const top = lines.slice(0, 3).map(fieldOf);
    const isInOrder =
      descriptors.length === 3 &&
      Object.keys(values).every((field) => top.includes(field)) &&
      top.indexOf('neighborhood') < top.indexOf('symmetries');
    for (const line of descriptors) this.spellings.set(line.line, isInOrder ? spelled(fieldOf(line)) : '');
    if (isInOrder) return;
    const first = lines[0]!.line;
    this.spellings.set(
      first,
      [...Object.keys(values).map(spelled), this.spellings.get(first)].join('\n').trim(),
    );
  }

  private read(line: Line): void {
    const below = SYMMETRIES_BELOW.exec(line.text);
    if (below) {
      this.symmetry = symmetryIn(line, below[1]!, this.neighbourhood);
      this.spellings.set(line.line, line.text);
    } else if (/^var\s/i.test(line.text)) this.define(line);
    else this.addTransition(line);
  }

  private termOf(line: Line, entry: string): Term {
    if (/^\{.*\}$/.test(entry)) return { states: this.setOf(line, entry.match(MEMBER) ?? refuseLine(line)) };
    return this.variables.get(entry) ?? { states: [stateIn(line, leadingNumber(entry), this.states)] };
  }

  private setOf(line: Line, members: readonly string[]): CellState[] {
    return [...new Set(members.flatMap((member) => this.termOf(line, member).states))];
  }

  /** An entry without whatever follows its number. */
  private asRead(entry: string): string {
    return this.variables.has(entry) || entry[0] === '{' ? entry : leadingNumber(entry);
  }

  private noticeSlip(line: Line, read: string): void {
    const values = { text: excerpt(line.text), read: excerpt(read) };
    this.notices.push(msg('In the rule file, “{text}” was read as “{read}”, as Golly reads it.', values));
  }

  private define(line: Line): void {
    const [, variable = '', list = ''] = VARIABLE.exec(line.text) ?? refuseLine(line);
    const members = list.match(MEMBER) ?? refuseLine(line);
    const states = this.setOf(line, members);
    const read = members.map((member) => this.asRead(member)).join();
    const spelled = `var ${variable}={${read}}`;
    if (read !== members.join()) this.noticeSlip(line, spelled);
    this.spellings.set(line.line, spelled);
    this.variables.set(variable, { variable, states });
  }

  private addTransition(line: Line): void {
    if (/^[a-z_]+\s*:/i.test(line.text)) refuseLine(line);
    const { name, ring } = this.neighbourhood;
    const symmetry = this.symmetry ?? refuseUndeclared(line, 'symmetries');
    const wanted = ring.length + 2;
    const hasNoCommas = this.states <= 10 && /^\d{2}[^,]*$/.test(line.text) && !/^\d{2}\s/.test(line.text);
    const all = line.text.match(hasNoCommas ? /\S/g : ENTRY) ?? [];
    if (all.length < wanted) {
      const values = { name, wanted, found: all.length };
      refuseAt(line, msg('A {name} transition has {wanted} entries, but this one has {found}.', values));
    }
    const entries = all.slice(0, wanted);
    const inputs = entries.map((entry) => this.termOf(line, entry));
    const output = inputs.pop()!;
    if (output.states.length > 1 && !inputs.includes(output)) {
      const text = excerpt(entries.at(-1)!);
      refuseAt(line, msg('The output “{text}” must be a state, or a variable among the inputs.', { text }));
    }
    this.transitions.push({ inputs, output, symmetry });

    const read = entries.map((entry) => this.asRead(entry));
    if (read.join() !== all.join()) this.noticeSlip(line, read.join(hasNoCommas ? '' : ','));
    this.spellTransition(line, read, hasNoCommas);
  }

  private spellTransition(line: Line, entries: readonly string[], hasNoCommas: boolean): void {
    const definitions: string[] = [];
    const spelled = entries.map((entry, place) => {
      if (entry[0] !== '{') return entry;
      const { states } = this.termOf(line, entry);
      if (states.length === 1) return states[0];
      // Each place has a variable of its own, since one that stood twice would be bound.
      const key = `${place} ${states.join()}`;
      if (!this.setNames.has(key)) {
        this.setNames.set(key, this.setPrefix + this.setNames.size);
        definitions.push(`var ${this.setNames.get(key)}={${states.join()}}`);
      }
      return this.setNames.get(key);
    });
    const needsCommas = !hasNoCommas || this.variables.size + this.setNames.size > 0;
    this.spellings.set(line.line, [...definitions, spelled.join(needsCommas ? ',' : '')].join('\n'));
  }
}

export const readTable = ({ heading, lines }: Section): Table =>
  new TableReader(heading, lines.map(withoutComment));
