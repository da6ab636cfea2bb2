import type { ContentfulStatusCode } from 'hono/utils/http-status';

interface Details extends ErrorOptions {
  /** The part of the request that is at fault. */
  readonly field?: string;
  readonly retryAfterSeconds?: number;
}

/** Ends a request, and undoes its transaction. The message is shown to the player. */
export class Refused extends Error {
  constructor(
    readonly status: ContentfulStatusCode,
    message: string,
    readonly details: Details = {},
  ) {
    super(message, details);
  }
}
