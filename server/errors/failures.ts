import type { ErrorHandler } from 'hono';
import type { Refusal } from '../../game/duel/progress/api';
import { Refused } from './refused';

export type Log = (problem: unknown) => void;

/** The player gets plain words. The cause of a fault goes only to the log. */
export function answerFailures(log: Log): ErrorHandler {
  return (error, context) => {
    const { status, message, details } =
      error instanceof Refused
        ? error
        : new Refused(500, 'The server met a fault of its own.', { cause: error });
    // Turning work away is no fault, and a flood of it must not flood the log.
    if (status >= 500 && !details.retryAfterSeconds) log(details.cause ?? message);
    if (status === 401) context.header('WWW-Authenticate', 'Bearer');
    if (details.retryAfterSeconds) context.header('Retry-After', `${details.retryAfterSeconds}`);
    return context.json({ error: message, field: details.field } satisfies Refusal, status);
  };
}
