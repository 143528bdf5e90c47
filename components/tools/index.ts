export { Inspector } from './Inspector.tsx';
export { Toolbar, TOOLS } from './Toolbar.tsx';
