import kernelUrl from '../../../dist/kernel/kernel.wasm?url&inline';
import type { BlockRule } from '../../rules/block.ts';
import { isTreeRule, type TreeRule } from '../../rules/tree.ts';
import { Overflow, type MakeRoom } from '../engine.ts';
import { loadDiagram, type DiagramExports } from './diagram.ts';
import { spliced } from './splice.ts';

const PAGE = 65_536;
/** The most generations that one call can trace. */
export const TRACE_LENGTH = 2048;

type Global = { readonly value: number };
type Flag = 0 | 1 | boolean;

/** The exports of `../assembly/index.ts`. Each is explained where it is defined. */
interface Exports extends DiagramExports {
  readonly tracedPopulations: Global;
  readonly tracedHashes: Global;

  readonly boardCells: Global;
  readonly boardJoins: Global;
  readonly boardMark: Global;
  readonly boardPitch: Global;
  readonly planeBytes: Global;
  readonly changingShare: Global;
  openBoard(width: number, height: number, torus: Flag, watched: Flag, joins: number): void;
  prepareBoard(cells: number): void;
  stepBoard(generations: number, perPass: number): number;
  traceBoard(generations: number): void;

  readonly gridWords: Global;
  readonly nextWords: Global;
  readonly gridRim: Global;
  openGrid(width: number, height: number, bandRows: number): void;
  stepBand(top: number, rows: number): void;

  readonly leafCount: Global;
  readonly branchCount: Global;
  readonly rootLevel: Global;
  openNodes(limit: number): void;
  stageTree(leaves: number, branches: number): number;
  loadTree(root: number, level: number): void;
  storeTree(): number;
  leap(exponent: number): number;

  readonly tileBytes: Global;
  readonly tileWork: Global;
  readonly activeTiles: Global;
  spreadTiles(most: number, growth: number, counting: Flag): number;
  stepTiles(generations: number, budget: number): number;
  gatherTiles(): void;
}

/** The kernel for a rule, with a memory of its own. */
export function instantiate(
  rule: BlockRule | TreeRule,
  makeRoom: MakeRoom,
  report: (work: number) => void = () => {},
): Exports {
  const overflow = () => {
    throw new Overflow();
  };
  const claim = (bytes: number) => {
    const pages = Math.ceil((bytes >>> 0) / PAGE);
    const lacking = pages - kernel.memory.buffer.byteLength / PAGE;
    if (lacking <= 0) return true;
    makeRoom(pages * PAGE);
    try {
      return kernel.memory.grow(lacking) > 0;
    } catch {
      // The device has less to give than the limit allows.
      return false;
    }
  };
  const binary = atob(kernelUrl.slice(kernelUrl.indexOf(',') + 1));
  const module = new WebAssembly.Module(spliced(binary, rule));
  const host = { claim, overflow, report, splicedRule: overflow, splicedConstant: overflow };
  const kernel = new WebAssembly.Instance(module, { host }).exports as unknown as Exports;
  if (isTreeRule(rule)) loadDiagram(kernel, rule);
  return kernel;
}
