// Moving a save or a replay in or out, and telling the player how it went.

import { messageOf } from '../../../game/core/message-of';
import type { TransferRoute } from '../../../game/profile/bridge';
import { FILE_KEYS, type FileKind } from '../../../game/profile/file-kinds';
import type { App } from '../../ui/app';
import { Dialog } from '../../ui/dialog';

export interface Notice {
  readonly title: string;
  readonly text: string;
}

export function routeFor({ input }: App): TransferRoute {
  return input.usesPad() ? 'folder' : 'dialog';
}

export function refusal(cause: string): Notice {
  return { title: 'That file was not imported', text: `The cause: ${cause}. Nothing was changed.` };
}

/** The file is named `soulshift-KIND`, and then `name` if there is one. Null if the player cancelled. */
export async function exportFile(
  app: App,
  kind: FileKind,
  text: string,
  name?: string,
): Promise<Notice | null> {
  try {
    const fileName = name ? `${FILE_KEYS[kind]}-${name}` : FILE_KEYS[kind];
    const place = await app.host.exportFile(kind, text, routeFor(app), fileName);
    return place === null ? null : { title: 'Exported', text: `The ${kind} is in ${place}.` };
  } catch (error) {
    return { title: 'The export failed', text: `The cause: ${messageOf(error)}.` };
  }
}

/** The file's text, or why it could not be read, or null if the player cancelled. */
export async function importFile(app: App, kind: FileKind): Promise<string | Notice | null> {
  try {
    const file = await app.host.pickFile(kind, routeFor(app));
    if (file === null || file.kind === 'text') return file?.text ?? null;
    return refusal(file.kind === 'missing' ? 'it is no longer there' : file.cause);
  } catch (error) {
    return refusal(messageOf(error));
  }
}

export function NoticeDialog({ notice, onClose }: { notice: Notice; onClose(): void }) {
  return (
    <Dialog title={notice.title} choices={[{ label: 'OK', run: onClose }]}>
      {notice.text.split('\n').map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Dialog>
  );
}
