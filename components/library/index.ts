export { PatternActions } from './PatternActions.tsx';
export { PatternCard, PatternShelf } from './PatternCard.tsx';
export { MyPatternsSearchContext } from './search-context.ts';
