import type { Quadtree } from '../../domain/cells/index.ts';
import type { ScriptMark } from '../../domain/view/index.ts';
import type { World } from '../../domain/world/index.ts';

/** What is drawn over the cells for a while to explain them. It is no part of the document. */
export interface Explanation {
  readonly marks?: readonly ScriptMark[];
  /** The cells of a world that stand out, while all the others are dimmed. */
  readonly pickedOut?: (world: World) => Quadtree | undefined;
}
