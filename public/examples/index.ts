export { Embers } from './Embers.tsx';
export { Game } from './Game.tsx';
export { Header } from './Header.tsx';
