// What the main process and the embedded server's process have in common.

import type { ServerAnswer, ServerRequest } from '../game/profile/bridge';

export interface Call {
  readonly id: number;
  readonly request: ServerRequest;
}

export type ServerMessage =
  | { readonly kind: 'answer'; readonly id: number; readonly answer: ServerAnswer }
  | { readonly kind: 'problem'; readonly text: string };

export function requestInitOf({ method, token, body }: ServerRequest): RequestInit {
  const headers = {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(body !== undefined && { 'Content-Type': 'application/json' }),
  };
  return { method, headers, body };
}
