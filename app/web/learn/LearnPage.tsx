import { Ellipsis, FolderOpen, PencilRuler, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Button, Dialog, IconButton, Menu, MenuItem, MenuSeparator } from '../../../components/ui/index.ts';
import { useTranslate } from '../../../hooks/react/index.ts';
import { Page } from '../shell/Page.tsx';
import { TEACHING, today, useAddress } from './address.ts';
import { CourseOverview, CourseTask } from './Course.tsx';
import { pickLessonFile } from '../shell/lesson-files.ts';
import { LessonView } from './Lesson.tsx';
import { forgetProgress } from './progress.ts';
import { PuzzleView } from './Puzzle.tsx';
import { Teaching } from './Teaching.tsx';

function View() {
  const [view, subject = '', task] = useAddress();
  if (view === 'lesson' || view === 'hand-in')
    return <LessonView key={subject} encoded={subject} task={Number(task)} />;
  if (view === 'puzzle') return <PuzzleView key={subject} seed={subject || today()} />;
  if (view === 'teach') return <Teaching />;
  return view === 'course' && subject ? <CourseTask id={subject} /> : <CourseOverview />;
}

function ForgetDialog({ onForget, onClose }: { onForget: () => void; onClose: () => void }) {
  const t = useTranslate();
  const actions = (
    <>
      <Button data-autofocus onClick={onClose}>
        {t('Cancel')}
      </Button>
      <Button variant="primary" onClick={onForget}>
        {t('Delete')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('Delete your progress?')} actions={actions} onClose={onClose}>
      <p>
        {t(
          'Your name and your answers to the course, the puzzles and all lessons will be deleted from this browser for good. A lesson that you have made stays.',
        )}
      </p>
    </Dialog>
  );
}

export function LearnPage() {
  const t = useTranslate();
  const [isAsking, setIsAsking] = useState(false);
  // An open board would otherwise keep its answer, and store it again.
  const [timesForgotten, setTimesForgotten] = useState(0);
  function forget() {
    forgetProgress();
    setTimesForgotten(timesForgotten + 1);
    setIsAsking(false);
  }
  const menu = (
    <Menu label={t('Menu')} trigger={<IconButton icon={Ellipsis} label={t('Menu')} tipAt="below-end" />}>
      <MenuItem icon={PencilRuler} onSelect={() => location.assign(TEACHING)}>
        {t('Make a lesson')}
      </MenuItem>
      <MenuItem icon={FolderOpen} onSelect={pickLessonFile}>
        {t('Open a lesson or answers…')}
      </MenuItem>
      <MenuSeparator />
      <MenuItem icon={Trash2} onSelect={() => setIsAsking(true)}>
        {t('Delete my progress…')}
      </MenuItem>
    </Menu>
  );
  return (
    <Page current="learn" title={t('Petri: learn the Game of Life')} header={menu}>
      <View key={timesForgotten} />
      {isAsking && <ForgetDialog onForget={forget} onClose={() => setIsAsking(false)} />}
    </Page>
  );
}
