import { excerpt, msg, problem, type Result } from '../../domain/text/index.ts';

/** A pattern file's bytes, or why they could not be had. */
export async function fetchPattern(address: string, signal: AbortSignal): Promise<Result<Uint8Array>> {
  const values = { address: excerpt(address) };
  try {
    const response = await fetch(address, { signal });
    if (response.ok) return { ok: true, value: new Uint8Array(await response.arrayBuffer()) };
    const text = msg('“{address}” could not be fetched: the server answered {status}.', {
      ...values,
      status: String(response.status),
    });
    return { ok: false, error: problem(text) };
  } catch {
    // A browser does not tell a script which of the two it was.
    const text = msg(
      '“{address}” could not be fetched. Its server is out of reach, or does not let other sites read it (CORS).',
      values,
    );
    return { ok: false, error: problem(text) };
  }
}
