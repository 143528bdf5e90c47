export type { SearchChoice } from './search-jobs.ts';
export { serveInWorker, type JobContext } from './serve.ts';
export { setBoardsCacheLimit, sharedWorker } from './shared-worker.ts';
export { sleep } from './sleep.ts';
export {
  fromTransferred,
  isHeavy,
  toTransferred,
  withSharedCells,
  type TransferredWorld,
} from './transfer.ts';
export { workbenchWorker } from './workbench-worker.ts';
