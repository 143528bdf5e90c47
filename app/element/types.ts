import type { Answer, Cell, Fate, LifeControls, Problem, World } from '../../components/index.ts';
import type { AttributeProps } from './attributes.ts';

/** The events of `<petri-board>`. Each one's `detail` is what `Board`'s callback of that name is given first. */
export interface PetriBoardEventMap {
  generation: CustomEvent<World>;
  /** Cancel it to turn the edit down. */
  beforechange: CustomEvent<World>;
  cellclick: CustomEvent<Cell>;
  change: CustomEvent<World>;
  fate: CustomEvent<Fate>;
  success: CustomEvent<Answer>;
  error: CustomEvent<Problem>;
}

type Properties = {
  -readonly [Prop in keyof AttributeProps as Lowercase<Prop>]: AttributeProps[Prop] | string;
};

interface TypedListeners {
  addEventListener<Name extends keyof PetriBoardEventMap>(
    name: Name,
    listener: (event: PetriBoardEventMap[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

/** `<petri-board>`: `Board`'s props as lower-case attributes and properties, with the methods of its ref. */
export type PetriBoardElement = TypedListeners & HTMLElement & LifeControls & Properties & { src?: string };
