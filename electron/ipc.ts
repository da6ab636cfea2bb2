import type { IpcMain, IpcMainInvokeEvent, WebContents } from 'electron';
import { messageOf } from '../game/core/message-of';
import type { Reply, Requests } from '../game/profile/bridge';
import type { Log } from './files/log';
import { PAYLOADS } from './payloads';

export interface Caller {
  readonly contents: WebContents;
  /** The game's own page starts with this, up to and including the slash after the host. */
  readonly baseUrl: string;
}

function isTrusted({ sender, senderFrame }: IpcMainInvokeEvent, caller: Caller): boolean {
  // The frame is null once it has navigated away or been destroyed.
  if (sender !== caller.contents || !senderFrame) return false;
  return senderFrame.parent === null && senderFrame.url.startsWith(caller.baseUrl);
}

/** The only way in from the page: checks every sender and every payload. */
export function serveRequests(ipc: IpcMain, caller: Caller, requests: Requests, log: Log): void {
  for (const name of Object.keys(PAYLOADS) as (keyof Requests)[]) {
    ipc.handle(name, async (event, ...payload): Promise<Reply<unknown>> => {
      try {
        if (!isTrusted(event, caller)) throw new Error(`Refused ${name}: unknown sender`);
        const checked = PAYLOADS[name].safeParse(payload);
        if (!checked.success)
          throw new Error(`Refused ${name}: ${checked.error.issues[0].message}`);
        return { ok: true, value: await Reflect.apply(requests[name], requests, checked.data) };
      } catch (error) {
        log(error);
        return { ok: false, cause: messageOf(error) };
      }
    });
  }
}
