// From HTTP to checked values, and from failures back to HTTP.

import type { Context, ErrorHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type * as z from 'zod';
import type { Refusal } from '../game/duel/api';
import { Refused } from './refused';

const BODY_LIMIT_BYTES = 1_000_000;

export type Log = (problem: unknown) => void;

export const limitBody = bodyLimit({
  maxSize: BODY_LIMIT_BYTES,
  onError() {
    throw new Refused(413, 'The request is over the limit of 1 MB.');
  },
});

export async function readBody<Body>({ req }: Context, schema: z.ZodType<Body>): Promise<Body> {
  const json = await req.json().catch(() => {
    throw new Refused(400, 'The request is not JSON.');
  });
  const checked = schema.safeParse(json);
  if (checked.success) return checked.data;
  const [{ path, message }] = checked.error.issues;
  throw new Refused(400, message, { field: path[0]?.toString() });
}

/** The player gets plain words. The cause of a fault goes only to the log. */
export function answerFailures(log: Log): ErrorHandler {
  return (error, context) => {
    const { status, message, details } =
      error instanceof Refused
        ? error
        : new Refused(500, 'The server met a fault of its own.', { cause: error });
    if (status >= 500) log(details.cause ?? message);
    if (status === 401) context.header('WWW-Authenticate', 'Bearer');
    if (details.retryAfterSeconds) context.header('Retry-After', `${details.retryAfterSeconds}`);
    return context.json({ error: message, field: details.field } satisfies Refusal, status);
  };
}
