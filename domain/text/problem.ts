import { msg, render, type Message } from './message.ts';

/** A place in a text. Both numbers start at 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** Why some input was refused. Plain data, so it survives a trip from a worker. */
export interface Problem {
  /** The cause and the place, in English. */
  readonly message: string;
  readonly place?: Place;
  /** @internal The same sentence, ready for translation. */
  readonly text: Message;
}

/** The answer to input that may be bad: check `ok`, then read `value` or `error`. */
export type Result<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: Problem };

export function problem(cause: Message, place?: Place): Problem {
  if (!place) return { message: render(cause), text: cause };
  const text = msg('Line {line}, column {column}: {cause}', {
    line: String(place.line),
    column: String(place.column),
    cause,
  });
  return { message: render(text), text, place };
}

/** Thrown for a request that is out of range or past a limit, as opposed to a fault in the program. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly problem: Problem;

  constructor(refused: Problem) {
    super(refused.message);
    this.problem = refused;
  }
}

export function refuse(cause: Message, place?: Place): never {
  throw new Refusal(problem(cause, place));
}

/** Turns a refusal into a result. Any other exception is a fault and passes through. */
export function attempt<T>(work: () => T): Result<T> {
  try {
    return { ok: true, value: work() };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, error: error.problem };
    throw error;
  }
}

/** The value of a result; throws its problem as a `Refusal` if there is none. */
export function unwrap<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Refusal(result.error);
}
