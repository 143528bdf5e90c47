// A task's say in edits. Every store has this guard, and it sleeps while the document has no task.
import type { Rect } from '../../domain/cells/index.ts';
import { answered, type BoardDocument } from '../../domain/document/index.ts';
import { sameRule } from '../../domain/rules/index.ts';
import { answerAfterEdit, hasRules, lockedRects, predictionOf } from '../../domain/tasks/index.ts';
import { msg, refuse } from '../../domain/text/index.ts';
import { sameTopology } from '../../domain/world/index.ts';
import type { Guard, LifeState } from './state.ts';

/** The painter asks in every frame. */
const lockedOf = new WeakMap<BoardDocument, readonly Rect[]>();

function withAnswerRecorded(doc: BoardDocument, { doc: before, world }: LifeState): BoardDocument {
  const { task, answer = {}, start } = before;
  // The task's own actions give a document that has its new answer already.
  if (!hasRules(task) || (doc.task === task && doc.answer !== before.answer)) return doc;
  if (!sameRule(start.rule, doc.start.rule) || !sameTopology(start.topology, doc.start.topology))
    refuse(msg('The rule and the edges are part of the task.'));
  if (predictionOf(task)) refuse(msg('This task asks for a prediction, so the cells stay as they are.'));
  if (!doc.task) {
    refuse(
      world.generation === start.generation
        ? msg('The cells are part of the task. Leave the task first.')
        : msg('A task is answered at its start. Press Reset first.'),
    );
  }
  return answered(before, answerAfterEdit(task, answer, start, doc.start));
}

export const TASK_GUARD: Guard = {
  locked({ doc }, kind) {
    if (!doc.task || kind !== 'change') return undefined;
    if (!lockedOf.has(doc)) lockedOf.set(doc, lockedRects(doc.task, doc.start));
    return lockedOf.get(doc);
  },
  amends: (doc, state, kind) => (kind === 'change' ? withAnswerRecorded(doc, state) : doc),
};
