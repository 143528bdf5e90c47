// `petri-life/element` and the site's /petri-board.js. Importing it defines <petri-board>.
import { createElementClass } from './PetriBoard.tsx';
import type { PetriBoardElement } from './types.ts';

export type { PetriBoardElement, PetriBoardEventMap } from './types.ts';

declare global {
  interface HTMLElementTagNameMap {
    'petri-board': PetriBoardElement;
  }
}

// A server has no elements, and a page may name this script twice.
if (globalThis.customElements && !customElements.get('petri-board')) {
  customElements.define('petri-board', createElementClass());
}
