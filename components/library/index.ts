export { GlossaryLink } from './glossary/GlossaryLink.tsx';
export { MyPatternsSearchContext, OwnShelvesContext, type OwnShelves } from './own-shelves.ts';
export { PatternActions } from './PatternActions.tsx';
export { LongShelf, PatternCard, PatternShelf } from './PatternCard.tsx';
export { PatternPicture, Pictures } from './PatternPicture.tsx';
export { WhenFetched } from './WhenFetched.tsx';
