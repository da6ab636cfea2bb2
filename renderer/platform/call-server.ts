import type { ServerAnswer, ServerRequest } from '../../game/profile/bridge';

const ANSWER_LIMIT_MS = 15_000;
/** The addresses, other than its own, that the page's security policy lets it reach. */
const REACHABLE = /^(https:\/\/[^/]|http:\/\/(localhost|127\.0\.0\.1)([:/]|$))/i;

function baseOf(address: string): string {
  const base = address.trim().replace(/\/+$/, '');
  if (base === '' || base === location.origin || REACHABLE.test(base)) return base;
  throw new Error("In a browser, another server's address must start with https://.");
}

/** Calls Duel's server from a browser. The address '' is the page's own origin. */
export async function callServer(
  address: string,
  { method, path, token, body }: ServerRequest,
): Promise<ServerAnswer> {
  const url = baseOf(address) + path;
  const signal = AbortSignal.timeout(ANSWER_LIMIT_MS);
  try {
    const headers = new Headers(body === undefined ? {} : { 'Content-Type': 'application/json' });
    if (token) headers.set('Authorization', `Bearer ${token}`);
    const response = await fetch(url, { method, headers, body, signal, redirect: 'error' });
    return { status: response.status, body: await response.text() };
  } catch (cause) {
    const failure = signal.aborted ? 'did not answer in time' : 'cannot be reached';
    throw new Error(`The server ${failure}.`, { cause });
  }
}
