import type { ServerAnswer, ServerRequest } from '../game/profile/bridge';
import { requestInitOf } from './server-call';

const ANSWER_LIMIT_MS = 15_000;
const ANSWER_LIMIT_BYTES = 1_000_000;

type Fetch = (url: string, init: RequestInit) => Promise<Response>;

function urlOf(address: string, path: string): string {
  try {
    const { protocol, origin, pathname } = new URL(address);
    if (protocol === 'http:' || protocol === 'https:')
      return origin + pathname.replace(/\/+$/, '') + path;
  } catch {
    // Refused below, in the same words.
  }
  throw new Error("A server's address must start with http:// or https://.");
}

/** Gives null for a body that is too long, without reading the rest of it. */
async function readBody({ body }: Response): Promise<string | null> {
  if (!body) return '';
  const reader = body.getReader();
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    bytes += next.value.length;
    if (bytes > ANSWER_LIMIT_BYTES) return null;
    chunks.push(next.value);
  }
  return Buffer.concat(chunks).toString();
}

/** A redirect is never followed, so that a password goes only where the player said. */
export async function callNamedServer(
  fetch: Fetch,
  address: string,
  request: ServerRequest,
): Promise<ServerAnswer> {
  const url = urlOf(address, request.path);
  const call = new AbortController();
  const timer = setTimeout(() => call.abort(), ANSWER_LIMIT_MS);
  try {
    const response = await fetch(url, {
      ...requestInitOf(request),
      redirect: 'error',
      credentials: 'omit',
      signal: call.signal,
    });
    const body = await readBody(response);
    if (body !== null) return { status: response.status, body };
  } catch (cause) {
    const failure = call.signal.aborted ? 'did not answer in time' : 'cannot be reached';
    throw new Error(`The server ${failure}.`, { cause });
  } finally {
    clearTimeout(timer);
  }
  call.abort();
  throw new Error("The server's answer is too long to be Duel's.");
}
