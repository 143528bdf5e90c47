export { BoardObjectCard } from './BoardObjectCard.tsx';
