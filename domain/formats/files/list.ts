import { apgcode } from './apgcode.ts';
import { dblife } from './dblife.ts';
import type { Format } from './format.ts';
import { life106 } from './life106.ts';
import { macrocell } from './macrocell.ts';
import { matrix } from './matrix.ts';
import { mcell } from './mcell.ts';
import { life105, plaintext, plaintextLikeRle } from './plaintext.ts';
import { rle } from './rle.ts';
import { sss } from './sss.ts';

/** Where two would take the same line, the earlier one does. Menus list those with a writer in this order too. */
const LIST = [
  dblife,
  plaintextLikeRle,
  sss,
  rle,
  matrix,
  life105,
  plaintext,
  life106,
  macrocell,
  mcell,
  apgcode,
] as const;

/** The formats that can be read. */
export type FormatName = (typeof LIST)[number]['name'];

/** The formats that can be written. */
export type WritableFormat = Extract<(typeof LIST)[number], { writer: object }>['name'];

export const FORMATS: readonly (Format & { readonly name: FormatName })[] = LIST;
