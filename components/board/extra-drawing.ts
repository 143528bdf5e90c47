// What only some rules and surfaces need in order to be drawn. A board of Life never loads it.
export { drawJoins, stripInSight } from './draw-joins.ts';
export { drawAsPolygons, drawLatticeBoard, drawLatticeLines } from './draw-lattice.ts';
export { drawStates } from './draw-states.ts';
export { traceArea } from './trace-area.ts';
