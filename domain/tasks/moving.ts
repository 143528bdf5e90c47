// A task and its answer keep to their cells when those move.
import type { SmallPoint } from '../cells/geometry.ts';
import { tidyAnswer } from './answer.ts';
import type { Answer, Condition, Goal, Spot, Task } from './task.ts';

const movedPlace = <T extends SmallPoint>(place: T, by: SmallPoint): T => ({
  ...place,
  x: place.x + by.x,
  y: place.y + by.y,
});

function movedGoal<G extends Goal>(goal: G, by: SmallPoint): G {
  return {
    ...goal,
    ...('area' in goal && goal.area && { area: movedPlace(goal.area, by) }),
    ...('picture' in goal && { picture: movedPlace(goal.picture, by) }),
    ...('goals' in goal && { goals: goal.goals.map((part: Condition) => movedGoal(part, by)) }),
  };
}

export const movedTask = (task: Task, by: SmallPoint): Task => ({
  ...task,
  ...(task.goal && { goal: movedGoal(task.goal, by) }),
  ...(task.locked && { locked: task.locked.map((area) => movedPlace(area, by)) }),
  ...(task.within && { within: task.within.map((area) => movedPlace(area, by)) }),
});

export function movedAnswer(answer: Answer, by: SmallPoint): Answer {
  const movedSpots = (spots: readonly Spot[] = []) =>
    spots.map(([x, y, ...state]): Spot => [x + by.x, y + by.y, ...state]);
  return tidyAnswer({
    ...answer,
    added: movedSpots(answer.added),
    removed: movedSpots(answer.removed),
    placed: answer.placed?.map((placement) => movedPlace(placement, by)),
    next: movedSpots(answer.next),
  });
}
