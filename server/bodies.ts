// Reads a request's body, within a limit of size and of time.

import type { Context } from 'hono';
import type * as z from 'zod';
import { Refused } from './errors/refused';

/** For every route but a result and an import. */
export const BODY_LIMIT_BYTES = 16_000;
const SILENCE_LIMIT_MS = 5000;

function tooLong(limitBytes: number): Refused {
  const size =
    limitBytes < 1e6 ? `${Math.round(limitBytes / 1e3)} KB` : `${Math.round(limitBytes / 1e6)} MB`;
  return new Refused(413, `The request is over the limit of ${size}.`);
}

/** Not a 400, which would tell the client that there is no use in sending it again. */
function cutShort(): Refused {
  return new Refused(503, 'The request did not arrive whole. Try again.', { retryAfterSeconds: 1 });
}

function nextChunk(reader: ReadableStreamDefaultReader<Uint8Array>) {
  return new Promise<Uint8Array | undefined>((resolve, reject) => {
    const fail = () => reject(cutShort());
    const timer = setTimeout(fail, SILENCE_LIMIT_MS);
    reader
      .read()
      .then(({ value }) => resolve(value), fail)
      .finally(() => clearTimeout(timer));
  });
}

export async function readBytes({ req }: Context, limitBytes: number): Promise<Uint8Array> {
  if (Number(req.header('Content-Length')) > limitBytes) throw tooLong(limitBytes);
  const reader = req.raw.body?.getReader();
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  while (reader) {
    const chunk = await nextChunk(reader);
    if (!chunk) break;
    bytes += chunk.length;
    if (bytes > limitBytes) throw tooLong(limitBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readJson(context: Context, limitBytes: number): Promise<unknown> {
  const bytes = await readBytes(context, limitBytes);
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Refused(400, 'The request is not JSON.');
  }
}

export async function readBody<Body>(context: Context, schema: z.ZodType<Body>): Promise<Body> {
  const checked = schema.safeParse(await readJson(context, BODY_LIMIT_BYTES));
  if (checked.success) return checked.data;
  const [{ path, message }] = checked.error.issues;
  throw new Refused(400, message, { field: path[0]?.toString() });
}
