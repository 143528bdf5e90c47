export { BoardObjectCard } from './BoardObjectCard.tsx';
export { ObjectCard } from './ObjectCard.tsx';
