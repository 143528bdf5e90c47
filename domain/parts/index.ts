export { describeCoverage, describePart, describeStreams } from './describe.ts';
export { takeInventory, type Inventory, type PartRow } from './inventory.ts';
export { streamRows, type Stream, type StreamRow } from './streams.ts';
export { mayBePart } from './template.ts';
