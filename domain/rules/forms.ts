import { blockForm } from './block.ts';
import { rangeForm } from './range.ts';
import { markedForm } from './marked/marked.ts';
import type { Form } from './rule.ts';
import { treeForm } from './tree.ts';

/** The forms that a rule's data can take, by the name in its `form` field. */
export const FORMS = new Map<string, Form>([
  ['block', blockForm],
  ['range', rangeForm],
  ['tree', treeForm],
  ['marked', markedForm],
]);
