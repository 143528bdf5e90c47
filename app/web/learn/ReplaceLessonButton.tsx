import { Download, type LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { Button, Dialog } from '../../../components/ui/index.ts';
import { codeOf, type Lesson } from '../../../domain/learn/index.ts';
import { useTranslate } from '../../../hooks/react/index.ts';
import { setMyLesson, useMyLesson } from '../shell/my-lesson.ts';
import { TEACHING } from './address.ts';
import { downloadLesson } from '../shell/lesson-files.ts';

/** Makes a lesson the one that the user is working on. It asks first if that would lose any tasks. */
export function ReplaceLessonButton({
  lesson,
  icon,
  label,
}: {
  lesson: Lesson;
  icon: LucideIcon;
  label: string;
}) {
  const t = useTranslate();
  const mine = useMyLesson();
  const [isAsking, setIsAsking] = useState(false);
  const close = () => setIsAsking(false);
  function replace() {
    setMyLesson(lesson);
    close();
    location.assign(TEACHING);
  }
  const losesTasks = mine.tasks.length > 0 && codeOf(mine) !== codeOf(lesson);
  const actions = (
    <>
      <Button icon={Download} className="pt:mr-auto" onClick={() => downloadLesson(mine)}>
        {t('Download the file')}
      </Button>
      <Button data-autofocus onClick={close}>
        {t('Cancel')}
      </Button>
      <Button variant="primary" onClick={replace}>
        {t('Replace')}
      </Button>
    </>
  );
  return (
    <>
      <Button
        small
        variant="quiet"
        icon={icon}
        className="pt:text-muted"
        onClick={losesTasks ? () => setIsAsking(true) : replace}
      >
        {label}
      </Button>
      {isAsking && (
        <Dialog title={t('Replace your lesson?')} actions={actions} onClose={close}>
          <p>
            {t(
              'Only one lesson is kept here for editing. Download the present one first, unless you have its link or its file.',
            )}
          </p>
        </Dialog>
      )}
    </>
  );
}
