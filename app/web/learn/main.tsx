import { addLearnDictionaries } from '../../../components/translations/index.ts';
import { onFileDrop } from '../shell/files.ts';
import { mount } from '../shell/mount.tsx';
import { LearnPage } from './LearnPage.tsx';
import { openLessonFile } from '../shell/lesson-files.ts';

addLearnDictionaries();
onFileDrop((file) => void openLessonFile(file));
void mount(<LearnPage />);
