export { nudgeShip, stepShape } from '../../../hooks/store/index.ts';
export { shrinkSelection } from '../../../hooks/store/index.ts';
