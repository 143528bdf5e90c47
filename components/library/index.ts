export { PatternActions } from './PatternActions.tsx';
export { MyPatternsSearchContext, PatternCard, PatternShelf } from './PatternCard.tsx';
export { PatternPicture, Pictures } from './PatternPicture.tsx';
