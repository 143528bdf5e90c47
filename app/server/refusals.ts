import { ServerError } from '@colyseus/core';
import { REFUSALS, type RefusalName } from '../../domain/arena/index.ts';
import { render } from '../../domain/text/index.ts';

export const refusal = (name: RefusalName): ServerError =>
  new ServerError(REFUSALS[name].code, render(REFUSALS[name].text));

/** It goes by the words, because an error from another process arrives without its code. */
export const refusalNameOf = (error: unknown): RefusalName | undefined =>
  (Object.keys(REFUSALS) as RefusalName[]).find(
    (name) => error instanceof Error && error.message === render(REFUSALS[name].text),
  );
