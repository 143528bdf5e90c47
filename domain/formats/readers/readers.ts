import { apgcode } from './apgcode.ts';
import { dblife } from './dblife.ts';
import { life106 } from './life106.ts';
import { macrocell } from './macrocell.ts';
import { matrix } from './matrix.ts';
import { mcell } from './mcell.ts';
import { letterPicture, life105, plaintext, plaintextWithHeader } from './picture.ts';
import type { Reader } from './reader.ts';
import { rle } from './rle.ts';
import { sss } from './sss.ts';

/** Where two would take the same line, the earlier one does. */
export const READERS: readonly Reader[] = [
  macrocell,
  mcell,
  life106,
  dblife,
  plaintextWithHeader,
  letterPicture,
  sss,
  rle,
  matrix,
  life105,
  plaintext,
  apgcode,
];
