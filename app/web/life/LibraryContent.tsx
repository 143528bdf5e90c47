import { PatternLibrary } from '../../../components/library/PatternLibrary.tsx';
import { MyPatterns } from './saving/MyPatterns.tsx';

export default function LibraryContent() {
  return (
    <PatternLibrary className="pt:min-h-0 pt:flex-1">
      <MyPatterns />
    </PatternLibrary>
  );
}
