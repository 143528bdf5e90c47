export { isWorld } from './checks.ts';
