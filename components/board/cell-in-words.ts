import { ALIVE, DEAD, type Point } from '../../domain/cells/index.ts';
import { behaviourOf } from '../../domain/rules/index.ts';
import { isLocked, type Spot } from '../../domain/tasks/index.ts';
import { msg, type Message } from '../../domain/text/index.ts';
import { cellAt, type World } from '../../domain/world/index.ts';
import { checkOf, type LifeState } from '../../hooks/store/index.ts';
import { taskCellsOf } from './painting/task.ts';

function stateInWords(world: World, { x, y }: Point): Message {
  const cell = cellAt(world, x, y);
  const at = { x: String(cell.x), y: String(cell.y) };
  const { hasDyingStates, stateName } = behaviourOf(world.rule);
  if (world.rule.states > 2 && !hasDyingStates)
    return { template: '{x}, {y}: {name}', values: { ...at, name: stateName(cell.state) } };
  if (cell.state === ALIVE) return msg('{x}, {y}: alive', at);
  return cell.state === DEAD ? msg('{x}, {y}: dead', at) : msg('{x}, {y}: dying', at);
}

/** For a screen reader: a cell's state, and whatever a task draws on it. */
export function cellInWords(state: LifeState, at: Point): Message {
  const { doc, world } = state;
  let cell = stateInWords(world, at);
  if (!doc.task) return cell;
  const isAmong = (spots?: readonly Spot[]) =>
    spots?.some(([x, y]) => x === Number(at.x) && y === Number(at.y));
  if (isLocked(doc.task, at)) cell = msg('{cell}, locked', { cell });
  if (isAmong(taskCellsOf(doc).pictured)) cell = msg('{cell}, in the picture', { cell });
  if (isAmong(doc.answer?.next)) cell = msg('{cell}, marked', { cell });
  if (isAmong(checkOf(state)?.wrong)) cell = msg('{cell}, wrong', { cell });
  if (isAmong(checkOf(state)?.missing)) cell = msg('{cell}, missed', { cell });
  return cell;
}
