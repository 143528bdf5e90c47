export {
  addedCells,
  answerBetween,
  isLocked,
  movesLeft,
  tidyAnswer,
  treeOfPlacement,
  withAnswer,
  withoutAnswer,
} from './answer.ts';
export { lockedRects, openingArea } from './areas.ts';
export { checkAnswer, checkingAnswer, type Check } from './check.ts';
export { describeGoal } from './describe.ts';
export { answerAfterEdit } from './editing.ts';
export { pictureOf, spotsOf, treeOfPicture } from './picture.ts';
export { AreaSchema, MAX_CELLS, parseAnswer, parseTask, PieceSchema } from './schema.ts';
export {
  conditionsOf,
  ENDINGS,
  hasRules,
  hidesFuture,
  movesOf,
  predictionOf,
  rectOf,
  type Answer,
  type Area,
  type Choice,
  type Ending,
  type Goal,
  type Limit,
  type Picture,
  type Piece,
  type Prediction,
  type Spot,
  type Task,
} from './task.ts';
export { taskOfKeys } from './typed.ts';
