import { excerpt, msg } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import { treeRule } from '../diagram.ts';
import { isRuleName } from '../missing.ts';
import type { Diagram, TreeRule } from '../tree.ts';
import { readAppearance } from './appearance.ts';
import { refuseAt, sectionsOf, type Sections } from './sections.ts';
import { readTable } from './table.ts';
import { diagramOfTable } from './transitions.ts';
import { readTree } from './tree-section.ts';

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

function readDiagram(sections: Sections): { diagram: Diagram; hexagonal?: boolean } {
  const first = [...sections.keys()].find((name) => name === 'TABLE' || name === 'TREE');
  if (!first) refuse(msg('The rule file has neither a @TABLE nor a @TREE section.'));
  if (first === 'TREE') return { diagram: readTree(sections.get(first)!) };
  const table = readTable(sections.get(first)!);
  return { diagram: diagramOfTable(table), hexagonal: table.neighbourhood.name === 'hexagonal' };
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
  const { diagram, hexagonal } = readDiagram(sections);
  return treeRule(diagram, {
    notation: name,
    hexagonal,
    ...readAppearance(sections, diagram.states),
    file: text,
  });
}

/** A batch of files is usually under one rule, which then need be compiled only once. */
let latest: TreeRule | undefined;

/** Throws a refusal with the line and cause of any fault. */
export function ruleOfFile(file: RuleFile): TreeRule {
  if (latest?.file !== file.text) latest = compile(file);
  return latest;
}
