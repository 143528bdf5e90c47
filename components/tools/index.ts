export { Inspector } from './Inspector.tsx';
export { StatePalette } from './StatePalette.tsx';
export { Toolbar, TOOLS } from './Toolbar.tsx';
