export { readColours } from './colours.ts';
