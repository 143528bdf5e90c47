// The chunk that building-shortcuts.ts fetches.
export { nudgeShip, shrinkSelection, stepShape } from '../../../hooks/store/index.ts';
