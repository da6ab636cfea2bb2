// An exported save is the save itself, with each mode's attachment under `attachments`.

import * as z from 'zod';
import { messageOf } from '../../../game/core/message-of';
import { importSave } from '../../../game/profile/load-save';
import { formatSave, type Save } from '../../../game/profile/save';
import type { App } from '../../ui/app';
import type { ModeManifest, Unpacking } from '../mode';
import { exportFile, type Notice } from './transfer';

const attachmentsSchema = z.record(z.string(), z.unknown()).catch({});

export interface IncomingSave {
  readonly save: Save;
  readonly unpackings: readonly Unpacking[];
}

/** An attachment that fails is left out and named, as the save itself may be in need of rescue. */
export async function exportSave(app: App, modes: readonly ModeManifest[]): Promise<Notice | null> {
  const attachments: Record<string, unknown> = {};
  const omissions: string[] = [];
  for (const { id, attachment } of modes) {
    try {
      const { packed, caveat } = (await (await attachment?.load())?.pack(app)) ?? {};
      if (packed !== undefined) attachments[id] = packed;
      if (caveat) omissions.push(caveat);
    } catch (error) {
      omissions.push(`${attachment?.label} are not in it. ${messageOf(error)}`);
    }
  }
  const hasAttachments = Object.keys(attachments).length > 0;
  const text = formatSave({ ...app.saves.save, ...(hasAttachments && { attachments }) });
  const notice = await exportFile(app, 'save', text);
  return notice && { ...notice, text: [notice.text, ...omissions].join('\n') };
}

/** Checks all of an exported save, and changes nothing. Throws the cause of a refusal. */
export async function readExport(
  app: App,
  modes: readonly ModeManifest[],
  text: string,
): Promise<IncomingSave> {
  const result = importSave(text, app.saves.sections);
  if ('refusal' in result) throw new Error(result.refusal);
  const { attachments, ...save } = result.save;
  const packed = attachmentsSchema.parse(attachments);
  const unpackings: Unpacking[] = [];
  for (const { id, attachment } of modes) {
    if (attachment && id in packed)
      unpackings.push((await attachment.load()).unpack(app, packed[id]));
  }
  return { save, unpackings };
}
