// The public names of `petri-life`. Each one is a promise, so add few.
export { Board, type BoardProps } from './board/Board.tsx';
export { Controls } from './controls/Controls.tsx';
export { PatternLibrary, type PatternLibraryProps } from './library/PatternLibrary.tsx';
export { StatsPanel } from './stats/StatsPanel.tsx';
export { LifeProvider, type LifeProviderProps } from './board/LifeProvider.tsx';
export {
  useLifeControls,
  useLifeState,
  type LifeControls,
  type LifeSnapshot,
} from '../hooks/react/controls.ts';
export { useFate } from '../hooks/react/fate.ts';
export { setBoardsCacheLimit } from '../hooks/workers/shared-worker.ts';
export type { Speed } from '../hooks/store/state.ts';
export type { Fate } from '../domain/fate/verdict.ts';
export type { World } from '../domain/world/world.ts';
export type { Problem } from '../domain/text/problem.ts';
