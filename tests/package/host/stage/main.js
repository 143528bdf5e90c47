import * as petri from 'petri-life';
import * as engine from 'petri-life/engine';
import 'petri-life/style.css';
import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { workbench } from './workbench.js';

const container = document.getElementById('root');
let root;

// For the tests' scripts.
Object.assign(window, petri, {
  engine,
  workbench,
  h: createElement,
  GLIDER: 'bo$2bo$3o!',
  boards: [],
  /** A board whose ref is kept in `boards`. */
  board: (props, i = 0) =>
    createElement(petri.Board, { key: i, ref: (handle) => void (window.boards[i] = handle), ...props }),
  show: (element) => flushSync(() => (root ??= createRoot(container)).render(element)),
  hydrate(html, element) {
    container.innerHTML = html;
    root = hydrateRoot(container, element);
  },
});
