export { isRule, isWorld } from './checks.ts';
