import { MyPatterns } from './saving/MyPatterns.tsx';

export default function LibraryContent() {
  return <MyPatterns />;
}
