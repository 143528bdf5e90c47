// Reads the text of a @TABLE section. `transitions.ts` compiles it.
import { MAX_STATES, type CellState } from '../../cells/cell.ts';
import { excerpt, msg } from '../../text/message.ts';
import { NEIGHBOURHOODS, type Neighbourhood } from './neighbourhoods.ts';
import {
  numberIn,
  refuseAt,
  refuseLine,
  refuseUndeclared,
  stateIn,
  withoutComment,
  type Line,
  type Section,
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
}

const DESCRIPTOR = /^(n_states|neighbou?rhood|symmetries)\s*[:=]\s*(.*)$/i;
const VARIABLE = /^var\s+([^\s={},]+)\s*=?\s*(?:\{([^{}]*)\}|([^{}]*))$/;
const ENTRY = /\{[^{}]*\}|[^\s,]+/g;

function choice(line: Line, text: string, field: string, choices: readonly string[]): string {
  const chosen = choices.find((name) => name.toLowerCase() === text.toLowerCase());
  const values = { field, text: excerpt(text), choices: choices.join(', ') };
  return (
    chosen ?? refuseAt(line, msg('{field} cannot be “{text}” here. The choices are: {choices}.', values))
  );
}

class TableReader {
  readonly transitions: Transition[] = [];
  private readonly variables = new Map<string, Term>();
  private states?: number;
  private neighbourhood?: Neighbourhood;
  private symmetry?: string;

  read(line: Line): void {
    const descriptor = DESCRIPTOR.exec(line.text);
    if (descriptor) this.describe(line, descriptor[1]!.toLowerCase(), descriptor[2]!);
    else if (/^var\s/.test(line.text)) this.define(line);
    else this.addTransition(line);
  }

  descriptors(line: Line) {
    return {
      states: this.states ?? refuseUndeclared(line, 'n_states'),
      neighbourhood: this.neighbourhood ?? refuseUndeclared(line, 'neighborhood'),
    };
  }

  /** Only the symmetry may change on the way down a table. */
  private describe(line: Line, field: string, text: string): void {
    if (field === 'symmetries') {
      const { symmetries } = this.neighbourhood ?? refuseUndeclared(line, 'neighborhood');
      this.symmetry = choice(line, text, field, ['none', ...symmetries, 'permute']);
      return;
    }
    if (field === 'n_states') {
      const states = numberIn(line, text, field, 2, MAX_STATES);
      this.states ??= states;
      if (states !== this.states) refuseLine(line);
      return;
    }
    const names = NEIGHBOURHOODS.map(({ name }) => name);
    const neighbourhood = NEIGHBOURHOODS[names.indexOf(choice(line, text, 'neighborhood', names))];
    this.neighbourhood ??= neighbourhood;
    if (neighbourhood !== this.neighbourhood) refuseLine(line);
  }

  private setOf(line: Line, list: string): CellState[] {
    const entries = list.match(ENTRY) ?? refuseLine(line);
    return [...new Set(entries.flatMap((entry) => this.termOf(line, entry).states))];
  }

  private termOf(line: Line, entry: string): Term {
    if (/^\{.*\}$/.test(entry)) return { states: this.setOf(line, entry.slice(1, -1)) };
    const states = this.states ?? refuseUndeclared(line, 'n_states');
    return this.variables.get(entry) ?? { states: [stateIn(line, entry, states)] };
  }

  private define(line: Line): void {
    const [, variable = '', inBraces, bare = ''] = VARIABLE.exec(line.text) ?? refuseLine(line);
    this.variables.set(variable, { variable, states: this.setOf(line, inBraces ?? bare) });
  }

  private addTransition(line: Line): void {
    if (/^[a-z_]+\s*:/i.test(line.text)) refuseLine(line);
    const { states, neighbourhood } = this.descriptors(line);
    const symmetry = this.symmetry ?? refuseUndeclared(line, 'symmetries');
    const hasNoCommas = states <= 10 && /^\d+$/.test(line.text);
    const entries = line.text.match(hasNoCommas ? /\d/g : ENTRY) ?? [];
    const wanted = neighbourhood.ring.length + 2;
    if (entries.length !== wanted) {
      const values = { name: neighbourhood.name, wanted, found: entries.length };
      refuseAt(line, msg('A {name} transition has {wanted} entries, but this one has {found}.', values));
    }
    const inputs = entries.map((entry) => this.termOf(line, entry));
    const output = inputs.pop()!;
    if (output.states.length > 1 && !inputs.includes(output)) {
      const text = excerpt(entries.at(-1)!);
      refuseAt(line, msg('The output “{text}” must be a state, or a variable among the inputs.', { text }));
    }
    this.transitions.push({ inputs, output, symmetry });
  }
}

export function readTable({ heading, lines }: Section): Table {
  const reader = new TableReader();
  for (const line of lines) reader.read(withoutComment(line));
  return { ...reader.descriptors(lines.at(-1) ?? heading), transitions: reader.transitions };
}
