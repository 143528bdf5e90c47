import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import { afterEach } from 'vitest';

afterEach(cleanup);
// A dialog's code is compiled on first use, which can take seconds.
configure({ asyncUtilTimeout: 30_000 });

// What jsdom lacks. Drawing and layout are covered by the browser tests.
HTMLCanvasElement.prototype.getContext = () => null;
HTMLElement.prototype.setPointerCapture = () => {};
HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};
HTMLDialogElement.prototype.close = function () {
  this.open = false;
};
globalThis.ResizeObserver = class {
  constructor(callback) {
    this.callback = callback;
  }
  observe(target) {
    if (target instanceof HTMLCanvasElement)
      this.callback([{ target, contentRect: { width: 400, height: 400 } }]);
  }
  unobserve() {}
  disconnect() {}
};
globalThis.matchMedia = () => ({ matches: false, addEventListener() {}, removeEventListener() {} });
