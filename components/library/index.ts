export { PatternActions } from './PatternActions.tsx';
export { PatternCard, PatternShelf } from './PatternCard.tsx';
export { PatternPicture, Pictures } from './PatternPicture.tsx';
export { MyPatternsSearchContext } from './search-context.ts';
