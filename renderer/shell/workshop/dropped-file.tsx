import type { ComponentType } from 'preact';
import { parseJson } from '../../../game/core/checked-json';
import { messageOf } from '../../../game/core/message-of';
import { fileKindOf } from '../../../game/profile/file-kinds';
import { readChosenFile } from '../../platform/choose-files';
import type { ModeManifest } from '../mode';
import { SaveImport } from '../saves/save-import';
import { type Notice, NoticeDialog, refusal } from '../saves/transfer';

export type Popup = ComponentType<{ onClose(): void }>;

export function popupOf(notice: Notice): Popup {
  return ({ onClose }) => <NoticeDialog notice={notice} onClose={onClose} />;
}

export function isGameFile({ name }: File): boolean {
  return name.toLowerCase().endsWith('.json');
}

async function importerOf(modes: readonly ModeManifest[], file: File): Promise<Popup> {
  const stored = await readChosenFile(file);
  if (stored.kind !== 'text') throw new Error(stored.cause);
  const { text } = stored;
  const json = parseJson(text);
  if ('cause' in json) throw new Error(json.cause);
  const kind = fileKindOf(json.value);
  if (kind === 'save') return ({ onClose }) => <SaveImport {...{ modes, text, onClose }} />;
  const taker = modes.find(({ dropped }) => kind && dropped?.kind === kind)?.dropped;
  if (!taker) throw new Error('it is neither a SoulShift save nor a replay');
  const Import = await taker.load();
  return ({ onClose }) => <Import text={text} onClose={onClose} />;
}

/** The dialog that imports a dropped save or replay, or that says why it cannot be. */
export function popupForGameFile(modes: readonly ModeManifest[], file: File): Promise<Popup> {
  return importerOf(modes, file).catch((error) => popupOf(refusal(messageOf(error))));
}
