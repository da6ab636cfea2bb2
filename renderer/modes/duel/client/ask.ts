// One request to a Duel server, and every way in which it can go wrong, in a player's words.

import * as z from 'zod';
import { parseJson } from '../../../../game/core/checked-json';
import { messageOf } from '../../../../game/core/message-of';
import type { Host } from '../../../platform/host';

export interface Failure {
  /**
   * `absent`: something answered, but not a Duel server. `busy`: turned away, for now. `expired`: the
   * token is no good. `refused`: asking again would get the same answer.
   */
  readonly kind: 'down' | 'absent' | 'failing' | 'busy' | 'expired' | 'refused';
  readonly message: string;
  /** The form field at fault. */
  readonly field?: string;
}

export type Answer<Value> = { readonly value: Value } | { readonly failure: Failure };

export interface Server {
  readonly host: Pick<Host, 'callServer' | 'kind' | 'isStorageShared'>;
  /** Empty for the game's own. */
  readonly address: string;
}

export interface Question<Value> {
  readonly path: string;
  readonly token?: string;
  /** Having one makes it a POST. */
  readonly body?: object;
  readonly schema: z.ZodType<Value>;
}

/** The desktop's own server, whose fighters belong to whoever sits at the machine. */
export function isPersonal({ host, address }: Server): boolean {
  return host.kind === 'desktop' && address === '';
}

/** The server may have done what was asked, and only its answer been lost. */
export function isUncertain({ kind }: Failure): boolean {
  return kind === 'down' || kind === 'failing' || kind === 'absent';
}

/** A proxy in front of the server gives these too, in words of its own. */
const BUSY_STATUSES = [408, 429];
const BUSY = 'The server is too busy to answer. Try again in a moment.';

const refusalSchema = z.object({ error: z.string(), field: z.string().optional() });

function absence(address: string): Failure {
  const message = address
    ? `What answers at ${address} is not a Duel server. Check the address in Settings.`
    : 'Duel needs a server to keep fighters and judge fights, and this static page has none. ' +
      'Play in the desktop app, or enter a server’s address in Settings.';
  return { kind: 'absent', message };
}

function failureOf(status: number, content: unknown, hadToken: boolean): Failure | null {
  const { data: refusal } = refusalSchema.safeParse(content);
  if (status >= 500)
    return {
      kind: 'failing',
      message: refusal?.error ?? `The server failed with error ${status}.`,
    };
  if (BUSY_STATUSES.includes(status)) return { kind: 'busy', message: refusal?.error ?? BUSY };
  if (!refusal || status < 400) return null;
  if (status === 401 && hadToken)
    return { kind: 'expired', message: 'Your sign-in has expired. Log in again to carry on.' };
  return { kind: 'refused', message: refusal.error, field: refusal.field };
}

/** Never rejects. */
export async function ask<Value>(
  { host, address }: Server,
  { path, token, body, schema }: Question<Value>,
): Promise<Answer<Value>> {
  let response: { status: number; body: string };
  try {
    const sent = body ? { method: 'POST' as const, body: JSON.stringify(body) } : {};
    response = await host.callServer(address, { method: 'GET', path, token, ...sent });
  } catch (error) {
    return { failure: { kind: 'down', message: messageOf(error) } };
  }
  const json = parseJson(response.body);
  const content = 'value' in json ? json.value : undefined;
  const failure = failureOf(response.status, content, token !== undefined);
  if (failure) return { failure };
  const parsed = schema.safeParse(content);
  return parsed.success && response.status < 300
    ? { value: parsed.data }
    : { failure: absence(address) };
}
