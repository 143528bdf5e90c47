import { nextTask } from '../fate/work.ts';
import { describeParent, searchParent, type ParentOptions, type ParentSearch } from '../find/parent.ts';
import { render } from '../text/message.ts';
import type { World } from '../world/world.ts';
import { checkedWorld, checkObject } from './checks.ts';

export interface FindParentOptions extends ParentOptions {
  /** Stops the search. The result is then `unknown`, or the smallest parent so far. */
  readonly signal?: AbortSignal;
}

export interface ParentResult extends ParentSearch {
  /** In English: what was found, or which space was exhausted. */
  readonly description: string;
}

/**
 * A world that becomes this one, as `petri parent` finds it. It works on this thread, in slices.
 * @example const { result, parent } = await findParent(glider, { generations: 2 })
 */
export async function findParent(world: World, options: FindParentOptions = {}): Promise<ParentResult> {
  checkObject('options', options);
  let state!: ParentSearch;
  for await (state of searchParent(checkedWorld(world), options)) {
    await nextTask();
    if (options.signal?.aborted) break;
  }
  return { ...state, description: render(describeParent(state)) };
}
