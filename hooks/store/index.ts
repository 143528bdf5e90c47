export { hasReached, LOOK_FURTHER, lookFurther, settlingGeneration } from './analysis.ts';
export type { Connect, RoomConnection, RoomListener, RoomRequest } from './arena/connection.ts';
export { hasOwnMatch, type ArenaState, type ArenaStore } from './arena/state.ts';
export { createArenaStore } from './arena/store.ts';
export { bestOn, type BestScore, type Summary } from './arena/summary.ts';
export { documentFromProps } from './board-source.ts';
export { clear, editFromHere, open, resume, type Opening } from './board.ts';
export { toggleCensusRow } from './census.ts';
export { startClock } from './clock.ts';
export { setUpCollision } from './collisions.ts';
export { chosenLoop, isOnTrack, lookOf, marksOf, pausedAt } from './direction.ts';
export { returnToTrack } from './director.ts';
export { beginStroke } from './drawing.ts';
export {
  cancelFloating,
  carryFloating,
  centredOn,
  dropFloating,
  float,
  moveFloating,
  revealFloating,
  turnFloating,
} from './floating.ts';
export { begin, redo, revise, undo } from './history.ts';
export { createLatestTask } from './latest-task.ts';
export { onceLoaded } from './load-source.ts';
export { announce, dismissNotice, showProblem, tryAction } from './notices.ts';
export { watchOutcome } from './outcome.ts';
export { goTo, isEmptyRun, pause, play, reset, step, togglePlay } from './playback.ts';
export { randomise } from './random.ts';
export { availableCores, ruleToSearch } from './search/choice.ts';
export type { HaulArchive } from './search/kept-haul.ts';
export { searchRanges } from './search/search-on-core.ts';
export { createSearchStore, type SearchState, type SearchStore } from './search/store.ts';
export {
  chooseTool,
  deleteSelection,
  fillSelection,
  liftSelection,
  select,
  selectAll,
  selectedWorld,
  turnSelection,
} from './selection.ts';
export { planRule, planTopology, worldToSetUp } from './setup.ts';
export { aloneOnPlane, shapeInHand } from './shape-in-hand.ts';
export { setSpeed, shiftSpeed, SPEEDS, sliderStopOf } from './speeds.ts';
export {
  atStart,
  boardStateOf,
  createLifeStore,
  DEFAULT_SPEED,
  DEFAULT_TOPOLOGY,
  isAtStart,
  NO_RUNS,
  type BoardState,
  type FateSearch,
  type Floating,
  type LifeState,
  type LifeStore,
  type Notice,
  type Preferences,
  type Snapshot,
  type Tally,
  type Tint,
  type Tool,
} from './state.ts';
export { isSlowedForStrobing, playedSpeed } from './step-size.ts';
export { nudgeShip, stepShape } from './timing.ts';
export { clearOutside, shrinkSelection } from './trimming.ts';
export { cameraFor, coverViewport, fit, framing, pan, resizeViewport, setFollow, zoom } from './view.ts';
export { withStepping } from './with-stepping.ts';
