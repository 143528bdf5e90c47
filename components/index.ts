// The public names of `petri-life`. Each one is a promise, so add few.
export { Board, type BoardProps } from './board/Board.tsx';
export { Controls } from './controls/Controls.tsx';
export { PatternLibrary, type PatternLibraryProps } from './library/PatternLibrary.tsx';
export { StatsPanel } from './stats/StatsPanel.tsx';
export { TaskPanel, type TaskPanelProps } from './tasks/TaskPanel.tsx';
export { LifeProvider, type LifeProviderProps } from './board/LifeProvider.tsx';
export {
  useCellPixels,
  useFate,
  useLifeControls,
  useLifeState,
  type LifeControls,
  type LifeSnapshot,
} from '../hooks/react/index.ts';
export { setBoardsCacheLimit } from '../hooks/workers/index.ts';
export type { Speed } from '../domain/view/index.ts';
export type { Cell } from '../domain/cells/index.ts';
export type { BoardView, CellArea, CellColours, Loop, Mark, Velocity } from '../domain/view/index.ts';
export type { Answer, Task } from '../domain/tasks/index.ts';
export type { Fate } from '../domain/fate/index.ts';
export type { World } from '../domain/world/index.ts';
export type { Problem } from '../domain/text/index.ts';
