import { cellsMethod } from './cells/method.ts';
import { smallerBoxesMethod } from './cells/smaller-boxes.ts';
import type { Method } from './method.ts';
import { rowsMethod } from './rows/method.ts';
import { satMethod } from './sat/method.ts';

/** Every way of searching. One that is bulky loads its code in `open`. */
export const METHODS: readonly Method[] = [cellsMethod, rowsMethod, satMethod, smallerBoxesMethod];
