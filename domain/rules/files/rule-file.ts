import { excerpt, msg, type Message } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import { isRuleName } from '../named.ts';
import { treeRule } from '../tree/diagram.ts';
import type { Diagram, TreeRule } from '../tree/tree.ts';
import { APPEARANCE_SECTIONS, readAppearance } from './appearance.ts';
import { refuseAt, sectionsOf, type Section, type Sections } from './sections.ts';
import { readTable, SYMMETRIES_BELOW } from './table.ts';
import { diagramOfTable } from './transitions.ts';
import { readTree, spellTree } from './tree-section.ts';

const MOST_SLIPS_NAMED = 3;

/** The text of one rule file, from its `@RULE` line on, with plain line ends. */
export interface RuleFile {
  readonly name: string;
  readonly text: string;
  /** Where the text stood in something larger, for the places in refusals. */
  readonly firstLine?: number;
  /** What to call it in refusals, if it is not part of the text that is being read. */
  readonly path?: string;
}

/** False for a file that only names, colours or draws the states of a rule defined elsewhere. */
export const definesRule = ({ text }: RuleFile): boolean => /^[^\S\n]*@(?:TABLE|TREE)\b/im.test(text);

function definitionIn(sections: Sections): [name: string, section: Section] {
  const first = [...sections].find(([name]) => name === 'TABLE' || name === 'TREE');
  return first ?? refuse(msg('The rule file has neither a @TABLE nor a @TREE section.'));
}

function readDiagram(sections: Sections): { diagram: Diagram; hexagonal?: boolean; notices: Message[] } {
  const [name, section] = definitionIn(sections);
  if (name === 'TREE') return { diagram: readTree(section), notices: [] };
  const table = readTable(section);
  const hexagonal = table.neighbourhood.name === 'hexagonal';
  return { diagram: diagramOfTable(table), hexagonal, notices: table.notices.slice(0, MOST_SLIPS_NAMED) };
}

function compile({ name, text, firstLine = 1 }: RuleFile): TreeRule {
  if (!isRuleName(name)) {
    refuseAt(
      { line: firstLine, column: 1 },
      msg('“{name}” cannot be a rule’s name. Use letters, digits, - and _, and no rule string.', {
        name: excerpt(name),
      }),
    );
  }
  const sections = sectionsOf(text, firstLine);
  const { diagram, hexagonal, notices } = readDiagram(sections);
  return treeRule(diagram, {
    notation: name,
    hexagonal,
    ...readAppearance(sections, diagram.states, notices),
    file: text,
    notices,
  });
}

/** A batch of files is usually under one rule, which then need be compiled only once. */
let latest: TreeRule | undefined;

/** Throws a refusal with the line and cause of any fault. */
export function ruleOfFile(file: RuleFile): TreeRule {
  if (latest?.file !== file.text) latest = compile(file);
  return latest;
}

/** Golly has no `symmetries_below`. */
export const changesSymmetry = (file: string): boolean => SYMMETRIES_BELOW.test(file);

const SYMMETRIES = /^([^\S\n]*)symmetries(?=\s*[:=]\s*(\w+))/gim;

/** What a rule file that 0.1.0 stored is written as now. There, a symmetry applied only to the transitions below it. */
export const fromReleasedFile = (file: string): string =>
  file.replace(/^[^\S\n]*@TABLE\b[^]*?(?=^[^\S\n]*@|$(?![^]))/im, (table) => {
    const kinds = new Set(Array.from(table.matchAll(SYMMETRIES), (found) => found[2]!.toLowerCase()));
    return kinds.size > 1 ? table.replace(SYMMETRIES, '$1symmetries_below') : table;
  });

/** Without the spaces and a variable's braces, which make no difference to Golly. */
const squeezed = (code: string) =>
  (code.startsWith('var ') ? code.replace(/[{}]/g, '') : code).replace(
    /^[ \t]+|[ \t]+$|(?<=[,=:]) +| +(?=[,=])/g,
    '',
  );

/**
 * Petri takes more than Golly does, such as sets within a transition or a space after a heading. This rewrites the
 * lines of a sound file that Golly would refuse, and leaves the rest as they are.
 */
export function spelledForGolly(file: string): string {
  const sections = sectionsOf(file);
  const [kind, section] = definitionIn(sections);
  const spellings = kind === 'TABLE' ? readTable(section).spellings : spellTree(section);
  const headings = new Set([kind, ...APPEARANCE_SECTIONS].map((name) => sections.get(name)?.heading.line));
  const lines = file.split('\n').map((whole, index) => {
    if (index === 0) return whole.replace(/^@RULE\s+(\S+)\s*(.*)/, '@RULE $1\n$2').trimEnd();
    if (headings.has(index + 1)) {
      const [, name = '', words] = /(@[a-z]+)[\s#]*(.*\S)?/i.exec(whole)!;
      return name.toUpperCase() + (words ? `\n# ${words}` : '');
    }
    const spelled = spellings.get(index + 1);
    // Golly takes a no-break space for text.
    if (spelled === undefined) return whole.replace(/^\s+(?=@)|^[ \t]*[^\S \t]\s*(?=#|$)/, '');
    const [code = '', comment] = whole.split(/(?=#)(.*)/);
    const isTaken = squeezed(code.trimStart()) === squeezed(spelled) && /^[ \t]*\S/.test(code);
    if (isTaken && !(comment && kind === 'TREE')) return whole;
    return [comment, spelled].filter(Boolean).join('\n');
  });
  return lines.join('\n');
}
