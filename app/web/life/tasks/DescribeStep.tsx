import { useId, useState, type FormEvent } from 'react';
import type { BoardDocument } from '../../../../domain/document/index.ts';
import { LIFE, sameRule } from '../../../../domain/rules/index.ts';
import type { Task } from '../../../../domain/tasks/index.ts';
import { attempt, unwrap, type Message } from '../../../../domain/text/index.ts';
import { checkView } from '../../../../domain/view/index.ts';
import { useLifeStore, useTranslate } from '../../../../hooks/react/index.ts';
import { Button, Dialog, FieldError } from '../../../../components/ui/index.ts';
import { cellsInSight } from '../directing/actions.ts';
import { AreaChooser } from './AreaChooser.tsx';
import { taskOf, useDraft, type Draft } from './draft.ts';
import { TaskFields } from './TaskFields.tsx';

interface DescribeStepProps {
  given: BoardDocument;
  onNext: (doc: BoardDocument & { task: Task }) => void;
  onClose: () => void;
}

export function DescribeStep({ given, onNext, onClose }: DescribeStepProps) {
  const t = useTranslate();
  const store = useLifeStore();
  const formId = useId();
  const draft = useDraft();
  const [fault, setFault] = useState<{ draft: Draft; text: Message }>();

  function submit(event: FormEvent) {
    event.preventDefault();
    const state = store.getState();
    const made = attempt(() => ({
      ...given,
      name: draft.title.trim() || undefined,
      view: state.framed ? given.view : checkView(cellsInSight(state, 1)),
      task: unwrap(taskOf(draft)),
    }));
    if (made.ok) onNext(made.value);
    else setFault({ draft, text: made.error.text });
  }

  const actions = (
    <>
      <div className="pt:mr-auto pt:flex pt:items-center">
        <FieldError>{fault?.draft === draft && t(fault.text)}</FieldError>
      </div>
      <Button variant="primary" type="submit" form={formId}>
        {t('Next: solve it')}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t('Make a task')} actions={actions} onClose={onClose}>
      <div className="pt:grid pt:gap-5 pt:sm:grid-cols-2">
        <form id={formId} onSubmit={submit} className="pt:flex pt:min-w-0 pt:flex-col pt:gap-3">
          <TaskFields offersPieces={sameRule(given.start.rule, LIFE)} />
        </form>
        <AreaChooser />
      </div>
    </Dialog>
  );
}
